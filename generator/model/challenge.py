"""A puzzle's coding challenge, as the script that runs hints takes it, in a browser or in V8."""

from dataclasses import dataclass

from generator.model.documents import Document
from generator.model.solved import Solved, plain_digits


@dataclass(frozen=True)
class Challenge:
    starter: str
    hooks: dict[str, str]
    tests: list[str]
    # The second round: the function that the solver names, and each case's n and answer.
    function: str
    cases: list[tuple[int, str]]


def challenge_of(source: Document, solved: Solved | None) -> Challenge | None:
    """None if there is nothing to run: no hints, or code that is not JavaScript."""
    tests = [hint.test for hint in source.hints if hint.test]
    if not tests or not all(code.is_javascript for code in [*tests, source.starter] if code):
        return None
    function = solved.function if solved else ""
    cases = solved.cases if solved and function else ()
    return Challenge(
        starter=source.starter.text if source.starter else "",
        hooks={name: code.text for name, code in source.hooks.items()},
        tests=[test.text for test in tests],
        function=function,
        cases=[(case.n, plain_digits(case.answer)) for case in cases],
    )
