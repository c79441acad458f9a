"""Reads the numbers of a text as values, whether they are in digits, in words or in both."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from babel.numbers import get_decimal_symbol

from generator.check.local_notation import with_period_marked
from generator.check.numbers.units import CURRENCY_SIGNS
from generator.check.numbers.words import UNSPACED, NumberWords, folded, number_words
from generator.i18n.languages import locale_of

GROUP_MARK = "[.,'’ \u00a0\u2009\u202f٬]"
# Not in "1.2.3" or "1,2,3". The comma of "1.5,2.5" parts two numbers.
DECIMAL_POINT = r"(?<!\d\.\d)(?<!\d\.\d\d)[.٫](?!\d++\.\d)"
DECIMAL_COMMA = r"(?<!\d[.,]\d)(?<!\d[.,]\d\d),(?!\d++[.,]\d)"
# The mark of ".5", "$.20" or ",5", but not of "No.5", "1...5" or "1 ,5".
BARE_POINT = (
    rf"(?<![^\s(\[*_~≈=<>≤≥+×/:\-−–{CURRENCY_SIGNS}\u3040-\u30ff\u3400-\u9fff])"
    rf"(?<!\d[{CURRENCY_SIGNS}])(?<!\d\s[{CURRENCY_SIGNS}])"  # nor of "2 $,3 $"
    r"(?:\.|(?<!\d\s),)(?=\d++(?![.,]\d))"
)
DIGITS = re.compile(
    rf"(?P<whole>(?!0)\d{{1,3}}+(?:{GROUP_MARK}\d{{3}}(?!\d))++"
    r"|\d\d?(?:,\d\d){1,2},\d{3}(?![.,]?\d)"  # India groups by twos
    rf"|\d++|(?={BARE_POINT}))"
    rf"(?:(?:{DECIMAL_POINT}|{DECIMAL_COMMA})(?P<decimals>\d++))?"
)
LETTER = rf"[^\W\d_{UNSPACED}]|[\u0900-\u0963\u0970-\u0dff]"  # with India's vowel signs
IS_LETTER = re.compile(LETTER)
START = re.compile(rf"\d++|(?:{LETTER})++|[{UNSPACED}]|{BARE_POINT}")
ROMAN = re.compile(r"\b(?=[IVXІХ])([XХ]{0,3})([IІ][XХV]|V?[IІ]{0,3})e?\b")
ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
DASH_BEFORE = re.compile(
    rf"(?P<left>\d *|\d ?[\u3400-\u9fff]+|[^\W_{UNSPACED}]|[)¤])?[-−–—‐‑－](?P<gap> ?)\Z"
)
# East Asian languages write "binary", "octal", "decimal" and "hexadecimal" with digits.
NAMED_BASE = re.compile(r"(?:2|8|10|16) ?[進进진]")
# The "pm" of "1 to 4 pm" serves both hours.
AFTERNOON = re.compile(r"(?:[:.]\d\d)?(?:[ –]+(?:[a-z]{2,5} )?\d\d?(?:[:.]\d\d)?)? ?p\.? ?m\b")
LONGEST_SCALED = 15  # digits


@dataclass(frozen=True, eq=False)
class Number:
    values: tuple[str, ...]  # the likeliest first: "1.000" is 1000 or 1
    typed: str
    start: int
    end: int
    form: Literal["digits", "words", "vague"]  # a vague word, such as "one", may be no number


class _Term(NamedTuple):
    value: Decimal
    end: int
    is_scale: bool = False


def read_numbers(text: str, language: str, *, is_translation: bool = False) -> list[Number]:
    reader = _Reader(text, language, is_translation)
    numbers, position = [], 0
    for start in START.finditer(reader.plain):
        if start.start() >= position and (number := reader.number_at(start.start())):
            numbers.append(number)
            position = number.end
    return numbers + list(_roman_numerals(text))


def plain_digits(digits: str) -> str:
    return "".join(str(unicodedata.decimal(digit)) for digit in re.findall(r"\d", digits))


def value_of(whole: str, decimals: str = "") -> str:
    """Returns a number's value as text, since it may have more digits than `int` reads."""
    whole, decimals = plain_digits(whole), plain_digits(decimals).rstrip("0")
    if len(whole) < 3:  # longer ones that start with 0 are strings of digits, not amounts
        whole = str(int(whole))
    return f"{whole}.{decimals}" if decimals else whole


