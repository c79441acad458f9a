"""A text's numbers in their places: in a sum, in a list, or beside a word."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.check.numbers.reading import Number, read_numbers, whole_of
from generator.check.numbers.units import MONEY, PERCENT, unit_pattern
from generator.check.numbers.words import folded, number_words

# Any language has words for a half, a quarter, one and a half, square, cubic, plane and solid.
HAS_A_WORD = re.compile(
    r"(?<![\d.,])(?:1 ?[/⁄] ?[24]|[01]?[.,]5|50 ?%|[23][dD]\b|\^[23])(?![.,]?\d)"
    r"|\b2 times|\b[Tt]he 2(?![.,]?\d)"  # and for "twice" and "both"
)
SIGN = r"[+×*=<>≤≥≠÷−→]"
SUM_BEFORE = re.compile(rf"(?:[\w)!¤] *{SIGN}|\d +[-–]|\d ?x) *\Z")
SUM_AFTER = re.compile(rf"!? *{SIGN} *[\w(¤]| +[-–] +\d| ?x ?\d")
LIST_BEFORE, LIST_AFTER = re.compile(r"\d[,、，] *\Z"), re.compile(r"[,、，] *\d")
JOINT = re.compile(rf" *(?:[,、]|{SIGN}|,? \w{{1,3}} ) *")
QUALIFIED = re.compile(r"[-°% ]++[^\W\d]{4}")
SLASH = re.compile(r"\d/|/\d")
THING = re.compile(r"[- ]([^\W\d]{3})")
BESIDE = 6  # characters: room for a comma, "and" or "plus"
NEXT_WORD = 20  # characters


class Numbers:
    """A text's numbers, and those of them that have found no equal yet."""

    def __init__(self, text: str, language: str, *, is_source: bool) -> None:
        self.text, self.words, self.is_source = text, number_words(language), is_source
        self.language, self.plain = language, folded(text)
        self.all = read_numbers(text, language, is_translation=not is_source)
        self.left = list(self.all)
        self.in_notation: set[str] = set()  # the digits of the text's formulae

    def place(self, number: Number) -> float:
        return number.start / len(self.text)

    def is_in_sum(self, number: Number) -> bool:
        return self._is_between(number, SUM_BEFORE, SUM_AFTER)

    def is_among_figures(self, number: Number) -> bool:
        """Tells whether it is in a sum or a list, where no ordinary word stands for it."""
        return self.is_in_sum(number) or self._is_between(number, LIST_BEFORE, LIST_AFTER)

    def _is_between(self, number: Number, before: re.Pattern[str], after: re.Pattern[str]) -> bool:
        return number.form == "digits" and bool(
            before.search(self.text, max(0, number.start - 6), number.start)
            or after.match(self.text, number.end)
        )

    def is_in_kept_fraction(self, number: Number, other: "Numbers") -> bool:
        """Tells whether `other` has the rest of its fraction in digits, and so no word for it."""
        gaps = ((n, min(n.end, number.end), max(n.start, number.start)) for n in self.all)
        rest = [n for n, start, end in gaps if end == start + 1 and self.text[start] == "/"]
        is_matched = any(n not in self.left for n in rest)
        return is_matched and len(SLASH.findall(other.text)) >= len(SLASH.findall(self.text))

    def has_a_word(self, number: Number) -> bool:
        nearby = HAS_A_WORD.finditer(self.text, max(0, number.start - 4), number.end + 6)
        return any(found.start() <= number.start < found.end() for found in nearby)

    def has_unit(self, number: Number, unit: str) -> bool:
        """Tells whether the unit stands just after the number, or just before it."""
        name = unit_pattern(unit, self.language)
        before = self.plain[max(0, number.start - NEXT_WORD) : number.start]
        after = self.plain[number.end : number.end + NEXT_WORD]
        return bool(
            re.match(rf" ?(?:[^\W\d]{{1,2}} ?)?(?:{name})", after)  # as in "US-Dollar" or "个月"
            or re.search(rf"(?:{name})[^\W\d]{{0,2}} ?\Z", before)
        )

    def mentions(self, unit: str) -> int:
        return len(re.findall(unit_pattern(unit, self.language), self.plain))

    def bare_mentions(self, unit: str) -> int:
        """Counts the times that the unit stands with no number."""
        return self.mentions(unit) - sum(self.has_unit(n, unit) for n in self.all)

    def is_among_words(self, number: Number) -> bool:
        """Tells whether a number word is beside it: in "one, two", "one" is no article."""
        others = (n for n in self.all if n is not number and n.form != "digits")
        return any(max(n.start - number.end, number.start - n.end) <= BESIDE for n in others)

    def states(self, number: Number) -> bool:
        return bool(self.equals_of(number))

    def equals_of(self, number: Number) -> list[Number]:
        return [n for n in self.all if n.form != "vague" and set(n.values) & set(number.values)]

    def things_counted_by(self, number: Number) -> set[str]:
        """Returns what its value counts: two things in "3 days of 3 hours, for 3 days"."""
        return {self._thing_after(n) for n in self.equals_of(number)} - {""}

    def _thing_after(self, number: Number) -> str:
        if unit := next((u for u in (MONEY, PERCENT) if self.has_unit(number, u)), None):
            return unit
        if SLASH.search(self.text, max(0, number.start - 1), number.end + 1):
            return "a fraction"
        word = THING.match(self.plain, number.end)
        return word[1] if word else ""

    def figures_up_to(self, limit: int) -> set[int]:
        """Returns the whole numbers from 1 to `limit` that it has in digits."""
        wholes = (whole_of(n.values[0]) for n in self.all if n.form == "digits")
        return {whole for whole in wholes if whole and whole <= limit}

    def label_of(self, number: Number) -> str:
        """Returns the number with the start of the word it qualifies ("60° tria"), if any."""
        word = QUALIFIED.match(self.text, number.end)
        return number.typed + word[0] if word and not self.is_among_figures(number) else ""

    def places_of_words_like(self, number: Number) -> list[float]:
        """Finds words such as "threefold" for 3, but for those that were read as numbers."""
        if (whole := whole_of(number.values[0].removesuffix(".5"))) is None:  # "zweieinhalb"
            return []
        return [
            found.start() / len(self.plain)
            for pattern in self.words.resemblances(whole)
            for found in re.finditer(pattern, self.plain)
            if not any(n.start <= found.start() and found.end() <= n.end for n in self.all)
        ]

    def may_inflect(self, number: Number) -> bool:
        """Tells whether a form that CLDR lacks could be there, too changed to be recognised."""
        if self.words.knows_inflections or (whole := whole_of(number.values[0])) is None:
            return False
        is_round = whole >= 100 and len(str(whole).rstrip("0")) == 1
        return whole <= (10 if self.words.spellings(whole) else 100) or is_round

    def runs(self, numbers: Sequence[Number]) -> list[Number]:
        """Joins the numbers of each list or sum: one missing as a whole is one difference."""
        runs: list[Number] = []
        for number in numbers:
            if runs and JOINT.fullmatch(self.text, runs[-1].end, number.start):
                typed = self.text[runs[-1].start : number.end]
                runs[-1] = replace(runs[-1], typed=typed, end=number.end)
            else:
                runs.append(number)
        return runs

    def remove(self, numbers: Sequence[Number]) -> None:
        gone = set(numbers)
        self.left = [number for number in self.left if number not in gone]
