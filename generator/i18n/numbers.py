"""Numbers as each language writes them. Thousands are always grouped: 3.121, not 3121."""

import decimal
import math
import re
from fractions import Fraction
from functools import cache, lru_cache

from babel import numbers

from generator.i18n.languages import locale_of

Number = int | Fraction | float
FLOAT_DIGITS = 12  # more would show binary rounding, as in 0.30000000000000004


@lru_cache(maxsize=4096, typed=True)
def format_number(number: Number, code: str) -> str:
    if isinstance(number, Fraction) and number.denominator != 1:
        return "/".join(format_number(part, code) for part in number.as_integer_ratio())
    if isinstance(number, float):
        return _formatted(decimal.Decimal(f"{number:.{FLOAT_DIGITS}g}"), None, code)
    return _formatted(decimal.Decimal(int(number)), 0, code)


def format_rounded(number: Number, places: int, code: str, *, percent: bool = False) -> str:
    if isinstance(number, float) and not math.isfinite(number):
        return format_number(number, code)
    return _formatted(rounded(number, places + 2 if percent else places), places, code, percent)


def rounded(number: Number, places: int) -> decimal.Decimal:
    """Rounds a number to so many places. Halves go away from zero, as at school."""
    exact = Fraction(str(number)) if isinstance(number, float) else Fraction(number)
    units = int(abs(exact) * 10**places + Fraction(1, 2))
    sign = 1 if exact < 0 and units > 0 else 0
    return decimal.Decimal((sign, decimal.Decimal(units).as_tuple().digits, -places))


def _formatted(
    number: decimal.Decimal, places: int | None, code: str, percent: bool = False
) -> str:
    if not number.is_finite():
        return f"{number}".replace("Infinity", "∞")
    write = numbers.format_percent if percent else numbers.format_decimal
    # Babel rounds through the decimal context, which holds 28 digits unless told otherwise.
    with decimal.localcontext(prec=abs(number.adjusted()) + 500):
        # It takes Switzerland's apostrophes for quotation marks, so it is given English symbols.
        text = write(number, _pattern(places, code, percent), locale=locale_of("en"))
    return text.translate(str.maketrans(marks_of(code)))


@lru_cache(maxsize=256)
def _pattern(places: int | None, code: str, percent: bool) -> numbers.NumberPattern:
    """Returns the language's pattern with so many decimal places; with None, all that there are."""
    locale = locale_of(code)
    own = (locale.percent_formats if percent else locale.decimal_formats)[None].pattern
    decimals = "#" * 400 if places is None else "0" * places
    return numbers.parse_pattern(re.sub(r"0(?:\.#*)?(?![0#,])", f"0.{decimals}".rstrip("."), own))


def symbols_of(code: str) -> dict[str, object]:
    """Returns all that a script needs to write a number as the build does."""
    return {
        "marks": marks_of(code),
        "groups": locale_of(code).decimal_formats[None].grouping,  # the last one's size first
        "negative": format_number(-1, code),
    }


@cache
def marks_of(code: str) -> dict[str, str]:
    """Returns what the language has for the comma and the point of English."""
    group = numbers.get_group_symbol(locale_of(code)).replace("'", "’")
    return {",": group, ".": numbers.get_decimal_symbol(locale_of(code))}
