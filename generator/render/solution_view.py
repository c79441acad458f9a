"""A solver's cases, as the templates and the scripts of its page take them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup

from generator.i18n.answers import answer_of
from generator.i18n.grid_words import cell_messages, described_grid, written_grid
from generator.i18n.languages import language
from generator.i18n.puzzle_words import PAGE_MESSAGES, PuzzleWords
from generator.model.grids import Grid, cells_of, encoded_grid
from generator.model.messages import MessageId
from generator.model.solved import Case, Solved
from generator.model.values import Value, encoded, plain
from generator.render.games import game_for_scripts
from generator.render.question_view import ChoiceView, QuestionView, stamp_of
from generator.render.text import Text

ANSWER_COLUMN = "Answer"
MOVE_COLUMNS = ("Step", "Move", "Position")


@dataclass(frozen=True)
class Table:
    title: str
    columns: list[str]
    rows: list[tuple[int | str, list[str]]] = field(default_factory=list)  # each by step or case


@dataclass(frozen=True)
class Frame:
    """A step of a game that has a grid."""

    number: int
    caption: str
    grid: Grid | None  # None until the move's reply
    moved: list[tuple[int, int]]  # the cells that the move names


@dataclass(frozen=True)
class Trace:
    key: str  # the case's
    title: str
    tables: list[Table]
    frames: list[Frame]


@dataclass(frozen=True)
class SolutionView:
    """The template's `puzzle.solution`."""

    words: PuzzleWords
    chosen: str  # the `case` of the front matter
    html_of: Callable[[str], Markup]  # renders one of the solver's words

    @property
    def solved(self) -> Solved:
        return self.words.solved

    @cached_property
    def story(self) -> Case:
        """The case that the story tells."""
        return self.solved.story_case(self.chosen)

    @property
    def featured(self) -> str:
        """The key of the story's own case."""
        return self.story.key

    @property
    def answer(self) -> str:
        """The answer to the story's own case."""
        return self._cell(self.story.answer)

    def _cell(self, value: Value) -> str:
        text = self.words.write(None) if value is None else self.words.cell(value)
        return self.html_of(text) if isinstance(value, str) else text

    def say(self, key: str, **values: Value) -> str:
        """Returns one of the puzzle's optional messages, filled in, or nothing."""
        return self.words.say(key, values)

    @property
    def games(self) -> list[Case]:
        return [case for case in self.solved.cases if case.game]

    @property
    def asks_answer(self) -> bool:
        """Whether readers are asked for the answer, and not just to win."""
        return not self.solved.play or self.solved.play.asks_answer

    @property
    def shows_answers(self) -> bool:
        return self.asks_answer or bool(self.solved.play and self.solved.play.has_answer)

    @cached_property
    def grid(self) -> Grid | None:
        """The start of the story's own case, if the solver draws it."""
        return written_grid(self.story.grids[0], self.words) if self.story.grids else None

    @property
    def grid_in_words(self) -> str:
        return self._position(self.story, 0)

    @property
    def chooser_label(self) -> str:
        """The label of the list of cases; empty if the options name their own parts."""
        parameters = self.solved.parameters
        return self.words.parameter(parameters[0]) if len(parameters) == 1 else ""

    def option(self, case: Case) -> str:
        if len(case.arguments) != 1:
            return self._title(case)
        (argument,) = case.arguments.values()
        return self.words.cell(argument) if case.n is None else str(case.n)

    @property
    def title(self) -> str:
        """The story's own case, in words."""
        return self._title(self.story)

    def _title(self, case: Case) -> str:
        parts = (
            f"{self.words.parameter(name)} = {self.words.cell(value)}"
            for name, value in case.arguments.items()
        )
        return self.words.say("case", case.named_arguments) or ", ".join(parts)

    @cached_property
    def choices(self) -> list[tuple[str, Markup]]:
        """Keys and texts in alphabetical order, if the answer is a word and a list won't tell."""
        if not all(c.answer is None or isinstance(c.answer, str | bool) for c in self.solved.cases):
            return []
        answers = {case.answer for case in self.solved.cases}
        if any(isinstance(answer, bool) for answer in answers):
            answers |= {True, False}
        texts = {plain(word): self.words.write(word) for word in (*answers, *self.solved.choices)}
        in_order = sorted(texts.items(), key=lambda item: item[1].casefold())
        return [(key, self.html_of(text)) for key, text in in_order] if len(texts) > 1 else []

    @property
    def has_unlisted_choices(self) -> bool:
        """Whether a word is a choice only for being some case's answer, which gives it away."""
        words = {case.answer for case in self.solved.cases if isinstance(case.answer, str)}
        return not words.issubset(self.solved.choices)

    @property
    def question(self) -> QuestionView:
        """The question of the story's own case."""
        return self._question(self.story)

    def _question(self, case: Case) -> QuestionView:
        code, right = self.words.words.language, plain(case.answer)
        choices = [
            ChoiceView(key, Text(html, language(code)), key == right) for key, html in self.choices
        ]
        answers = [] if choices else [answer_of(case.answer, self.words)]
        return QuestionView(f"case-{case.key}", code, answers, choices, stamp=stamp_of(right))

    @property
    def may_be_none(self) -> bool:
        return any(case.answer is None for case in self.solved.cases)

    @property
    def is_whole(self) -> bool:
        """Whether digits alone can type every answer."""
        answers = (case.answer for case in self.solved.cases if case.answer is not None)
        return all(type(answer) is int and answer >= 0 for answer in answers)

    @property
    def answers(self) -> Table:
        """The table of answers. Any other value has a column only if it has a label."""
        words = self.words
        names = [n for n in self.solved.cases[0].values if n == "answer" or words.message(n)]
        labels = [
            words.message(name) or words.words.text(MessageId("", ANSWER_COLUMN)) for name in names
        ]
        table = Table("", [*map(words.parameter, self.solved.parameters), *labels])
        for case in self.solved.cases:
            values = [*case.arguments.values(), *(case.values[name] for name in names)]
            table.rows.append((case.key, list(map(self._cell, values))))
        return table

    @property
    def has_steps(self) -> bool:
        return any(case.trace for case in self.solved.cases)

    @property
    def traces(self) -> list[Trace]:
        """Each case's trace; none at all, unless some case has a step."""
        if not self.has_steps:
            return []
        tables = self._moves if self.solved.is_searched else self._tables
        return [
            Trace(case.key, self._title(case), tables(case), self._frames(case))
            for case in self.solved.cases
        ]

    def _frames(self, case: Case) -> list[Frame]:
        frames = []
        for number, (step, grid) in enumerate(zip(case.trace, case.grids[1:], strict=False), 1):
            shown = None if number in case.halfway else written_grid(grid, self.words)
            moved = list(cells_of(step).values())
            frames.append(Frame(number, self.words.caption(step, case), shown, moved))
        return frames

    def _tables(self, case: Case) -> list[Table]:
        """Returns a trace's tables. Steps with the same fields share one."""
        tables: dict[tuple[str, ...], Table] = {}
        for number, step in enumerate(case.trace, 1):
            if not (names := tuple(step.fields)):
                continue
            if names not in tables:
                labels = list(map(self.words.label, names))
                tables[names] = Table(self.say(f"{step.kind}.title"), labels)
            tables[names].rows.append((number, list(map(self.words.cell, step.fields.values()))))
        return list(tables.values())

    def _moves(self, case: Case) -> list[Table]:
        words = self.words
        table = Table("", [words.words.text(MessageId("", name)) for name in MOVE_COLUMNS])
        for number, step in enumerate(case.trace, 1):
            place = "" if number in case.halfway else self._position(case, number)
            table.rows.append((number, [str(number), words.caption(step, case), place]))
        return [table] if table.rows else []

    def _position(self, case: Case, steps_done: int) -> str:
        told = self.words.position(case.positions[steps_done], case)
        return told or described_grid(case.grids[steps_done], self.words)

    @property
    def script_words(self) -> dict[str, str]:
        words, vocabulary = self.words, self.solved.vocabulary
        messages = words.words.of_puzzle(words.slug)
        messages |= {
            f"page.{n}": text for n in PAGE_MESSAGES if (text := words.message(words.key_of(n)))
        }
        is_all_moves = self.solved.is_searched or self.solved.live_files
        for kind in vocabulary.steps if is_all_moves else (*vocabulary.moves, *vocabulary.replies):
            messages[f"{kind}.label"] = words.step_template(kind, as_button=True)
            messages[f"{kind}.caption"] = words.step_template(kind, as_button=False)
            if self.solved.has_grid:
                messages[f"{kind}.choice"] = words.choice_template(kind)
        if self.solved.cases[0].positions:
            messages["page.position"] = words.position_template
        if self.solved.has_grid:
            messages |= {"page.place": words.place_template, **cell_messages(words)}
        return messages

    @property
    def script_cases(self) -> list[dict[str, object]]:
        return [
            _for_scripts(case, self.solved) | {"question": self._question(case).for_scripts}
            for case in self.solved.cases
        ]


def start_for_scripts(case: Case) -> dict[str, object]:
    """Returns a `RawCase` of `types.js`, with nothing that follows its start."""
    return {
        "key": case.key,
        "n": case.n,
        "arguments": {name: encoded(value) for name, value in case.arguments.items()},
        "answer": None,
        "trace": [],
        **({"positions": [encoded(case.positions[0])]} if case.positions else {}),
    }


def _for_scripts(case: Case, solved: Solved) -> dict[str, object]:
    data = start_for_scripts(case)
    data |= {"answer": encoded(case.answer), "trace": [step.for_scripts for step in case.trace]}
    if case.positions:
        data["positions"] = [encoded(position) for position in case.positions]
    if case.halfway:
        data["halfway"] = case.halfway
    if case.grids:
        data["grids"] = [encoded_grid(grid) for grid in case.grids]
    if case.game:
        data["game"] = game_for_scripts(case.game, solved)
    return data
