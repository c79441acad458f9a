"""A question, written or a solver's, as the templates and the scripts of its page take it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.i18n.answers import figures_in
from generator.i18n.languages import Language, language
from generator.model.answers import Amount, Answer, Cell, Grid, Listing, unit_of
from generator.render.answer_view import for_judge, shown_answer
from generator.render.text import Text
from generator.system.fingerprints import fingerprint


@dataclass(frozen=True)
class ChoiceView:
    key: str
    text: Text
    is_right: bool
    feedback: Text | None = None


@dataclass(frozen=True)
class Blank:
    """A question to answer on paper, or on another day. It holds nothing of what is right."""

    name: str
    text: Text | None
    choices: Sequence[Text]
    takes_several: bool
    grid: Grid | None  # its blanks are empty, and its numbers are in the page's language
    unit: str
    is_unit_first: bool
    words_language: Language | None


@dataclass(frozen=True)
class QuestionView:
    """One of the template's `puzzle.questions`."""

    name: str  # under which a reader's answer is kept
    code: str  # the page's language
    answers: Sequence[Answer] = ()
    choices: Sequence[ChoiceView] = ()
    text: Text | None = None
    words_language: Language | None = None  # of its answers' words and units
    stamp: str = ""  # changes when what is right does, and is the same in every language

    @property
    def right_choices(self) -> list[ChoiceView]:
        return [choice for choice in self.choices if choice.is_right]

    @property
    def grids(self) -> list[Grid]:
        return [answer for answer in self.answers if isinstance(answer, Grid)]

    @property
    def takes_only_digits(self) -> bool:
        """Whether a phone's number pad can fill in its grid."""
        cells = (cell for grid in self.grids for row in grid.rows for cell in row)
        return all(cell.text.isdecimal() for cell in cells if cell.answer)

    def filled_in(self, cell: Cell) -> str:
        """Returns what a cell shows once its grid is solved."""
        return figures_in(cell.figures, self.code) or cell.text

    @property
    def unit(self) -> str:
        """The unit that stands beside its box."""
        return next(filter(None, map(unit_of, self.answers)), "")

    @property
    def is_unit_first(self) -> bool:
        items = (i for a in self.answers for i in (a.items if isinstance(a, Listing) else [a]))
        return any(isinstance(i, Amount) and i.is_unit_first and i.unit == self.unit for i in items)

    @cached_property
    def shown_answers(self) -> list[Text]:
        """Each right answer that is typed."""
        own = self.words_language or language(self.code)
        typed = (answer for answer in self.answers if not isinstance(answer, Grid))
        return [Text(shown_answer(answer, self.code), own) for answer in typed]

    @property
    def blank(self) -> Blank:
        return Blank(
            self.name,
            self.text,
            [choice.text for choice in self.choices],
            len(self.right_choices) > 1,
            next(map(self._emptied, self.grids), None),
            self.unit,
            self.is_unit_first,
            self.words_language,
        )

    def _emptied(self, grid: Grid) -> Grid:
        def shown(cell: Cell) -> Cell:
            text = self.filled_in(cell) if cell.kind == "given" else ""
            return Cell(cell.kind, text, rules=cell.rules)

        return Grid(tuple(tuple(map(shown, row)) for row in grid.rows))

    @property
    def for_scripts(self) -> dict[str, object]:
        """The question in the form that `questions/types.js` describes."""
        data: dict[str, object] = {"name": self.name, "stamp": self.stamp}
        if self.choices:
            return data | {"right": [choice.key for choice in self.right_choices]}
        data["answers"] = [*map(for_judge, self.answers)]
        return data | {"unit": self.unit} if self.unit else data


def stamp_of(*right: object) -> str:
    """Returns a short name for what is right, which tells a page if a kept pass still holds."""
    return fingerprint(*right)[:6]
