"""The two things that a solver is asked: all of its cases, or one that the user names."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.model.problems import ContentError, UsageError, excerpt
from generator.model.solved import Case, Solved, Step
from generator.solve.hosting import error_of, hosting
from generator.solve.solver import Solver, load_solver
from generator.system.inputs import InputLog
from generator.system.workers import Stopped, Workers

MAX_TRACE_BITS = 3_000_000  # about a million digits

# The cases, and the state of each file that they came from, or None if that can't be known.
SolverRun = tuple[Solved, dict[str, str] | None]


def solve_all_cases(paths: Sequence[Path]) -> list[SolverRun | ContentError]:
    with Workers(fresh=True) as workers:
        runs = zip(paths, workers.map(_all_cases, paths), strict=True)
        return [error_of(run, path) if isinstance(run, Stopped) else run for path, run in runs]


def solve_one_case(path: Path, typed: str, most_steps: int) -> tuple[Case, bool]:
    """The case, and whether its trace was cut short."""
    with Workers(fresh=True) as workers:
        run = workers.run(partial(_one_case, typed=typed, most_steps=most_steps), path)
    if isinstance(run, Stopped):
        raise error_of(run, path)
    return run


def _all_cases(path: Path) -> SolverRun | ContentError:
    with hosting(path):
        inputs = InputLog()
        try:
            solved = load_solver(path).all_cases()
        except ContentError as error:
            return error
        return solved, dict(inputs.states) if inputs.is_complete else None


def _one_case(path: Path, typed: str, most_steps: int) -> tuple[Case, bool]:
    with hosting(path):
        solver = load_solver(path)
        return _shortened(solver.case(_case_number(typed, solver), most_steps + 1), most_steps)


def _case_number(text: str, solver: Solver) -> int:
    limits = f"from {solver.least:,} to {solver.greatest:,}"
    if not re.fullmatch(r"[+-]?[0-9]+", text):
        raise UsageError(f"n must be a whole number {limits}, not '{excerpt(text)}'")
    if len(text) > 4_000 or not solver.least <= int(text) <= solver.greatest:
        raise UsageError(f"n = {excerpt(text)} is outside this solver's limits; choose {limits}")
    return int(text)


def _shortened(case: Case, most_steps: int) -> tuple[Case, bool]:
    steps: list[Step] = []
    bits = 0
    for step in case.trace[:most_steps]:
        bits += sum(cell.bit_length() for cell in step.fields.values() if isinstance(cell, int))
        if bits > MAX_TRACE_BITS:
            break
        steps.append(step)
    return replace(case, trace=tuple(steps)), len(steps) < len(case.trace)
