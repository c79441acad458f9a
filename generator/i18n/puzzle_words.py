"""A puzzle's own messages and its values, in one language."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from generator.i18n.numbers import format_rounded
from generator.i18n.words import Words, placeholders
from generator.model.grids import CELL_FIELDS, cells_of
from generator.model.messages import MessageId
from generator.model.solved import Case, Solved
from generator.model.steps import Step
from generator.model.values import Structure, Value, items_of, plain

# The messages that the page itself asks a puzzle for. As `page.right` and so on, they can't be
# mistaken for a field or a word of the same name.
PAGE_MESSAGES = ("case", "start", "try", "question", "guess", "right", "works", "position")
# The interface words that values may need.
VALUE_LABELS = {True: "Yes", False: "No", None: "No solution"}
# Those that a cell may need, and a move between cells that has no message of its own.
PLACE_LABEL = "row %(row)s, column %(column)s"
TAP_LABEL = "At %(at)s."
DRAG_LABEL = "From %(source)s to %(to)s."
PARAMETER_NOTE = "The name of a part of the case."
LONGEST_FRACTION = 10**6  # in a table; one with a larger denominator is shown as a decimal
ROUNDED_PLACES = 4


@dataclass(frozen=True)
class PuzzleWords:
    slug: str
    solved: Solved
    words: Words

    @cached_property
    def _data_names(self) -> set[str]:
        vocabulary = self.solved.vocabulary
        names = (*vocabulary.columns, *vocabulary.position_fields, *vocabulary.words)
        return {*names, *self.solved.parameters, *self.solved.cases[0].values}

    def message(self, key: str, count: int = 1) -> str:
        """Returns a message with its placeholders unfilled; empty if no language has it."""
        return self.words.optional(MessageId(self.slug, key), count) or ""

    def key_of(self, name: str) -> str:
        """Returns the key of a page's message: `page.start` if the solver has a `start` too."""
        return f"page.{name}" if name in PAGE_MESSAGES and name in self._data_names else name

    def say(self, name: str, values: Mapping[str, Value]) -> str:
        count = next((value for value in values.values() if type(value) is int), 1)
        return self.fill(self.message(self.key_of(name), count), values)

    def fill(self, text: str, values: Mapping[str, Value]) -> str:
        return self.words.fill(
            text, {name: self.cell(values[name]) for name in placeholders(text) & values.keys()}
        )

    def label(self, name: str) -> str:
        return self.words.text(MessageId(self.slug, name), is_label=True)

    def parameter_key(self, name: str) -> str:
        """Returns the key of a parameter's label. That of a lone whole number may be `n`."""
        return "n" if self.solved.cases[0].n is not None and self.message("n") else name

    def parameter(self, name: str) -> str:
        if self.solved.cases[0].n is None:
            return self.label(name)
        return self.message(self.parameter_key(name)) or name

    def step_template(self, kind: str, *, as_button: bool) -> str:
        """Returns the message for a move or a reply, or else one made of the solver's names."""
        label, caption = self.message(f"{kind}.label"), self.message(f"{kind}.caption")
        own = (label or caption) if as_button else (caption or label)
        if own:
            return own
        names = self.solved.vocabulary.steps[kind]
        if kind in _told_by_cells(self.solved):
            label = self.words.text(MessageId("", DRAG_LABEL if "to" in names else TAP_LABEL))
            return label if "source" in names else label.replace("%(source)s", "%(at)s")
        return self._made_of_names(kind, names)

    def choice_template(self, kind: str) -> str:
        """Returns a move's button beside its cell, where it need not say which cell that is."""
        if kind in _needing_no_name(self.solved):
            return self.step_template(kind, as_button=True)
        names = self.solved.vocabulary.steps[kind]
        touched = ("source", "to") if "source" in names else ("at",)
        others = [name for name in names if name not in (*touched, "cost")]
        return self.message(f"{kind}.label") or self._made_of_names(kind, others)

    def _made_of_names(self, kind: str, names: Sequence[str]) -> str:
        title = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", kind).capitalize()
        fields = ", ".join(f"{self.label(name).lower()} %({name})s" for name in names)
        return f"{title}: {fields}".removesuffix(": ")

    def caption(self, step: Step, case: Case) -> str:
        """Returns a step in words. Its cells are counted from 1, as readers count."""
        values = {**case.named_arguments, **step.fields}
        for name, (row, column) in cells_of(step).items() if self.solved.has_grid else ():
            place = {"row": row + 1, "column": column + 1}
            values = {**place, **values, name: self.fill(self.place_template, place)}
        return self.fill(self.step_template(step.kind, as_button=False), values)

    @property
    def place_template(self) -> str:
        return self.words.text(MessageId("", PLACE_LABEL))

    @cached_property
    def position_template(self) -> str:
        """The message for a position. It is empty where the grid is left to speak for itself."""
        own = self.message(self.key_of("position"))
        if own or self.solved.has_grid:
            return own
        fields = [
            f"{self.label(name)}: %({name})s" for name in self.solved.vocabulary.position_fields
        ]
        return " · ".join(fields) or "%(position)s"

    def position(self, position: Value, case: Case) -> str:
        parts: Mapping[str, Value] = {}
        if isinstance(position, Structure):
            parts = position.fields
        elif isinstance(position, tuple):
            parts = {str(index): item for index, item in enumerate(position)}
        return self.fill(
            self.position_template, {**case.named_arguments, "position": position, **parts}
        )

    def write(self, value: Value, style: str = "", places: int = 0) -> str:
        """Writes a value in this language. `style` may be "decimal" or "percent"."""
        if value is None or isinstance(value, bool):
            return self.message(plain(value)) or self.words.text(MessageId("", VALUE_LABELS[value]))
        if isinstance(value, str):
            return self.message(value) or value
        if isinstance(value, tuple | Structure):
            return self._list(value, lambda item: self.write(item, style, places))
        if not style:
            return self.words.number(value)
        return format_rounded(value, places, self.words.language, percent=style == "percent")

    def cell(self, value: Value) -> str:
        """Writes a value for a table or a caption, with a long fraction as its decimal."""
        if isinstance(value, Fraction) and value.denominator > LONGEST_FRACTION:
            zeros = max(
                0, math.floor(math.log10(value.denominator) - math.log10(abs(value.numerator)))
            )
            return f"≈ {self.write(value, 'decimal', ROUNDED_PLACES + zeros)}"
        if isinstance(value, tuple | Structure):
            return self._list(value, self.cell)
        return "—" if value is None else self.write(value)

    def _list(self, value: tuple[Value, ...] | Structure, write: Callable[[Value], str]) -> str:
        items = items_of(value)
        texts = [f"({write(i)})" if isinstance(i, tuple | Structure) else write(i) for i in items]
        has_commas = any(re.search(r"\d,\d", text) for text in texts)
        # A catalog may translate a list of words as a whole.
        whole = (
            self.message(plain(value, none="")) if any(isinstance(i, str) for i in items) else ""
        )
        return whole or ("; " if has_commas else ", ").join(texts) or "—"


