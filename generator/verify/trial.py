"""Runs a puzzle's code in one language, and says what is wrong with it."""

from dataclasses import dataclass
from typing import Literal

from generator.model.challenge import Challenge
from generator.model.documents import JAVASCRIPT, LANGUAGE_NAMES, Code, Document
from generator.model.problems import Report, excerpt
from generator.verify.engine import Engine, Result

Outcome = Literal["pass", "fail", "timeout"]
CAUSES = {
    "crash": "it ran out of memory, or crashed the engine",
    "input": "it calls input(), and no one is there to answer",
}


@dataclass
class Trial:
    source: Document
    challenge: Challenge
    engine: Engine
    report: Report

    def against_hints(self, solution: Code) -> Outcome:
        outcome: Outcome = "pass"
        path, which = self.source.path, f"the solution on line {solution.line}"
        for index, test in self._tests:
            result = self._run_test(solution, index)
            if result["status"] == "syntax":
                name = LANGUAGE_NAMES[solution.language]
                message = f"the solution is not valid {name} ({result['message']}); mend it"
                self.report.error(path, _line(solution, result), "syntax", message)
                return "fail"
            if result["status"] == "timeout":
                message = f"{which} takes over {self.engine.seconds:g} s on this hint; speed it up"
                self.report.error(path, test.line, "solution-timeout", message)
                return "timeout" if outcome == "pass" else outcome
            if result["status"] == "fail":
                reason = _reason(solution, result)
                message = f"{which} fails this hint ({reason}); mend one or the other"
                self.report.error(path, test.line, "solution-fails", message)
                outcome = "fail"
        return outcome

    def against_solver(self, solution: Code) -> tuple[Outcome, int]:
        """Runs the cases; returns the outcome and how many it reached. A timeout is no fault."""
        outcome: Outcome = "pass"
        name = self.challenge.function
        for reached, (n, answer) in enumerate(self.challenge.cases):
            result = self._run(solution, call={"name": name, "n": n, "answer": answer})
            if result["status"] == "timeout":
                return outcome, reached
            if result["status"] != "pass":
                trouble = f"the solution disagrees with the solver on {name}({n})"
                message = f"{trouble} ({_reason(solution, result)}); mend one or the other"
                self.report.error(self.source.path, solution.line, "solver-disagrees", message)
                outcome = "fail"
        return outcome, len(self.challenge.cases)

    def starter_passes(self) -> bool:
        if not (starter := self.source.code.starters.get(self.challenge.language)):
            return False
        if any(self._run_test(starter, index)["status"] != "pass" for index, _ in self._tests):
            return False
        message = "the starter already passes every hint; add a hint that it fails"
        self.report.warn(self.source.path, starter.line, "starter-passes", message)
        return True

    @property
    def _tests(self) -> list[tuple[int, Code]]:
        tests = (hint.tests.get(self.challenge.language) for hint in self.source.code.hints)
        return [(index, test) for index, test in enumerate(tests) if test]

    def _run_test(self, code: Code, index: int) -> Result:
        challenge = self.challenge
        language = JAVASCRIPT if index in challenge.scripted else challenge.language
        return self._run(code, test=challenge.tests[index], testLanguage=language)

    def _run(self, code: Code, **check: object) -> Result:
        shared = {
            key: vars(self.challenge)[key] for key in ("language", "hooks", "asked", "around")
        }
        return self.engine.run({"code": code.text, **shared, **check})


def _line(solution: Code, result: Result) -> int:
    return solution.line + (result.get("line") or 1) - 1


def _reason(solution: Code, result: Result) -> str:
    if difference := result.get("difference"):
        expected, actual = (difference["common"] + difference[k] for k in ("expected", "actual"))
        where = f"at {difference['path']}, " if difference["path"] else ""
        return f"{where}expected {expected or 'nothing'}, got {actual or 'nothing'}"
    if "expected" in result:
        return f"expected {excerpt(result['expected'])}, got {excerpt(result['actual'])}"
    if condition := result.get("condition"):
        return f"{excerpt(condition, 120)} is false"
    said = CAUSES.get(result.get("cause", "")) or result.get("message") or "an assertion is false"
    where = f", on line {_line(solution, result)}" if result.get("line") else ""
    return excerpt(said, 120) + where
