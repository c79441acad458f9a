"""`{{ answer(3, 5, 4) }}` and `{{ answer(23) | percent }}` stand for a solver's values."""

import re

from generator.markup.direction import UNSEEN, without_marks
from generator.model.problems import closest, excerpt, suggest
from generator.model.solved import Solved, use_one_of
from generator.model.values import Value, plain

PLACEHOLDER = re.compile(
    rf"\{{\{{{UNSEEN}(?P<function>[A-Za-z_]\w{{0,60}}){UNSEEN}(?:\((?P<arguments>[^{{}}|\n]{{0,200}})\))?"
    rf"{UNSEEN}(?:\|{UNSEEN}(?P<style>\w{{1,20}})(?:\((?P<places>\d{{1,2}})\))?{UNSEEN})?\}}\}}"
)
STYLES = {"decimal": 4, "percent": 1}  # each with its usual decimal places


class UnknownPlaceholder(Exception):
    pass


def is_placeholder(found: re.Match[str], solved: Solved) -> bool:
    """Tells whether it names a value or a case. Other double braces are TeX, or sample code."""
    arguments = without_marks(found["arguments"] or "").strip()
    names_a_case = arguments and solved.case_for(arguments)
    return bool(names_a_case or closest(found["function"], solved.cases[0].values, cutoff=0.8))


def value_of(found: re.Match[str], solved: Solved) -> Value:
    """Returns the value that a placeholder stands for, or raises `UnknownPlaceholder`."""
    name, typed, names = found["function"], found["arguments"], solved.cases[0].values
    if name not in names:
        raise UnknownPlaceholder(f"unknown placeholder '{name}'; {suggest(name, names)}")
    if typed is None:
        example = ", ".join(map(plain, solved.cases[0].arguments.values()))
        raise UnknownPlaceholder(f"{name} needs its brackets, as in {name}({example})")
    if not (case := solved.case_for(without_marks(typed))):
        trouble = f"{name}({excerpt(typed)}) is not among the solver's CASES"
        raise UnknownPlaceholder(f"{trouble}; {use_one_of(solved)}")
    if found["style"] and found["style"] not in STYLES:
        message = f"unknown style '{found['style']}'; {suggest(found['style'], STYLES)}"
        raise UnknownPlaceholder(message)
    return case.values[name]
