"""A *value* is what a solver gives: a number, a truth, a *word* (a message's key), none, or a list.

Here are its forms that belong to no language.
"""

import decimal
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Structure:
    """A dataclass within a position."""

    fields: Mapping[str, "Value"]


Value = int | Fraction | float | bool | str | None | tuple["Value", ...] | Structure


def plain_digits(number: int) -> str:
    """Returns `str(number)`, without Python's limit of 4,300 digits."""
    return str(decimal.Decimal(number))


def plain(value: Value, none: str = "none") -> str:
    """Writes a value as `cocco solve` and the published JSON have it."""
    if type(value) is int:
        return plain_digits(value)
    if value is None:
        return none
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction) and value.denominator != 1:
        return f"{plain_digits(value.numerator)}/{plain_digits(value.denominator)}"
    if isinstance(value, int | Fraction):
        return plain_digits(int(value))
    if isinstance(value, tuple | Structure):
        return " ".join(plain(item, none) for item in items_of(value))
    return str(value)


def items_of(value: tuple[Value, ...] | Structure) -> tuple[Value, ...]:
    return tuple(value.fields.values()) if isinstance(value, Structure) else value


def leaves(value: Value) -> Iterator[Value]:
    if isinstance(value, tuple | Structure):
        for item in items_of(value):
            yield from leaves(item)
    else:
        yield value


def encoded(value: Value) -> object:
    """Encodes a value for scripts. Whole numbers are strings, as JSON readers round big ones."""
    if type(value) is int:
        return plain_digits(value)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, float) and math.isfinite(value):
        return value
    if isinstance(value, tuple):
        return [encoded(item) for item in value]
    if isinstance(value, Structure):
        return {"record": {name: encoded(item) for name, item in value.fields.items()}}
    if isinstance(value, Fraction) and value.denominator != 1:
        return {"fraction": plain(value)}
    return plain(value)


def case_key(typed: str) -> str:
    """Returns one name for a case however it is typed: "3-5-4" for "3, 5, 4" and "(3,5,4)"."""
    parts = re.findall(r"""[^\s,()\[\]"']+""", typed)
    parts = [re.sub(r"^(-?)0+(?=\d)", r"\1", part) for part in parts]
    return "-".join(re.sub(r"[^\w.-]", "_", part) for part in parts) or "all"
