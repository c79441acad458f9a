"""A solver's module, checked against the interface. This runs in the solver's own process."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Set
from enum import Enum
from itertools import islice
from pathlib import Path
from typing import Any

from generator.model.problems import ContentError, excerpt
from generator.model.solved import Case, Cell, Solved, Step
from generator.solve.hosting import execute, located, solver_at_work
from generator.system.limits import Place, now_at

MAX_CASES = 200
MAX_STEPS = 5_000
REQUIRED = ("CASES", "LIMITS", "answer", "trace")


@dataclasses.dataclass(frozen=True)
class Solver:
    path: Path
    cases: tuple[int, ...]
    least: int
    greatest: int
    function: str
    functions: Mapping[str, Callable[[int], object]]  # "answer", then the module's VALUES
    steps: Callable[[int], Iterable[object]]

    def case(self, n: int, most_steps: int) -> Case:
        """The trace is cut after `most_steps`, so an endless one costs nothing."""
        with solver_at_work(self.path):
            values = {name: self._value(name, n) for name in self.functions}
            self._announce(f"trace({n})", self.steps)
            return Case(n, values, tuple(map(self._step, islice(self.steps(n), most_steps))))

    def all_cases(self) -> Solved:
        cases = []
        for n in self.cases:
            cases.append(case := self.case(n, MAX_STEPS + 1))
            if len(case.trace) > MAX_STEPS:
                message = f"trace({n}) is over the limit of {MAX_STEPS:,} steps; use smaller CASES"
                raise ContentError(self.path, _line(self.steps), "solver", message)
        return Solved(self.function, tuple(cases))

    def _announce(self, call: str, function: object) -> None:
        now_at(Place(str(self.path), _line(function), excerpt(call)))

    def _value(self, name: str, n: int) -> int:
        self._announce(f"{name}({n})", self.functions[name])
        value = self.functions[name](n)
        if isinstance(value, int) and not isinstance(value, bool):
            return int(value)
        message = f"{name}({n}) returns a {type(value).__name__}; return an int (divide with //)"
        raise ContentError(self.path, _line(self.functions[name]), "solver", message)

    def _step(self, step: object) -> Step:
        if not dataclasses.is_dataclass(step) or isinstance(step, type):
            message = f"trace yields a {type(step).__name__}; yield frozen dataclasses"
            raise ContentError(self.path, _line(self.steps), "solver", message)
        cells = {field.name: _cell(getattr(step, field.name)) for field in dataclasses.fields(step)}
        return Step(type(step).__name__, cells)


def load_solver(path: Path) -> Solver:
    with solver_at_work(path):
        module = execute(path)
        if missing := [name for name in REQUIRED if not hasattr(module, name)]:
            message = f"the solver lacks {' and '.join(missing)}; define {', '.join(REQUIRED)}"
            raise ContentError(path, 1, "solver", message)
        limits = _integers(module.LIMITS)
        if len(limits) != 2:
            raise _misdefined(path, "LIMITS", "the least and the greatest n, such as (1, 1000)")
        cases = tuple(dict.fromkeys(_integers(module.CASES)))
        if (
            not 0 < len(cases) <= MAX_CASES
            or not limits[0] <= min(cases) <= max(cases) <= limits[1]
        ):
            raise _misdefined(path, "CASES", f"1 to {MAX_CASES} whole numbers within LIMITS")
        values = getattr(module, "VALUES", {})
        if not isinstance(values, Mapping) or not all(map(callable, values.values())):
            raise _misdefined(path, "VALUES", 'functions of n by name, such as {"half": half}')
        function = getattr(module, "FUNCTION", "")
        if not isinstance(function, str) or not (function.replace("$", "_") or "_").isidentifier():
            raise _misdefined(path, "FUNCTION", 'a function\'s name, such as "countMoves"')
        functions = {"answer": module.answer, **values}
        return Solver(path, cases, limits[0], limits[1], function, functions, module.trace)


def _integers(value: object) -> tuple[int, ...]:
    items = tuple(islice(value, MAX_CASES + 1)) if isinstance(value, Iterable) else ()
    return tuple(map(int, items)) if all(isinstance(item, int) for item in items) else ()


def _misdefined(path: Path, name: str, wanted: str) -> ContentError:
    lines = enumerate(located(path).read_bytes().splitlines(), 1)
    line = next((number for number, text in lines if text.startswith(name.encode())), 1)
    return ContentError(path, line, "solver", f"{name} is not valid; set it to {wanted}")


def _cell(value: Any) -> Cell:
    if isinstance(value, Enum):
        return _cell(value.value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple | list | Set):
        items = [_cell(item) for item in value]
        if isinstance(value, Set):  # its order differs from run to run
            items.sort(key=lambda item: (isinstance(item, str), item))
        return " ".join(map(str, items))
    if value is None:
        return ""
    return int(value) if isinstance(value, int) else _encodable(str(value))


def _line(function: object) -> int:
    return int(getattr(getattr(function, "__code__", None), "co_firstlineno", 1))


def _encodable(text: str) -> str:
    """Half of a surrogate pair can go in no page; here the error still falls on the solver."""
    return text.encode().decode()
