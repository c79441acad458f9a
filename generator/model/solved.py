"""What a solver computes.

A *case* is one choice of its arguments. It has its values, a *trace* of *steps*, and perhaps a
*game*: the *positions* that a reader can reach, with the *moves* between them.
"""

import pickle
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from generator.model.grids import Grid
from generator.model.problems import excerpt
from generator.model.steps import Step
from generator.model.values import Value, case_key, plain
from generator.system.fingerprints import digest

UNKNOWN = "unknown"  # the answer to a live case that is too large to search, and has no hint


@dataclass(frozen=True)
class Game:
    """A case that is played."""

    opening: Mapping[str, object]  # the start, as `play/types.js` describes a view of a position
    graph: str  # as JSON, in the form that `play/graph.js` describes; empty if the game is live
    least: float | None  # the cost of a best win; None if every win is as good
    is_solvable: bool | None  # None if that is not known


@dataclass(frozen=True)
class Play:
    """What a solver's games have in common."""

    asks_answer: bool  # else a win is all that is asked for
    has_answer: bool  # one of the solver's own
    has_coach: bool
    grid_line: int  # where the function that draws them starts; 0 if there is none
    live_files: Mapping[str, str]  # the texts that a live game publishes, the solver's first


@dataclass(frozen=True)
class Case:
    arguments: Mapping[str, Value]  # by parameter
    values: Mapping[str, Value]  # "answer", then the solver's VALUES
    trace: tuple[Step, ...]
    positions: tuple[Value, ...] = ()  # with rules: the first, then the one after each step
    game: Game | None = None
    halfway: tuple[int, ...] = ()  # the steps, from 1, that have no position until their reply
    grids: tuple[Grid, ...] = ()  # one for each of its positions, if the solver draws them

    @property
    def answer(self) -> Value:
        return self.values["answer"]

    @property
    def key(self) -> str:
        return case_key(plain(tuple(self.arguments.values())))

    @property
    def n(self) -> int | None:
        """Its argument, if the case is one whole number."""
        first = next(iter(self.arguments.values()), None)
        return first if type(first) is int and len(self.arguments) == 1 else None

    @property
    def named_arguments(self) -> dict[str, Value]:
        """The values that prose and messages may name: each parameter, and `n`."""
        return dict(self.arguments) if self.n is None else {"n": self.n, **self.arguments}


@dataclass(frozen=True)
class Vocabulary:
    """The names and words that a solver's pages show, and so may need messages for."""

    columns: tuple[str, ...]  # the fields of its own trace
    steps: Mapping[str, tuple[str, ...]]  # each kind of step, move or reply, with its fields
    classes: tuple[str, ...]  # all of the solver's dataclasses, shown today or not
    moves: tuple[str, ...]
    cell_moves: tuple[str, ...]  # those of them that are made on the grid
    replies: tuple[str, ...]
    position_fields: tuple[str, ...]
    words: tuple[str, ...]
    looks: tuple[str, ...]


@dataclass(frozen=True)
class Solved:
    """All that a solver gives to its puzzle's pages."""

    function: str  # the coding challenge's, or empty
    cases: tuple[Case, ...]
    vocabulary: Vocabulary
    choices: tuple[str, ...] = ()  # more words to offer as the answer
    is_searched: bool = False  # its traces are made of moves
    play: Play | None = None
    stand_ins: tuple[tuple[str, str], ...] = ()  # a case's key, and that of the one in its place

    @property
    def has_grid(self) -> bool:
        return bool(self.play and self.play.grid_line)

    @property
    def live_files(self) -> Mapping[str, str]:
        return self.play.live_files if self.play else {}

    @property
    def parameters(self) -> list[str]:
        return list(self.cases[0].arguments)

    def case_for(self, typed: str) -> Case | None:
        key = case_key(typed)
        return self._cases_by_key.get(dict(self.stand_ins).get(key, key))

    @cached_property
    def _cases_by_key(self) -> dict[str, Case]:
        return {case.key: case for case in reversed(self.cases)}

    def story_case(self, typed: str) -> Case:
        """Returns the case that the story tells, given the `case` of its front matter."""
        return self.case_for(typed) or self.case_for(self.cases[0].key) or self.cases[0]

    def retold(self, story: Case, other: Case) -> "Solved":
        """Returns these cases with `other` wherever a file names the story's."""
        return replace(self, stand_ins=((story.key, other.key),))

    @cached_property
    def fingerprint(self) -> str:
        parts = self.function, self.cases, self.vocabulary, self.choices, self.is_searched
        return digest(pickle.dumps((parts, self.play, self.stand_ins)))  # JSON refuses huge numbers


class SolverRun(NamedTuple):
    solved: Solved
    files_read: dict[str, str] | None  # each one's state; None if the cases may depend on more


def case_as_json(case: Case) -> dict[str, object]:
    """Returns a case's published form. Values are strings, as JSON readers round big numbers."""
    values = {name: plain(value) for name, value in case.values.items()}
    trace = [
        {"kind": step.kind, "fields": {name: plain(v, none="") for name, v in step.fields.items()}}
        for step in case.trace
    ]
    arguments = {name: plain(value) for name, value in case.arguments.items()}
    which: dict[str, object] = {"case": arguments} if case.n is None else {"n": case.n}
    return {**which, "answer": values.pop("answer"), "values": values, "trace": trace}


def use_one_of(solved: Solved) -> str:
    """Returns the mend for a case that the solver lacks."""
    if not solved.parameters:
        return "it takes no argument"
    typed = [", ".join(map(plain, case.arguments.values())) for case in solved.cases]
    listed = ", ".join(typed) if len(solved.parameters) == 1 else "; ".join(typed)
    return f"use one of {excerpt(listed, 100)}"
