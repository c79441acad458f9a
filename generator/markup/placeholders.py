"""`{{ answer(3, 5, 4) }}` and `{{ answer(23) | percent }}` stand for a solver's values."""

import re

from generator.markup.direction import UNSEEN, without_marks
from generator.model.problems import Severity, closest, excerpt, suggest
from generator.model.solved import Solved, use_one_of
from generator.model.values import Value, plain

PLACEHOLDER = re.compile(
    rf"\{{\{{{UNSEEN}(?P<function>[A-Za-z_]\w{{0,60}}){UNSEEN}(?:\((?P<arguments>[^{{}}|\n]{{0,200}})\))?"
    rf"{UNSEEN}(?:\|{UNSEEN}(?P<style>\w{{1,20}})(?:\((?P<places>\d{{1,2}})\))?{UNSEEN})?\}}\}}"
)
STYLES = {"decimal": 4, "percent": 1}  # each with its usual decimal places


class UnknownPlaceholder(Exception):
    def __init__(self, message: str, severity: Severity) -> None:
        super().__init__(message)
        self.severity = severity


def is_placeholder(found: re.Match[str], solved: Solved) -> bool:
    """Other double braces are an author's TeX, or a sample of a template language."""
    return _has_one_number(found) or bool(
        closest(found["function"], solved.cases[0].values, cutoff=0.8)
    )


def _has_one_number(found: re.Match[str]) -> bool:
    typed = without_marks(found["arguments"] or "")
    return not found["style"] and re.fullmatch(r"\s*-?\d{1,20}\s*", typed) is not None


def value_of(found: re.Match[str], solved: Solved) -> Value:
    """A fault is an error only in the form with one number: any other was text in release 0.1.0."""
    severity: Severity = "error" if _has_one_number(found) else "warning"
    name, typed, names = found["function"], found["arguments"], solved.cases[0].values
    if name not in names:
        raise UnknownPlaceholder(f"unknown placeholder '{name}'; {suggest(name, names)}", severity)
    if typed is None:
        example = ", ".join(map(plain, solved.cases[0].arguments.values()))
        raise UnknownPlaceholder(f"{name} needs its brackets, as in {name}({example})", severity)
    if not (case := solved.case_for(without_marks(typed))):
        trouble = f"{name}({excerpt(typed)}) is not among the solver's CASES"
        raise UnknownPlaceholder(f"{trouble}; {use_one_of(solved)}", severity)
    if found["style"] and found["style"] not in STYLES:
        message = f"unknown style '{found['style']}'; {suggest(found['style'], STYLES)}"
        raise UnknownPlaceholder(message, severity)
    return case.values[name]
