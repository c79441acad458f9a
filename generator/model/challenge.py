"""A puzzle's coding challenge, as the script that runs hints takes it, in a browser or in V8."""

import json
from dataclasses import dataclass

from generator.model.documents import Document
from generator.model.solved import Solved
from generator.model.values import Value, encoded, plain


@dataclass(frozen=True)
class Challenge:
    starter: str
    hooks: dict[str, str]
    tests: list[str]
    # The second round: the function that the solver names, and each case's arguments and answer.
    function: str
    cases: list[tuple[str, object]]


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
        cases=[
            (_javascript(tuple(case.arguments.values()))[1:-1], encoded(case.answer))
            for case in cases
        ],
    )


def _javascript(value: Value) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_javascript, value))}]"
    return json.dumps(value) if value is None or isinstance(value, str | bool) else plain(value)
