"""Step two: runs each puzzle's solver over its cases. Solvers are trusted code."""

import dataclasses
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from enum import Enum
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any

from generator.model.problems import ContentError, Report, closest, last_frame
from generator.model.site import SOLVERS_FOLDER, Site
from generator.model.solved import Case, Cell, Solved, Step
from generator.system.deadline import Overdue, deadline

MAX_SECONDS = 20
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
        with _blaming(self.path):
            values = {name: self._value(name, n) for name in self.functions}
            return Case(n, values, tuple(map(self._step, islice(self.steps(n), most_steps))))

    def _value(self, name: str, n: int) -> int:
        value = self.functions[name](n)
        if isinstance(value, int) and not isinstance(value, bool):
            return value
        message = f"{name}({n}) returns a {type(value).__name__}; return an int (divide with //)"
        raise ContentError(self.path, _line(self.functions[name]), "solver", message)

    def _step(self, step: object) -> Step:
        if not dataclasses.is_dataclass(step) or isinstance(step, type):
            message = f"trace yields a {type(step).__name__}; yield frozen dataclasses"
            raise ContentError(self.path, _line(self.steps), "solver", message)
        cells = {field.name: _cell(getattr(step, field.name)) for field in dataclasses.fields(step)}
        return Step(type(step).__name__, cells)


def solver_path(root: Path, slug: str) -> Path:
    return root / SOLVERS_FOLDER / f"{slug.replace('-', '_')}.py"


def solver_slugs(root: Path) -> list[str]:
    paths = sorted((root / SOLVERS_FOLDER).glob("[!._#]*.py"))
    return [path.stem.replace("_", "-") for path in paths]


def solve_site(site: Site, report: Report) -> dict[str, Solved | None]:
    """By slug, for each puzzle that has a solver; None where the solver failed."""
    unused = set(solver_slugs(site.root))
    solved: dict[str, Solved | None] = {}
    for puzzle in site.puzzles:
        if (name := puzzle.slug.replace("_", "-")) in unused:
            unused.remove(name)
            solved[puzzle.slug] = None
            with report.catching():
                solved[puzzle.slug] = _solve(load_solver(solver_path(site.root, puzzle.slug)))
    unsolved = [puzzle.slug for puzzle in site.puzzles if puzzle.slug not in solved]
    for name in unused:
        if meant := closest(name, unsolved, cutoff=0.9):
            mend = f"rename it to {solver_path(site.root, meant).name}"
            message = f"no puzzle has this solver's name; if it is for '{meant}', {mend}"
            report.warn(solver_path(site.root, name), 1, "unused-solver", message)
    return solved


def _solve(solver: Solver) -> Solved:
    cases = tuple(solver.case(n, MAX_STEPS + 1) for n in solver.cases)
    for case in cases:
        if len(case.trace) > MAX_STEPS:
            message = f"trace({case.n}) is over the limit of {MAX_STEPS:,} steps; use smaller CASES"
            raise ContentError(solver.path, _line(solver.steps), "solver", message)
    return Solved(solver.function, cases)


def load_solver(path: Path) -> Solver:
    with _blaming(path):
        module = _execute(path)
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


def _execute(path: Path) -> ModuleType:
    """Compiles afresh: an import could pick stale bytecode after a quick save."""
    module = ModuleType(f"cocco_solver_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    exec(compile(path.read_bytes(), str(path), "exec"), module.__dict__)
    return module


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Turns whatever a solver raises into an error at the solver's own line."""
    try:
        with deadline(MAX_SECONDS):
            yield
    except ContentError:
        raise
    except (Exception, SystemExit, Overdue) as error:
        _, line = last_frame(error, [str(path)]) or ("", getattr(error, "lineno", None) or 1)
        if isinstance(error, Overdue):
            message = f"the solver was stopped here after {MAX_SECONDS} s; make it faster"
        else:
            message = f"the solver raised {type(error).__name__}: {error}; mend it at this line"
        raise ContentError(path, line, "solver", message) from error


def _integers(value: object) -> tuple[int, ...]:
    items = tuple(islice(value, MAX_CASES + 1)) if isinstance(value, Iterable) else ()
    return items if all(isinstance(item, int) for item in items) else ()


def _misdefined(path: Path, name: str, wanted: str) -> ContentError:
    lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
    line = next((number for number, text in enumerate(lines, 1) if text.startswith(name)), 1)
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
    return value if isinstance(value, int) else str(value)


def _line(function: object) -> int:
    return int(getattr(getattr(function, "__code__", None), "co_firstlineno", 1))
