"""Plants one fault in a translation. It shares no code with the check's reader."""

import random
import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

# One form of each number, typed here so that CLDR is not its own judge.
WORDS = {
    "it": "due tre quattro cinque sei sette otto nove dieci venti trenta cento",
    "pt-BR": "dois três quatro cinco seis sete oito nove dez vinte trinta cem",
    "uk": "два три чотири п’ять шість сім вісім дев’ять десять двадцять тридцять сто",
    "ja": "二 三 四 五 六 七 八 九",
}
SWAPS = {
    "+": "-",
    "-": "+",
    "=": "≠",
    "≤": "≥",
    "×": "+",
    "&lt;": "&gt;",
    "<": ">",
    ">": "<",
    r"\le": r"\ge",
    r"\times": "+",
    r"\sum": r"\prod",
}
# Code, addresses, tags and the numbers of a list's items are not prose.
SKIPPED = re.compile(
    r"(?ms)^```.*?^```|`[^`\n]*`|<code>.*?</code>|\]\([^)]*\)|https?://\S+|</?[a-z][^<>\n]*>"
    r"|&#\w+;|^ *\d+\. |^(?!title:)\w+: [^\n]*|^#+ --[^\n]*"
)
FORMULA = re.compile(r"\$\$[^$]+\$\$|\$[^$\n]+\$")
# Layout and words, in which a change alters no mathematics.
TEX_WORDS = re.compile(r"\\(?:text\w*|begin|end|color|hspace)\{[^{}]*\}(?:\{[lcr|]*\})?")
SENTENCE_GAP = re.compile(r"(?<=[^\s.]{3}[.?!।]) +(?=[^\sa-zа-я])|(?<=[。？！]) *(?=\S)")
THAI_GAP = re.compile(r"(?<=[ก-๛]) (?=[ก-๛])")


class Change(NamedTuple):
    start: int
    end: int
    text: str

    def made_in(self, text: str) -> str:
        return text[: self.start] + self.text + text[self.end :]

    def shown_in(self, text: str) -> str:
        before, after = text[max(0, self.start - 40) : self.start], text[self.end : self.end + 30]
        return f"{before}[{text[self.start : self.end]}→{self.text}]{after}"


class Places(NamedTuple):
    """A file twice over, with all but its prose or its formulae blanked out."""

    prose: str
    formulae: str
    language: str

    @classmethod
    def of(cls, text: str, language: str) -> "Places":
        text = _blanked(SKIPPED, text)
        formulae = list(" " * len(text))
        for found in FORMULA.finditer(text):
            formulae[found.start() : found.end()] = _blanked(TEX_WORDS, found[0])
        return cls(_blanked(FORMULA, text), "".join(formulae), language)


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: " " * len(found[0]), text)


def _other_digits(text: str, chance: random.Random) -> Iterator[Change]:
    for number in re.finditer("[0-9]+", text):
        at = chance.randrange(*number.span())
        yield Change(at, at + 1, chance.choice("123456789".replace(text[at], "")))


def changed_digit(places: Places, chance: random.Random) -> Iterator[Change]:
    return _other_digits(places.prose, chance)


def dropped_number(places: Places, chance: random.Random) -> Iterator[Change]:
    for number in re.finditer("[0-9]+(?:[.,][0-9]+)*", places.prose):
        yield Change(*number.span(), "")


def changed_word(places: Places, chance: random.Random) -> Iterator[Change]:
    words = WORDS[places.language].split()
    # The Japanese for "triangle" and "quadratic" start with a numeral, but state no number.
    pattern = "(?:{})(?![角次])" if places.language == "ja" else r"(?i)\b(?:{})\b"
    for found in re.finditer(pattern.format("|".join(words)), places.prose):
        yield Change(*found.span(), chance.choice([w for w in words if w != found[0].lower()]))


def formula_digit(places: Places, chance: random.Random) -> Iterator[Change]:
    return _other_digits(places.formulae, chance)


def formula_sign(places: Places, chance: random.Random) -> Iterator[Change]:
    signs = "|".join(re.escape(sign) + (r"\b" if sign[0] == "\\" else "") for sign in SWAPS)
    for found in re.finditer(rf"(?<!\\)(?:{signs})", places.formulae):
        yield Change(*found.span(), SWAPS[found[0]])


def formula_letter(places: Places, chance: random.Random) -> Iterator[Change]:
    for found in re.finditer(r"(?<![A-Za-z\\])[a-z](?![A-Za-z])", places.formulae):
        yield Change(*found.span(), chance.choice("kmnpqxyz".replace(found[0], "")))


def dropped_sentence(places: Places, chance: random.Random) -> Iterator[Change]:
    """Any but the first of its paragraph."""
    for found in re.finditer(r"(?<=[.。] )[^\W\d_a-zа-я][^.。?\n]{15,}[.。?](?=\s)", places.prose):
        yield Change(*found.span(), "")


def dropped_sentence_of(text: str, source: str) -> Iterator[Change]:
    """Any sentence of a plain paragraph, in any script.

    Thai parts its sentences by a space, but its clauses too, so they must number as the source's.
    """
    ends = [gap.end() for gap in SENTENCE_GAP.finditer(text)]
    if not ends:
        ends = [gap.end() for gap in THAI_GAP.finditer(text)]
        if len(ends) != len(SENTENCE_GAP.findall(source)):
            return
    for start, end in pairwise([0, *ends, len(text)] if ends else []):
        yield Change(start, end, "")


Planter = Callable[[Places, random.Random], Iterator[Change]]
KINDS: dict[str, Planter] = {
    "A digit changed in prose": changed_digit,
    "A number in digits dropped": dropped_number,
    "A number word changed": changed_word,
    "A digit changed in a formula": formula_digit,
    "A sign changed in a formula": formula_sign,
    "A letter changed in a formula": formula_letter,
}
