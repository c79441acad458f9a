"""Proves reference solutions: against their hints, and against the solver's cases."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Literal, get_args

from generator.model.challenge import challenges_of
from generator.model.documents import JAVASCRIPT, LANGUAGE_NAMES, Code, Document
from generator.model.problems import Problem, Report, excerpt
from generator.model.site import Puzzle
from generator.model.solved import Solved
from generator.system.workers import cores
from generator.verify.engine import Engine
from generator.verify.trial import Trial

SECONDS = 5.0

VerdictName = Literal["fail", "timeout", "pass", "not-run", "no-solution"]  # the first that holds


@dataclass(frozen=True)
class Verdict:
    slug: str
    verdict: VerdictName
    hints: int
    starter_passes: bool
    cases_reached: list[int]  # by each solution, before one took too long
    problems: list[Problem]
    languages: dict[str, VerdictName]

    @property
    def has_fault(self) -> bool:
        return self.starter_passes or self.verdict in ("fail", "timeout")


def verify_puzzles(
    puzzles: Sequence[Puzzle],
    solved: Mapping[str, Solved | None],
    script: str,
    seconds: float = SECONDS,
) -> Iterator[Verdict]:
    """Verifies the puzzles on all cores, and yields their verdicts as they finish."""
    idle: SimpleQueue[Engine] = SimpleQueue()

    def verify(puzzle: Puzzle) -> Verdict:
        engine = idle.get()
        try:
            return _verify(puzzle.source, solved.get(puzzle.slug), engine)
        finally:
            idle.put(engine)

    with contextlib.ExitStack() as stack:
        for _ in range(cores()):
            idle.put(stack.enter_context(Engine(script, seconds)))
        pool = ThreadPoolExecutor(cores())
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        for future in as_completed([pool.submit(verify, puzzle) for puzzle in puzzles]):
            yield future.result()


def _verify(source: Document, solved: Solved | None, engine: Engine) -> Verdict:
    report = Report()
    trials = {c.language: Trial(source, c, engine, report) for c in challenges_of(source, solved)}
    outcomes: dict[str, list[VerdictName]] = {language: [] for language in trials}
    reached = []
    for solution in source.code.solutions:
        outcome: VerdictName = "not-run"
        if trial := trials.get(solution.language):
            outcome = trial.against_hints(solution)
            if outcome == "pass" and trial.challenge.cases:
                outcome, count = trial.against_solver(solution)
                reached.append(count)
        elif solution.language == JAVASCRIPT and not source.code.hints:
            continue  # it is only there to be read
        else:
            report.warn(source.path, solution.line, "not-run", _why_not_run(solution))
        outcomes.setdefault(solution.language, []).append(outcome)
    languages = {language: _worst(found) for language, found in outcomes.items()}
    passing_starters = [trial for trial in trials.values() if trial.starter_passes()]
    return Verdict(
        slug=source.slug,
        verdict=_worst(languages.values()),
        hints=len(source.code.hints),
        starter_passes=bool(passing_starters),
        cases_reached=reached,
        problems=report.problems,
        languages=languages,
    )


def _worst(verdicts: Iterable[VerdictName]) -> VerdictName:
    return min(verdicts, key=get_args(VerdictName).index, default="no-solution")


def _why_not_run(solution: Code) -> str:
    if name := LANGUAGE_NAMES.get(solution.language):
        return f"this solution was not run: no hint tests {name} code; add such tests to prove it"
    trouble = f"this solution was not run: Cocco can't run '{excerpt(solution.language)}'"
    return f"{trouble}; only JavaScript and Python can be proved"
