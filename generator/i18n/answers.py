"""Answers as one language writes them, and a solver's values as answers."""

import math
import re
from decimal import Decimal
from fractions import Fraction

from generator.i18n.numbers import FLOAT_DIGITS, format_number, format_rounded, marks_of
from generator.i18n.puzzle_words import PuzzleWords
from generator.model.answers import Amount, Listing, Phrase
from generator.model.values import Structure, Value, leaves, plain

GROUPED_OR_DECIMAL = re.compile(r"(\d+(?:,\d+)*)(?:\.(\d+))?")
SHOWN_DIGITS = 5
NO_ITEMS = Phrase("—", ("[]", "()", "{}"))


def answer_of(value: Value, words: PuzzleWords, unit: str = "") -> Amount | Phrase | Listing:
    """Returns a solver's value as an answer. Nested lists are typed as one."""
    if not isinstance(value, tuple | Structure):
        return _item_of(value, words, unit)
    items = tuple(_item_of(item, words, unit) for item in leaves(value))
    return Listing(items) if items else NO_ITEMS


def _item_of(value: Value, words: PuzzleWords, unit: str) -> Amount | Phrase:
    if isinstance(value, float) and math.isfinite(value):
        figures = format_number(value, "en")
        return Amount(Fraction(figures.replace(",", "")), figures, "", FLOAT_DIGITS - 1, unit=unit)
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return Amount(Fraction(value), format_number(value, "en"), unit=unit)
    spellings = [plain(value)]
    if value is None:
        spellings.append("—")
    elif isinstance(value, bool):
        spellings.append(str(value).lower())
    return Phrase(words.write(value), tuple(spellings))


def figures_in(figures: str, language: str) -> str:
    """Rewrites figures from English notation. One with no thousands marked, as a year, stays so."""

    def local(number: re.Match[str]) -> str:
        whole, places = number.groups("")
        if "," in whole:
            whole = format_number(Fraction(Decimal(whole.replace(",", ""))), language)
        return f"{whole}{marks_of(language)['.']}{places}" if places else whole

    return GROUPED_OR_DECIMAL.sub(local, figures).replace("-", "−")


def approximately(value: Fraction, language: str) -> str:
    """Writes a value with a few decimals, enough to be accepted; empty if it is huge or tiny."""
    if not Fraction(1, 10**9) < abs(value) < 10**15:
        return ""
    return format_rounded(
        value, max(2, SHOWN_DIGITS - 1 - math.floor(math.log10(abs(value)))), language
    )
