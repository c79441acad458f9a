"""Reads a number as a file's language writes it."""

import re
import unicodedata

from generator.i18n.numbers import marks_of
from generator.markup.direction import without_marks

# Digits with any marks between them. A space joins only groups of three.
NUMERAL = r"(?:\d++(?:(?:[.,'’]| (?=\d{3}(?!\d)))\d++)*+|[.,]\d++)(?:[eE][-+]?\d++)?"
IN_GROUPS = r"[1-9]\d{0,2}(?:_\d{3})++|[1-9]\d?(?:_\d\d)+_\d{3}"  # in threes, or as in India
SAME_SIGNS = str.maketrans("−–﹣⁄∕×·⋅∗÷٪、،", "---//****/%,,")
AS_TEXT = "to have it compared as text, put it in backticks under '# --answer--'"


class Doubt(Exception):
    """An answer can't be read, or can in two ways. The message says so, and how to mend it."""


def in_plain_signs(text: str, language: str) -> str:
    """Returns the text with Latin digits, and with one form of each sign and of each space."""
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), without_marks(text))
    text = re.sub("[！-～]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    text = re.sub("[¼-¾⅐-⅞]", lambda part: " " + unicodedata.normalize("NFKC", part[0]), text)
    text = re.sub(r"(?<=\d)[\xa0\u2009\u202f٬](?=\d{3}(?!\d))", "’", text)
    text = text.replace("٫", marks_of(language)["."])
    return " ".join(text.translate(SAME_SIGNS).split())


def has_decimal_comma(language: str) -> bool:
    return marks_of(language)["."] == ","


def english_numeral(typed: str, language: str) -> str | None:
    """Returns a numeral in English notation, or None if the language has no such number."""
    digits, _, exponent = typed.lower().partition("e")
    ending, marks = f"e{exponent}" if exponent else "", marks_of(language)
    whole, point, places = digits.partition(marks["."])
    groups = re.sub(f"[ '’{re.escape(marks[','])}]", "_", whole)
    if re.fullmatch(rf"\d*|{IN_GROUPS}", groups) and re.fullmatch(r"\d*", places):
        return f"{groups.replace('_', ',') or '0'}{'.' if point else ''}{places}{ending}"
    return f"{digits}{ending}" if re.fullmatch(r"\d+\.\d+", digits) else None


def read_numeral(typed: str, language: str) -> str:
    """Returns a numeral in English notation, or raises a `Doubt`."""
    numeral, items = english_numeral(typed, language), ", ".join(re.split("[ ,]", typed))
    may_be_a_list = re.fullmatch(r"[1-9]\d*(?: [1-9]\d\d)+", typed)
    if numeral and may_be_a_list and not marks_of(language)[","].isspace():
        raise Doubt(f"it may be one number or a list; write {typed.replace(' ', '')} or {items}")
    if numeral:
        return numeral
    if re.fullmatch(r"\d+,\d+", typed):
        raise Doubt(f"it may be a decimal or a list; write {typed.replace(',', '.')} or {items}")
    example = "1,234.5".translate(str.maketrans(marks_of(language)))
    raise Doubt(f"{typed} is no number in this file's language; write it like {example}")
