"""What a solver computes: a *case* for each n, with its values and its *trace* of *steps*."""

import decimal
import pickle
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.system.fingerprints import digest

Cell = int | str


@dataclass(frozen=True)
class Step:
    kind: str  # the name of the solver's dataclass
    fields: Mapping[str, Cell]


@dataclass(frozen=True)
class Case:
    n: int
    values: Mapping[str, int]  # "answer", then the solver's VALUES
    trace: tuple[Step, ...]

    @property
    def answer(self) -> int:
        return self.values["answer"]


@dataclass(frozen=True)
class Solved:
    """All that a solver gives to its puzzle's pages."""

    function: str  # the coding challenge's, or empty
    cases: tuple[Case, ...]

    @cached_property
    def field_names(self) -> list[str]:
        steps = (step for case in self.cases for step in case.trace)
        return list(dict.fromkeys(name for step in steps for name in step.fields))

    @cached_property
    def fingerprint(self) -> str:
        return digest(pickle.dumps((self.function, self.cases)))  # JSON refuses huge numbers


def case_as_json(case: Case) -> dict[str, object]:
    """Numbers are strings, because JSON readers round big ones."""
    values = {name: plain_digits(value) for name, value in case.values.items()}
    trace = [
        {"kind": step.kind, "fields": {name: _text(cell) for name, cell in step.fields.items()}}
        for step in case.trace
    ]
    return {"n": case.n, "answer": values.pop("answer"), "values": values, "trace": trace}


def _text(cell: Cell) -> str:
    return plain_digits(cell) if isinstance(cell, int) else cell


def plain_digits(number: int) -> str:
    """`str(number)`, without Python's limit of 4,300 digits."""
    return str(decimal.Decimal(number))
