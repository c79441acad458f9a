"""An *answer* is one thing that a reader may rightly type: an amount, words, a list or a grid."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal


@dataclass(frozen=True)
class Amount:
    """A number. It is either written out, and has `figures`, or is an expression, and has `tex`."""

    value: Fraction
    figures: str = ""  # in English notation, such as "2,125", "3 1/2" or "40%"
    tex: str = ""
    sure_digits: int = 0  # how many digits of `value` are right; 0 if it is exact
    margin: "Amount | None" = None  # how far off a reader may be
    unit: str = ""
    is_unit_first: bool = False  # as in "$12"
    name: str = ""  # as in "x = 3"
    expression: str = ""  # `tex` as plain text


@dataclass(frozen=True)
class Phrase:
    """A word, or a few."""

    text: str
    spellings: tuple[str, ...] = ()  # others that are right too


@dataclass(frozen=True)
class Listing:
    items: tuple[Amount | Phrase, ...]
    is_ordered: bool = True


@dataclass(frozen=True)
class Cell:
    kind: Literal["given", "blank", "blocked", "nothing"]
    text: str = ""  # what it shows, or what it must be filled with
    answer: Amount | Phrase | None = None  # a blank's
    figures: str = ""  # its text in English notation, if that is a number
    rules: tuple[str, ...] = ()  # the sides that have a thick one: top, bottom, left, right

    @property
    def is_sign(self) -> bool:
        """Whether it only stands between numbers, and so needs no box of its own."""
        return self.kind == "given" and self.text in tuple("+-−×÷*/=<>∧∨^v")


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[Cell, ...], ...]

    @property
    def blanks(self) -> list[Amount | Phrase]:
        """What the reader must fill in, row by row."""
        return [cell.answer for row in self.rows for cell in row if cell.answer]


@dataclass(frozen=True)
class Computed:
    """A placeholder for a solver's value."""

    placeholder: str
    unit: str = ""


@dataclass(frozen=True)
class Unreadable:
    """What could not be read. That is an error in a source, and a finding in a translation."""

    text: str
    reason: str
    line: int = 0  # if it is not the answer's first


Answer = Amount | Phrase | Listing | Grid | Computed | Unreadable


def unit_of(answer: Answer) -> str:
    """Returns the unit of an answer, which for a list is the one that all its items have."""
    if isinstance(answer, Listing):
        units = {unit_of(item) for item in answer.items}
        return units.pop() if len(units) == 1 else ""
    return answer.unit if isinstance(answer, Amount | Computed) else ""
