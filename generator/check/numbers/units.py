"""The names that a language has for units of time, for money and for percent, from CLDR."""

import re
from difflib import SequenceMatcher
from functools import cache

from babel.numbers import get_currency_name
from babel.units import format_unit

from generator.check.numbers.words import folded
from generator.i18n.languages import locale_of

MONEY, PERCENT = "money", "concentr-percent"
CURRENCY_SIGNS = "$£¥֏؋৳฿៛\u20a0-\u20c0＄￡￥￦"
SIGNS = {MONEY: f"[{CURRENCY_SIGNS}]", PERCENT: "[%％٪]"}
EACH_PLURAL_FORM = (1, 2, 5, 11)


@cache
def unit_pattern(unit: str, language: str) -> str:
    """Returns a pattern for a unit's sign, or for its name in folded text, less any ending."""
    names = _currencies(language) if unit == MONEY else _names(unit, language)
    stems = sorted({re.escape(folded(name)[: max(4, len(name) - 2)]) for name in names if name})
    return "|".join([*stems, SIGNS.get(unit, "(?!)")])


def _names(unit: str, language: str) -> list[str]:
    locale = locale_of(language)
    amounts = (format_unit(count, unit, "long", locale=locale) for count in EACH_PLURAL_FORM)
    return [re.sub(r"\d", "", amount).strip() for amount in amounts]


def _currencies(language: str) -> list[str]:
    """CLDR has no plain "dollar", so it is what the names of two dollars have in common."""
    american, canadian, euro = (
        get_currency_name(code, locale=locale_of(language)).lower()
        for code in ("USD", "CAD", "EUR")
    )
    start, _, size = SequenceMatcher(None, american, canadian).find_longest_match()
    dollar = american[start : start + size].strip(" -")
    is_chance = len(dollar) < 3 and dollar.isascii()  # as the D of USD and CAD is
    return [euro] if is_chance else [dollar, euro]
