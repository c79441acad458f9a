"""Reads what an author gives as an answer. It is read in one way, or not at all."""

import re
import unicodedata
from dataclasses import replace

from generator.markup.placeholders import PLACEHOLDER
from generator.model.answers import Amount, Answer, Computed, Listing, Phrase, Unreadable, unit_of
from generator.model.text_file import composed
from generator.read.questions.arithmetic import SURE_DIGITS, work_out
from generator.read.questions.expressions import parse, split_expression
from generator.read.questions.notation import figures_of, tex_of, text_of, without_tex
from generator.read.questions.numerals import (
    AS_TEXT,
    NUMERAL,
    Doubt,
    english_numeral,
    has_decimal_comma,
    in_plain_signs,
)
from generator.read.questions.units import conjunction, is_date, read_unit

MAX_LENGTH = 2_000
MAX_WORDS = 12
QUOTED = re.compile(r'`([^`]+)`|"([^"]+)"|“([^“”]+)”|«([^«»]+)»')
EMPHASISED = re.compile(r"(\*\*|__|\*|_)([^*_]+)\1")
PLUS_OR_MINUS = re.compile(r" ?(?:±|\+/?-) ?")
NAMED_VALUE = re.compile(r"([^\W\d_]) ?= ?([^=]+)")  # as in "x = 3"
TIME_OR_RANK = re.compile(r"\d+(?::\d+)+(?: ?[^\d\s]{1,4})?|\d+(?:st|nd|rd|th)")
RANGE_OR_DATE = re.compile(r"\d+(?:-\d+)+|\d+/\d+/\d+")
RECURRING = re.compile(r"\d[.,]\d*\(\d+\)|\d(?:\.\.\.|…)")
IN_WORDS = re.compile(r"(?i)(?:about|around|approx\w*|roughly|root|circa|radice)\b\D*\d")
ALGEBRA = re.compile(r"[+*^=<>√≈≤≥()]|(?<!\w)[^\W\d_] ?[-/] ?\d")


def read_answer(typed: str, language: str) -> Answer:
    text = composed(" ".join(typed.split()))
    try:
        if len(text) > MAX_LENGTH:
            raise Doubt(f"it is over the limit of {MAX_LENGTH:,} characters; shorten it")
        return _answer(text, language)
    except Doubt as doubt:
        return Unreadable(text, str(doubt))


def words_of(answer: Answer, typed: str) -> str:
    """Returns the part of an answer that gets translated; empty if it has none."""
    if isinstance(answer, Phrase):
        return answer.text if any(map(str.isalpha, answer.text)) else ""
    if isinstance(answer, Unreadable):  # a translation may give a unit alone, such as m/s^2
        return answer.text if answer.text[:1].isalpha() else ""
    if isinstance(answer, Listing) and not unit_of(answer):
        return " ".join(typed.split()) if any(words_of(item, "") for item in answer.items) else ""
    return unit_of(answer) if any(map(str.isalpha, unit_of(answer))) else ""


def _answer(text: str, language: str) -> Answer:
    text = re.sub(r"(?<![.\s])[.。]$", "", text)
    if emphasised := EMPHASISED.fullmatch(text):
        text = emphasised[2]
    if quoted := QUOTED.fullmatch(text):
        inside = quoted[quoted.lastindex or 0].strip()
        is_number = re.fullmatch(r"-?[1-9]\d*|0", inside)
        return _amount(inside, language) if is_number else Phrase(inside)
    if found := PLACEHOLDER.match(text):
        return Computed(found[0], read_unit(text[found.end() :].strip(), language))
    if "{{" in text and PLACEHOLDER.search(text):
        raise Doubt(
            "a placeholder must stand alone, but for a unit after it; let the solver add up"
        )
    text = in_plain_signs(without_tex(text), language)
    if not any(
        character.isalnum() or unicodedata.category(character)[0] == "S" for character in text
    ):
        raise Doubt(f"it has no number and no word; write one, or {AS_TEXT}")
    if RECURRING.search(text):
        raise Doubt("it seems to be a recurring decimal; write it as a fraction")
    return _listing(text, language) or _item(text, language)


def _listing(text: str, language: str) -> Listing | None:
    is_set = text.startswith("{") and text.endswith("}")
    is_bracketed = is_set or re.fullmatch(r"\[.*\]|\((?:[^()]|\([^()]*\))*\)", text) is not None
    items = _items(text[1:-1] if is_bracketed else text, language, is_bracketed)
    if len(items) == 1 and not is_set:
        return None
    if not all(items):
        raise Doubt("an item of the list is empty; remove the spare comma")
    if any(item.count("(") != item.count(")") for item in items):
        raise Doubt("it has lists within a list; ask for each under its own '# --question--'")
    if len(items) > 1:  # as in "Ann, Bob and Cy"
        items[-1:] = filter(None, map(str.strip, f" {items[-1]}".split(conjunction(language), 1)))
    read = [_item(item, language) for item in items]
    if isinstance(last := read[-1], Amount) and not any(map(unit_of, read[:-1])):  # "3, 5, 8 cm"
        read = [
            replace(item, unit=last.unit) if isinstance(item, Amount) else item for item in read
        ]
    return Listing(tuple(read), is_ordered=not is_set)


