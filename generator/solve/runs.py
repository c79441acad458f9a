"""The two things that a solver is asked: all of its cases, or one that the user names."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path

from generator.model.problems import ContentError, UsageError, excerpt
from generator.model.solved import Case, SolverRun
from generator.model.steps import Step
from generator.model.values import case_key, leaves, plain
from generator.solve.conversion import Arguments, as_value, key_of
from generator.solve.files_read import FilesRead
from generator.solve.hosting import error_of, hosting, located
from generator.solve.interface import Interface
from generator.solve.live_trial import try_live_rules
from generator.solve.purity import is_pure
from generator.solve.solver import load_solver
from generator.system.workers import Stopped, Workers

MAX_TRACE_BITS = 3_000_000  # about a million digits


def solve_all_cases(paths: Sequence[Path]) -> list[SolverRun | ContentError]:
    with Workers(fresh=True) as workers:
        runs = zip(paths, workers.map(_all_cases, paths), strict=True)
        return [error_of(run, path) if isinstance(run, Stopped) else run for path, run in runs]


def solve_one_case(path: Path, typed: Sequence[str], most_steps: int) -> tuple[Case, bool]:
    """Solves the typed case, and returns it with whether its trace was cut short."""
    with Workers(fresh=True) as workers:
        run = workers.run(partial(_one_case, typed=typed, most_steps=most_steps), path)
    if isinstance(run, Stopped):
        raise error_of(run, path)
    return run


def _all_cases(path: Path) -> SolverRun | ContentError:
    with hosting(path):
        inputs = FilesRead()
        try:
            solver = load_solver(path)
            solved = solver.all_cases()
            if solved.play and solver.interface.play.is_live:
                files = try_live_rules(solver.interface, solved)
                solved = replace(solved, play=replace(solved.play, live_files=files))
        except ContentError as error:
            return error
        states = dict(inputs.states)
        is_cacheable = inputs.is_complete and is_pure(located(path), states)
        return SolverRun(solved, states if is_cacheable else None)


def _one_case(path: Path, typed: Sequence[str], most_steps: int) -> tuple[Case, bool]:
    with hosting(path):
        solver = load_solver(path)
        return _shortened(
            solver.case(_arguments(typed, solver.interface), most_steps + 1), most_steps
        )


def _arguments(typed: Sequence[str], interface: Interface) -> Arguments:
    for case in interface.cases:
        if key_of(case) == case_key(" ".join(typed)) and len(typed) >= len(case):
            return case
    names, example = interface.parameters, interface.cases[0]
    if len(typed) != len(names):
        wanted = (
            f"{' '.join(names)}, such as {plain(as_value(example))}" if names else "no argument"
        )
        raise UsageError(f"this solver takes {wanted}")
    return tuple(
        _argument(*each, interface.limits) for each in zip(names, typed, example, strict=True)
    )


def _argument(name: str, text: str, example: object, limits: Sequence[int]) -> object:
    """Reads a typed argument as the type that the first case has in its place."""
    if type(example) is str:
        return text
    if isinstance(example, Fraction | float):
        with contextlib.suppress(ValueError, ZeroDivisionError):
            return type(example)(Fraction(text))
        raise UsageError(f"{name} must be a number such as 1/2 or 0.5, not '{excerpt(text)}'")
    if type(example) is not int:
        raise UsageError(f"{name} must be as in one of the solver's CASES")
    bounds = f" from {limits[0]:,} to {limits[1]:,}" if limits else ""
    if not re.fullmatch(r"[+-]?[0-9]+", text):
        raise UsageError(f"{name} must be a whole number{bounds}, not '{excerpt(text)}'")
    if len(text) > 4_000 or (limits and not limits[0] <= int(text) <= limits[1]):
        mend = f"choose{bounds or ' a smaller one'}"
        raise UsageError(f"{name} = {excerpt(text)} is outside this solver's limits; {mend}")
    return int(text)


def _shortened(case: Case, most_steps: int) -> tuple[Case, bool]:
    steps: list[Step] = []
    bits = 0
    for step in case.trace[:most_steps]:
        for number in leaves(tuple(step.fields.values())):
            if isinstance(number, int | Fraction):
                bits += number.numerator.bit_length() + number.denominator.bit_length() - 1
        if bits > MAX_TRACE_BITS:
            break
        steps.append(step)
    return replace(case, trace=tuple(steps)), len(steps) < len(case.trace)
