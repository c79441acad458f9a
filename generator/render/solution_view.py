"""A solver's cases, as tables for the page and as data for scripts and for download."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from generator.i18n.words import Words
from generator.model.messages import MessageId
from generator.model.solved import Case, Cell, Solved


@dataclass(frozen=True)
class Table:
    title: str
    columns: list[str]
    rows: list[tuple[int, list[str]]] = field(default_factory=list)  # each with its step, or its n


@dataclass(frozen=True)
class Trace:
    n: int
    title: str
    tables: list[Table]


@dataclass(frozen=True)
class SolutionView:
    slug: str
    solved: Solved
    words: Words
    featured: str  # the n that the page opens with, if the author chose one

    def say(self, key: str, **values: int) -> str:
        """One of the puzzle's optional messages, or nothing."""
        text = self.words.optional(MessageId(self.slug, key), values.get("n", 1))
        return self.words.fill(text or "", values)

    @property
    def answers(self) -> Table:
        """A value other than the answer has a column only if it has a label."""
        names = [n for n in self.solved.cases[0].values if n == "answer" or self.say(n)]
        table = Table("", [self.say(name) for name in ("n", *names)])
        for case in self.solved.cases:
            cells = [case.n, *(case.values[name] for name in names)]
            table.rows.append((case.n, [self.words.number(cell) for cell in cells]))
        return table

    @property
    def traces(self) -> list[Trace]:
        return [
            Trace(case.n, self.say("case", n=case.n) or f"n = {case.n}", self._tables(case))
            for case in self.solved.cases
        ]

    def _tables(self, case: Case) -> list[Table]:
        """Steps with the same fields share a table."""
        tables: dict[tuple[str, ...], Table] = {}
        for number, step in enumerate(case.trace, 1):
            names = tuple(step.fields)
            if names not in tables:
                tables[names] = Table(self.say(f"{step.kind}.title"), self._labels(names))
            cells = list(step.fields.values())
            tables[names].rows.append((number, [self._cell(cell) for cell in cells]))
        return list(tables.values())

    def _labels(self, names: Iterable[str]) -> list[str]:
        return [self.words.text(MessageId(self.slug, name), is_label=True) for name in names]

    def _cell(self, cell: Cell) -> str:
        return self.words.number(cell) if isinstance(cell, int) else self.say(cell) or cell
