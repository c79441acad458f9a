"""Turns a solver's own objects into Cocco's values and steps, which any process can read."""

import dataclasses
import numbers
from collections.abc import Hashable, Iterable, Set
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import islice
from typing import Any, cast

from generator.model.steps import Step
from generator.model.values import Structure, Value, case_key, items_of, plain

MAX_CASES = 200
REMEMBERED = 20_000  # steps, and positions; a solver's cases meet the same ones again and again

Arguments = tuple[Any, ...]


class Unfit(Exception):
    """Something that a solver may not give. The message ends a sentence about the call."""

    def __init__(self, message: str, culprit: str = "") -> None:
        super().__init__(message)
        self.culprit = culprit  # the solver's function, if it may not be the one that was called


def as_value(thing: Any, *, strict: bool = False, structures: bool = False) -> Value:
    """Converts a solver's object. Unless `strict`, one that is no value stands as its text."""
    if thing is None or type(thing) is int or isinstance(thing, bool):
        return thing
    if type(thing) is tuple:  # with those, nearly all of a search's many values
        return tuple([as_value(item, strict=strict, structures=structures) for item in thing])
    if isinstance(thing, Enum):
        return as_value(thing.value, strict=strict)
    if isinstance(thing, numbers.Integral):
        return int(thing)
    if isinstance(thing, Fraction):
        return Fraction(thing)
    if isinstance(thing, float):
        return float(thing)
    part = partial(as_value, strict=strict, structures=structures)
    if structures and (names := field_names(thing)) is not None:
        return Structure({name: part(getattr(thing, name)) for name in names})
    if isinstance(thing, tuple | list):
        return tuple(map(part, thing))
    if isinstance(thing, Set):  # its own order differs from run to run
        return tuple(sorted(map(part, thing), key=order_of))
    if strict and not isinstance(thing, str):
        mend = "use an int, a Fraction, a float, a bool, a str, None, or a tuple of those"
        raise Unfit(f"gives a {type(thing).__name__}; {mend}")
    return str(thing).encode().decode()  # half of a surrogate pair can go in no page


def field_names(thing: object) -> list[str] | None:
    """Returns the names of a dataclass's fields; None for any other object."""
    kind: type = type(thing)
    return _field_names(kind)


@cache
def _field_names(kind: type) -> list[str] | None:
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind)]
    return None


def as_step(thing: Any) -> Step:
    kind: type = type(thing)
    if (names := _field_names(kind)) is None:
        raise Unfit(f"yields a {kind.__name__} as a step or a move; use a frozen dataclass")
    fields = tuple([getattr(thing, name) for name in names])
    return _shared_step(kind, fields) if _has_no_twin(fields) else _step(kind, fields)


def _step(kind: type, fields: tuple[Any, ...]) -> Step:
    names = _field_names(kind) or ()
    return Step(kind.__name__, dict(zip(names, map(as_value, fields), strict=True)))


_shared_step = lru_cache(maxsize=REMEMBERED)(_step)


def _has_no_twin(things: tuple[Any, ...]) -> bool:
    """Tells whether they are all whole numbers and texts, as `True` or 1.0 would pass for 1."""
    for thing in things:
        kind = type(thing)
        if not (kind is int or kind is str or (kind is tuple and _has_no_twin(thing))):
            return False
    return True


def as_position(thing: Any) -> Value:
    return as_value(thing, strict=True, structures=True)


def order_of(value: Value) -> tuple[Any, ...]:
    """Returns a key that sorts any mixture of values."""
    if isinstance(value, tuple | Structure):
        return 2, [order_of(item) for item in items_of(value)]
    return (0, value) if isinstance(value, int | Fraction | float) else (1, plain(value))


@lru_cache(maxsize=REMEMBERED)
def order_of_position(position: Hashable) -> tuple[Any, ...]:
    return order_of(as_position(position))


def as_cases(listed: object) -> tuple[Arguments, ...]:
    """Returns the listed cases as tuples; at most one over the limit, as they may be endless."""
    is_list = isinstance(listed, Iterable) and not isinstance(listed, str)
    cases = islice(cast(Iterable[object], listed), MAX_CASES + 1) if is_list else ()
    return tuple(tuple(case) if isinstance(case, tuple | list) else (case,) for case in cases)


def key_of(arguments: Arguments) -> str:
    """Returns the name by which pages and files know a case."""
    return case_key(plain(as_value(arguments)))