def needed_keys(solved: Solved) -> dict[str, str]:
    """Returns the keys without which a page shows names from Python, each with a note."""
    vocabulary = solved.vocabulary
    keys = dict.fromkeys(vocabulary.columns, "The heading of a column.")
    if solved.cases[0].n is None:
        keys |= dict.fromkeys(solved.parameters, PARAMETER_NOTE)
    if not solved.has_grid:
        keys |= dict.fromkeys(vocabulary.position_fields, "The name of a part of the position.")
    unworded = [kind for kind in vocabulary.moves if kind not in _needing_no_name(solved)]
    for kinds, suffix, use in (
        (unworded, "label", "A move's button"),
        (vocabulary.replies, "caption", "What happens after a move"),
    ):
        for kind in kinds:
            fields = ", ".join(f"%({name})s" for name in vocabulary.steps[kind])
            keys[f"{kind}.{suffix}"] = f"{use}. It may use {fields}." if fields else f"{use}."
    return keys


def _told_by_cells(solved: Solved) -> list[str]:
    """Lists the kinds of move that need no message, as their cells say all that they are."""
    vocabulary = solved.vocabulary
    kinds = vocabulary.cell_moves
    return [kind for kind in kinds if set(vocabulary.steps[kind]) <= set(CELL_FIELDS)]


def _needing_no_name(solved: Solved) -> list[str]:
    """With two kinds of move on a grid, a cell may offer both, and then each shows its name."""
    return _told_by_cells(solved) if len(solved.vocabulary.cell_moves) == 1 else []


def translatable_words(solved: Solved) -> list[str]:
    """Returns the solver's words, but not such as "A" or "3rd", which may need no translation."""
    return [word for word in solved.vocabulary.words if re.search(r"[^\W\d]{3}", word)]
