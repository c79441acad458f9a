"""`{{ answer(3, 5, 4) }}` and `{{ answer(23) | percent }}` stand for a solver's values.

A parameter's name, as in `{{ n }}`, stands for that part of the story's case.
"""

import re

from generator.markup.direction import UNSEEN, without_marks
from generator.model.answers import Computed
from generator.model.documents import Document
from generator.model.problems import ContentError, closest, excerpt, suggest
from generator.model.questions import WrittenAnswer
from generator.model.solved import UNKNOWN, Case, Solved, use_one_of
from generator.model.values import Value, plain

PLACEHOLDER = re.compile(
    rf"\{{\{{{UNSEEN}(?P<function>[A-Za-z_]\w{{0,60}}){UNSEEN}(?:\((?P<arguments>[^{{}}|\n]{{0,200}})\))?"
    rf"{UNSEEN}(?:\|{UNSEEN}(?P<style>\w{{1,20}})(?:\((?P<places>\d{{1,2}})\))?{UNSEEN})?\}}\}}"
)
STYLES = {"decimal": 4, "percent": 1}  # each with its usual decimal places
TEX_GROUP = re.compile(r"(?:[_^}]|\\[A-Za-z]++)\{\{\w++\}\}\Z")  # as in x^{{n}}


class UnknownPlaceholder(Exception):
    pass


def is_placeholder(found: re.Match[str], solved: Solved) -> bool:
    """Tells whether it names a value or a case. Other double braces are TeX, or sample code."""
    name, first = found["function"], solved.cases[0]
    if found["arguments"] is None and closest(name, first.named_arguments, cutoff=0.8):
        return not is_tex_group(found)
    names_a_case = without_marks(found["arguments"] or "").strip() and case_of(found, solved)
    return bool(names_a_case or closest(name, first.values, cutoff=0.8))


def case_of(found: re.Match[str], solved: Solved) -> Case | None:
    """Returns the case in a placeholder's brackets, if it has those and the solver that case."""
    typed = found["arguments"]
    return None if typed is None else solved.case_for(without_marks(typed))


def is_tex_group(found: re.Match[str]) -> bool:
    """Tells whether its braces only group a letter for the TeX command before them."""
    return TEX_GROUP.search(found.string, max(0, found.start() - 30), found.end()) is not None


def value_of(found: re.Match[str], solved: Solved, story: Case) -> Value:
    """Returns the value that a placeholder stands for, or raises `UnknownPlaceholder`."""
    name, typed, parameters = found["function"], found["arguments"], story.named_arguments
    if found["style"] and found["style"] not in STYLES:
        message = f"unknown style '{found['style']}'; {suggest(found['style'], STYLES)}"
        raise UnknownPlaceholder(message)
    if typed is None and name in parameters:
        return parameters[name]
    if name not in story.values:
        known = [*story.values, *(parameters if typed is None else ())]
        raise UnknownPlaceholder(f"unknown placeholder '{name}'; {suggest(name, known)}")
    if typed is None:
        example = ", ".join(map(plain, story.arguments.values()))
        raise UnknownPlaceholder(f"{name} needs its brackets, as in {name}({example})")
    if not (case := case_of(found, solved)):
        trouble = f"{name}({excerpt(typed)}) is not among the solver's CASES"
        raise UnknownPlaceholder(f"{trouble}; {use_one_of(solved)}")
    if solved.play and not solved.play.has_answer and case.values[name] == UNKNOWN:
        mend = 'define answer in the solver, or a "hint" that wins'
        raise UnknownPlaceholder(f"this game is too large for Cocco to find its answer; {mend}")
    return case.values[name]


def computed_value(written: WrittenAnswer, source: Document, solved: Solved | None) -> Value:
    """Returns the value of an answer that is a placeholder, or raises an error at its line."""
    assert isinstance(written.answer, Computed)
    found = PLACEHOLDER.match(written.answer.placeholder)
    try:
        if not (solved and found):
            raise UnknownPlaceholder("this puzzle has no solver to work it out; write the answer")
        return value_of(found, solved, solved.story_case(source.meta("case")))
    except UnknownPlaceholder as error:
        raise ContentError(source.path, written.passage.line, "placeholder", str(error)) from None
