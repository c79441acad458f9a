"""Gives `{{ name(n) }}` its value from the puzzle's solver."""

import re

from generator.model.problems import suggest
from generator.model.solved import Solved


class UnknownPlaceholder(Exception):
    pass


def value_of(placeholder: re.Match[str], solved: Solved) -> int:
    name, n = placeholder[1], int(placeholder[2])
    names = solved.cases[0].values
    if name not in names:
        raise UnknownPlaceholder(f"unknown placeholder '{name}'; {suggest(name, names)}")
    for case in solved.cases:
        if case.n == n:
            return case.values[name]
    cases = ", ".join(str(case.n) for case in solved.cases)
    raise UnknownPlaceholder(f"{name}({n}) is not among the solver's CASES; use one of {cases}")