def _items(text: str, language: str, is_bracketed: bool) -> list[str]:
    """Cuts a list at its semicolons, or else at the commas that are no part of a number."""
    if len(items := re.split(r";(?![^()]*\))", text)) > 1:
        return [item.strip() for item in items]

    spaced = re.sub(NUMERAL, lambda n: _spaced(n[0], text, language, is_bracketed), text)
    return [item.strip() for item in re.split(r"(?<=[^\d\s]),|,(?!\d)", spaced)]


def _spaced(numeral: str, whole: str, language: str, is_bracketed: bool) -> str:
    """Puts a space after each comma of a numeral that can only be a list, as 3,5,8."""
    if english_numeral(numeral, language) is not None:
        if is_bracketed and numeral == whole.strip() and "," in numeral:
            raise Doubt("it may be one number or a list; for a list, put a space after each comma")
        return numeral
    may_be_groups = re.search(r",(?:\d{3}|0\d)(?!\d)", numeral) and not is_bracketed  # 1,00,000
    may_be_decimal = numeral.count(",") == 1 and (has_decimal_comma(language) or not is_bracketed)
    return numeral if may_be_groups or may_be_decimal else numeral.replace(",", ", ")


def _item(text: str, language: str) -> Amount | Phrase:
    """Reads an amount, or else a phrase."""
    if named := NAMED_VALUE.fullmatch(text):
        item = _item(named[2], language)
        return replace(item, name=named[1]) if isinstance(item, Amount) else item
    if TIME_OR_RANK.fullmatch(text) or is_date(text, language):
        return Phrase(text)
    money = re.fullmatch(r"(-?)([^\w\s]) ?([\d.,].*)", text)
    if money and unicodedata.category(money[2]) == "Sc":
        return replace(_amount(money[1] + money[3], language), unit=money[2], is_unit_first=True)
    tokens, rest = split_expression(text)
    has_figures = any(token["numeral"] or token["mixed"] for token in tokens)
    is_symbolic = (
        not rest and text not in ("e", "ln") and any(t[0].strip().isalpha() for t in tokens)
    )
    return _amount(text, language) if has_figures or is_symbolic else _phrase(text, language)


def _phrase(text: str, language: str) -> Phrase:
    words = text.split()
    if text.startswith("±"):
        raise Doubt("it stands for two numbers; write them as a list, such as {2, -2}")
    if IN_WORDS.match(text):
        raise Doubt("it seems to be a number; write it with signs, as √2 or 30000 ± 500")
    if ALGEBRA.search(text) and len(text) > 1:
        raise Doubt(
            f"Cocco compares numbers and words, but no algebra; offer choices, or {AS_TEXT}"
        )
    if len(words) > MAX_WORDS or (len(words) > 3 and any(map(str.isdecimal, words))):
        mend = "give only what the reader must type, and put the rest under '# --explanation--'"
        raise Doubt(f"it reads as a sentence; {mend}")
    if len(words) == 3 and words[1] == conjunction(language, "or").strip():
        raise Doubt("it may be one answer or two; put a line of --- between two, or quote the one")
    return Phrase(text)


def _amount(text: str, language: str) -> Amount:
    first, *others = PLUS_OR_MINUS.split(text)
    amount = _bare_amount(first, language)
    if not others:
        return amount
    margin = _bare_amount(others[0], language)
    if others[1:] or not margin.figures or margin.value < 0:
        raise Doubt("± takes a plain number, as in 1.414 ± 0.01; write two values as a list")
    if amount.figures.endswith("%") and not margin.figures.endswith("%"):
        raise Doubt("the margin may be in points or not; give it a % too, as in 40% ± 2%")
    if margin.figures.endswith("%") and not amount.figures.endswith("%"):
        margin = replace(margin, value=margin.value * abs(amount.value))
    if amount.unit and margin.unit not in ("", amount.unit):
        raise Doubt("it has two units; give the margin in the same one")
    return replace(amount, margin=replace(margin, unit=""), unit=amount.unit or margin.unit)


def _bare_amount(text: str, language: str) -> Amount:
    if RANGE_OR_DATE.fullmatch(text):
        raise Doubt(
            f"it may be a sum, a range or a date; put spaces around a sum's signs, or {AS_TEXT}"
        )
    tokens, rest = split_expression(text)
    unit, term = read_unit(rest, language), parse(tokens, language)
    (value, is_exact), figures = work_out(term), figures_of(term)
    if "/" in figures and value.denominator == 1:
        figures = ""  # readers may then type it as it is written
    amount = Amount(value, figures, sure_digits=0 if is_exact else SURE_DIGITS, unit=unit)
    return amount if figures else replace(amount, tex=tex_of(term), expression=text_of(term))
