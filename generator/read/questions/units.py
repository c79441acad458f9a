"""Tells a unit from other words that may follow a number, since a unit is shown beside the box."""

import re
from functools import cache

from generator.i18n.languages import locale_of
from generator.read.questions.numerals import AS_TEXT, Doubt

MAX_WORDS = 4
POWER = r"\^\(?-?\d\)?"
# As "km/h", "m s^-1", "cm2" or "square feet": it starts with no sign, and has no number of its own.
UNIT = re.compile(rf"[^-\d.,;:?…±=<>{{}}\[\]](?:{POWER}|[^\d+=<>±{{}}])*(?<! )[23]?")
VARIABLE = re.compile(r"[abefijknoqruvwxyz](?!\w)")  # any other letter is some unit's symbol
# As in "7 of hearts" and "2 thirds". CLDR has no such words, so other languages go without.
GOES_ON = re.compile(
    r"(?:of|out|to|hundred|dozen|halves|thirds|fourths|fifths|di|su|dozzine|mezzi|terzi|quarti|quinti)\b"
)


def read_unit(text: str, language: str) -> str:
    """Returns the unit that follows a number, or raises a `Doubt` if it may be anything else."""
    first, _, after = text.casefold().partition(" ")
    if first == conjunction(language, "or").strip() and after:
        mend = "put a line of --- between them under '# --answer--'"
        raise Doubt(f"it seems to be two answers; {mend}")
    is_and = first == conjunction(language).strip()
    if is_and and after[:1].isdecimal():
        raise Doubt("it seems to be a list; put commas between its items")
    if (is_and and after) or first in _large_numbers(language) or GOES_ON.match(first):
        raise Doubt(f"'{text}' may be a unit or part of the answer; use only figures, or {AS_TEXT}")
    if text and (VARIABLE.match(text) or not UNIT.fullmatch(text) or len(text.split()) > MAX_WORDS):
        raise Doubt(f"'{text}' is neither arithmetic nor a unit; remove it, or {AS_TEXT}")
    return re.sub(r"\^\(?([23])\)?", lambda power: "²³"[int(power[1]) - 2], text)


def conjunction(language: str, kind: str = "standard") -> str:
    """Returns what joins a list of two, as " and ", or with the `kind` "or", as " or "."""
    pattern: str = locale_of(language).list_patterns[kind]["2"]
    return pattern.format("", "")


def is_date(text: str, language: str) -> bool:
    """Tells whether it is a day with the name of its month, as "16 July"."""
    months = locale_of(language).months["format"]["wide"].values()
    words = text.casefold().split()
    return words[0][:1].isdecimal() and any(month.casefold() in words[1:] for month in months)


@cache
def _large_numbers(language: str) -> set[str]:
    """Returns the language's words for a thousand, a million and so on."""
    forms = locale_of(language).compact_decimal_formats["long"].values()
    words = (form.pattern.strip("0 \xa0").casefold() for own in forms for form in own.values())
    return set(filter(None, words))