def whole_of(value: str) -> int | None:
    return int(value) if value.isdigit() and len(value) <= LONGEST_SCALED else None


def _roman_numerals(text: str) -> Iterator[Number]:
    for found in ROMAN.finditer(text):
        units = ROMAN_UNITS.index(found[2].replace("І", "I").replace("Х", "X"))
        if value := 10 * len(found[1]) + units:
            yield Number((str(value),), found[0], *found.span(), "vague")


class _Reader:
    def __init__(self, text: str, language: str, is_translation: bool) -> None:
        self.text, self.plain, self.is_translation = text, folded(text), is_translation
        self.words: NumberWords = number_words(language)
        self.decimal_mark = get_decimal_symbol(locale_of(language))

    def number_at(self, start: int) -> Number | None:
        digits = DIGITS.match(self.text, start)
        if not (digits or self.words.may_start(self.plain, start)):
            return None
        terms = self.terms_from(start, is_in_digits=bool(digits))
        form: Literal["digits", "words", "vague"] = "digits" if digits else "words"
        if digits and len(terms) < 2:
            values, end = self.readings(digits), digits.end()
            values += self.scaled_readings(digits)
            if len(digits[0]) < 3 and digits["whole"] and AFTERNOON.match(self.plain, end):
                values.append(str(int(digits[0]) + 12))
            if self.text.startswith(("…", "..."), end):
                values.append(with_period_marked(f"{values[0]}…"))
            if NAMED_BASE.match(self.text, start):
                form = "vague"
        elif terms:
            values, end = [f"{self.total(terms).normalize():f}"], terms[-1].end
            if self.plain[start:end] in self.words.vague:
                form = "vague"
            elif len(terms) > 1 and self.may_end_sooner(terms, is_in_digits=form == "digits"):
                values.append(f"{self.total(terms[:-1]).normalize():f}")
            if form == "words":
                values += self.readings_with_half(terms)
        else:
            return None
        return self.signed(Number(tuple(values), self.text[start:end], start, end, form))

    def may_end_sooner(self, terms: list[_Term], *, is_in_digits: bool) -> bool:
        """Tells whether the last term may be a plain word, as in "a hundred first names"."""
        before, last = terms[-2:]
        word = self.plain[before.end : last.end]
        if not word.startswith(" "):
            return False
        if last.value == 100:
            return is_in_digits or word.strip() in self.words.ordinals
        return before.value >= 100 and word.strip() in self.words.vague

    def readings(self, digits: re.Match[str]) -> list[str]:
        """Returns the possible values. A translation's "1.000" may keep the source's marks."""
        values = [value_of(digits["whole"] or "0", digits["decimals"] or "")]
        if either := re.fullmatch(r"(\d{1,3})([.,])(\d{3})", digits[0]):
            place = 0 if either[2] == self.decimal_mark else 1
            values.insert(place, value_of(either[1], either[3]))
        elif digits[0].startswith(","):  # it may be a list's comma, with its space astray
            values.insert(self.decimal_mark == ",", value_of(digits["decimals"]))
        return values if self.is_translation else values[:1]

    def scaled_readings(self, digits: re.Match[str]) -> list[str]:
        """Returns the values with the scale that follows, which may be cut short or inflected."""
        at = self.after_spaces(digits.end())
        if len(digits[0]) > LONGEST_SCALED or not self.plain[at : at + 1].isalpha():
            return []
        names = self.words.short_scales.items()
        scales = {scale for name, scale in names if self.plain.startswith(name, at)}
        value = Decimal(self.readings(digits)[0])
        return [f"{(value * scale).normalize():f}" for scale in sorted(scales)]

    def readings_with_half(self, terms: list[_Term]) -> list[str]:
        """Returns the values for "two and a half" or "half a million". CLDR lacks "half"."""
        half = terms[-1].value / 2 if terms[-1].value >= 10**6 else Decimal("0.5")
        totals = [self.total(terms) + half]
        if half > 1 and self.total(terms) == terms[-1].value:
            totals.append(half)
        return [f"{total.normalize():f}" for total in totals]

    def signed(self, number: Number) -> Number:
        before = self.text[max(0, number.start - 12) : number.start]
        negatives = tuple(f"-{value}" for value in number.values)
        values, typed = number.values, number.typed
        if number.form == "digits" and (dash := DASH_BEFORE.search(before)):
            if dash["left"] or dash["gap"]:
                values += negatives  # it may subtract, join or only punctuate
            else:
                values, typed = negatives, f"-{typed}"
        elif folded(before).rstrip().endswith(self.words.minus):
            values += negatives
        return Number(values, typed, number.start, number.end, number.form)

    def terms_from(self, start: int, *, is_in_digits: bool) -> list[_Term]:
        """Returns the longest run of terms that makes one number, and ends where a word does."""
        terms: list[_Term] = []
        term = self.term_at(start)
        while term and len(terms) < 20:
            terms.append(term)
            term = self.next_term(terms, is_in_digits=is_in_digits)
        while terms and self.is_within_word(terms[-1].end):
            terms.pop()
        return terms

    def next_term(self, terms: list[_Term], *, is_in_digits: bool) -> _Term | None:
        last = terms[-1]
        at = self.after_spaces(last.end)
        if self.plain[at : at + 1].isdecimal():
            # 1億2000万 is one number, and so is "milioni 4"; "a million 7-digit codes" is not.
            is_joined = is_in_digits and (at == last.end or self.plain[last.end - 1] >= "\u3400")
            if not (last.is_scale and (is_joined or self.words.scale_comes_first)):
                return None
        term = self.term_at(at)
        if term and term.is_scale and not self.words.scale_comes_first:
            return term if term.value != last.value and last.value else None
        if is_in_digits and not self.plain[at : at + 1].isdecimal():
            return None
        for joiner in (word for word in self.words.joiners if self.plain.startswith(word, at)):
            if last.value >= 100 and not (term and term.value):
                term = self.term_at(self.after_spaces(at + len(joiner)))
        return term if term and 0 < term.value < _last_place(last.value) else None

    def term_at(self, start: int) -> _Term | None:
        if digits := DIGITS.match(self.text, start):
            if len(digits[0]) > LONGEST_SCALED:
                return None
            return _Term(Decimal(self.readings(digits)[0]), digits.end())
        word, at, found = "", start, None
        while at < len(self.plain) and (word := word + self.plain[at]) in self.words.beginnings:
            at = self.after_spaces(at) if word[-1] == " " else at + 1
            # "Sixty six" must not be read out of "sixty sixes", but "six" may start a compound.
            if word in self.words.values and not (" " in word and self.is_within_word(at)):
                found = _Term(Decimal(self.words.values[word]), at, word in self.words.scales)
        return found

    def total(self, terms: list[_Term]) -> Decimal:
        parts: list[Decimal] = []
        for term in reversed(terms) if self.words.scale_comes_first else terms:
            multiplier = Decimal(0)
            while term.is_scale and parts and parts[-1] < term.value:
                multiplier += parts.pop()
            parts.append(term.value * (multiplier or 1))
        return sum(parts, Decimal(0))

    def after_spaces(self, at: int) -> int:
        while self.plain.startswith(" ", at):
            at += 1
        return at

    def is_within_word(self, at: int) -> bool:
        return bool(IS_LETTER.match(self.plain, at - 1) and IS_LETTER.match(self.plain, at))


def _last_place(value: Decimal) -> int:
    """Returns the bound on what may be added to a number: 100 for 300, and 1 for 21."""
    digits = str(int(value))
    return int(10 ** (len(digits) - len(digits.rstrip("0")))) if value >= 20 else 1
