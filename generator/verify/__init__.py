"""Proves reference solutions: against their hints, and against the solver's cases."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Literal

from generator.model.challenge import Challenge, challenge_of
from generator.model.documents import Code, Document
from generator.model.problems import Problem, Report, excerpt
from generator.model.site import Puzzle
from generator.model.solved import Solved
from generator.system.workers import Workers, cores
from generator.verify.engine import Engine, Result

SECONDS = 5.0

VerdictName = Literal["pass", "fail", "timeout", "no-solution"]


@dataclass(frozen=True)
class Verdict:
    slug: str
    verdict: VerdictName
    hints: int
    starter_passes: bool
    cases_reached: list[int]  # by each solution, before one took too long
    problems: list[Problem]


def verify_puzzles(
    puzzles: Sequence[Puzzle],
    solved: Mapping[str, Solved | None],
    script: str,
    seconds: float = SECONDS,
) -> Iterator[Verdict]:
    """In the order that they finish."""
    idle: SimpleQueue[Engine] = SimpleQueue()

    def verify(puzzle: Puzzle) -> Verdict:
        engine = idle.get()
        try:
            return _verify(puzzle.source, solved.get(puzzle.slug), engine)
        finally:
            idle.put(engine)

    with contextlib.ExitStack() as stack:
        for _ in range(cores()):
            idle.put(Engine(script, seconds, stack.enter_context(Workers())))
        pool = ThreadPoolExecutor(cores())
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        for future in as_completed([pool.submit(verify, puzzle) for puzzle in puzzles]):
            yield future.result()


def _verify(source: Document, solved: Solved | None, engine: Engine) -> Verdict:
    if not (challenge := challenge_of(source, solved)):
        return Verdict(source.slug, "no-solution", len(source.hints), False, [], [])
    trial = _Trial(source, challenge, engine, Report())
    solutions = [code for code in source.solutions if code.is_javascript]
    outcomes = [trial.against_hints(solution) for solution in solutions]
    passing = [code for code, outcome in zip(solutions, outcomes, strict=True) if outcome == "pass"]
    reached = [trial.against_solver(solution) for solution in passing if challenge.cases]
    verdict: VerdictName = "pass" if solutions else "no-solution"
    if trial.report.failed:
        verdict = "timeout" if "timeout" in outcomes and "fail" not in outcomes else "fail"
    starter_passes = trial.starter_passes()
    problems = trial.report.problems
    return Verdict(source.slug, verdict, len(source.hints), starter_passes, reached, problems)


@dataclass
class _Trial:
    source: Document
    challenge: Challenge
    engine: Engine
    report: Report

    def run(self, code: Code, **test: object) -> Result:
        return self.engine.run({"code": code.text, "hooks": self.challenge.hooks, **test})

    def against_hints(self, solution: Code) -> VerdictName:
        outcome: VerdictName = "pass"
        path, which = self.source.path, f"the solution on line {solution.line}"
        for test in filter(None, (hint.test for hint in self.source.hints)):
            result = self.run(solution, test=test.text)
            if result["status"] == "syntax":
                message = f"the solution is not valid JavaScript ({result['message']}); mend it"
                self.report.error(
                    path, solution.line + result.get("line", 1) - 1, "syntax", message
                )
                return "fail"
            if result["status"] == "timeout":
                message = f"{which} takes over {self.engine.seconds:g} s on this hint; speed it up"
                self.report.error(path, test.line, "solution-timeout", message)
                return "timeout" if outcome == "pass" else outcome
            if result["status"] == "fail":
                message = f"{which} fails this hint ({_reason(result)}); mend one or the other"
                self.report.error(path, test.line, "solution-fails", message)
                outcome = "fail"
        return outcome

    def against_solver(self, solution: Code) -> int:
        """How many cases it reached. A search may well run out of time, and that is no fault."""
        name = self.challenge.function
        for reached, (n, answer) in enumerate(self.challenge.cases):
            result = self.run(solution, call={"name": name, "n": n, "answer": answer})
            if result["status"] == "timeout":
                return reached
            if result["status"] != "pass":
                reason = (
                    f"the solution disagrees with the solver on {name}({n}) ({_reason(result)})"
                )
                message = f"{reason}; mend one or the other"
                self.report.error(self.source.path, solution.line, "solver-disagrees", message)
        return len(self.challenge.cases)

    def starter_passes(self) -> bool:
        starter = self.source.starter
        results = (self.run(starter, test=test) for test in self.challenge.tests if starter)
        if not starter or not all(result["status"] == "pass" for result in results):
            return False
        message = "the starter already passes every hint; add a hint that it fails"
        self.report.warn(self.source.path, starter.line, "starter-passes", message)
        return True


def _reason(result: Result) -> str:
    if "expected" in result:
        return f"expected {excerpt(result['expected'])}, got {excerpt(result['actual'])}"
    return excerpt(result["message"], 120)
