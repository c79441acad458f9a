"""Checks that each question of a puzzle's source says what is right."""

from collections.abc import Iterable, Iterator

from generator.markup.blocks import fences
from generator.model.answers import Grid, Unreadable
from generator.model.documents import Document
from generator.model.problems import Report, excerpt
from generator.model.questions import Question
from generator.model.sections import is_searched

Trouble = tuple[int, str, str]  # a line, a code and a message


def check_questions(source: Document, translations: Iterable[Document], report: Report) -> None:
    for file in (source, *translations):
        for line in _grids_in_sight(file):
            message = "here this grid would show its answers; put '# --answer--' above it"
            report.error(file.path, line, "answer", message)
    troubles: list[Trouble] = []
    for question in source.questions:
        troubles += _answer_troubles(question)
        if not source.has_errors:  # else a mistyped marker may hold what seems to be missing
            troubles += _gaps(question, is_part=len(source.questions) > 1)
    for line, code, message in troubles:
        report.error(source.path, line, code, message)


def _answer_troubles(question: Question) -> Iterator[Trouble]:
    for written in question.answers:
        line, answer = written.passage.line, written.answer
        if isinstance(answer, Unreadable):
            message = f"can't read the answer '{excerpt(answer.text, 40)}': {answer.reason}"
            yield answer.line or line, "answer", message
        elif question.grids and not (
            isinstance(answer, Grid) and _are_alike(answer, question.grids[0])
        ):
            mend = "make every answer the same grid, but for what is in brackets"
            yield line, "answer", f"this does not fit the question's first grid; {mend}"


def _are_alike(one: Grid, other: Grid) -> bool:
    """Tells whether two grids look the same before they are filled in."""
    empty, other_empty = (
        [[None if cell.answer else (cell.kind, cell.text) for cell in row] for row in grid.rows]
        for grid in (one, other)
    )
    return empty == other_empty


def _gaps(question: Question, *, is_part: bool) -> Iterator[Trouble]:
    if not (question.answers or question.choices):
        mend = "write it under '## --answer--', or list choices under '## --choices--'"
        yield question.line, "question", f"this question has no answer; {mend}"
    elif question.choices and not question.ticks:
        mend = "write '- [x]' before the right one"
        if not question.has_task_list:
            mend = "give its number under '## --video-solution--', or write '--answer--' here"
        yield question.line, "choices", f"no choice is marked as right; {mend}"
    elif len(question.choices) == 1:
        yield question.line, "choices", "there is only one choice; add a wrong one"
    if is_part and not question.text:
        yield question.line, "question", "this part has no text; ask it under its '# --question--'"


def _grids_in_sight(file: Document) -> Iterator[int]:
    """Yields the line of each grid whose answers would show as code, as in the story."""
    in_sight = (p for name, own in file.sections.items() if is_searched(name) for p in own)
    for passage in (passage for passage in in_sight if "grid" in passage.text):
        for code in (fence.code for fence in fences(passage)):
            if code.language == "grid" and "[" in code.text:
                yield code.line - 1
