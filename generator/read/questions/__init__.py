"""Reads a file's questions from its `answer` field and its markers.

A translation need not say what is right, so `question_check.py` sees later that a source does.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from generator.markup.blocks import Fence, alternate, shows_something
from generator.markup.comments import without_comments
from generator.model.answers import Answer, Unreadable
from generator.model.passages import FieldValue, Passage
from generator.model.problems import ContentError, Report
from generator.model.questions import Choice, Question, WrittenAnswer, letter_at
from generator.read.questions.answers import read_answer, words_of
from generator.read.questions.choices import read_freecodecamp_choices, read_task_list
from generator.read.questions.grids import read_grid
from generator.read.sections import Section, first_line, parts_of

MAX_QUESTIONS, MAX_CHOICES = 1_000, 200
ASKING, ANSWERING = ("question", "questions", "text"), ("answer", "choices", "answers")
IN_A_TASK_LIST = {
    "feedback": "indent feedback under its choice",
    "video-solution": "tick the right choice as '- [x]'",
}


@dataclass
class _Marked:
    """The sections of one question."""

    asking: list[Section] = field(default_factory=list)
    answering: list[Section] = field(default_factory=list)

    @property
    def text(self) -> Passage | None:
        passages = (section.passage for section in self.asking)
        return next((passage for passage in passages if passage and shows_something(passage)), None)


def read_questions(
    sections: Iterable[Section], in_field: Passage | None, language: str, path: str, report: Report
) -> tuple[Question, ...]:
    questions = []
    with report.catching():
        grouped = _grouped(sections, path) or ([_Marked()] if in_field else [])
        if in_field and (grouped[1:] or grouped[0].answering):
            message = "the answers are under markers too; keep only those, and remove this line"
            raise ContentError(path, in_field.line, "question", message)
        for index, marked in enumerate(grouped):
            with report.catching():
                questions.append(_question(letter_at(index), marked, in_field, language, path))
    return tuple(questions)


def _grouped(sections: Iterable[Section], path: str) -> list[_Marked]:
    """Sorts the sections into questions, by their order and whatever their headings' levels."""
    grouped: list[_Marked] = []
    for section in sections:
        name, last = section.name, grouped[-1] if grouped else None
        is_awaited = last and not last.text and not last.answering
        if not last or (name in ASKING and not is_awaited):
            grouped.append(last := _Marked())
        if trouble := _why_misplaced(section, last, grouped):
            raise ContentError(path, section.marker.line, "question", trouble)
        (last.asking if name in ASKING else last.answering).append(section)
    return grouped


def _why_misplaced(section: Section, last: _Marked, grouped: Sequence[_Marked]) -> str:
    name, earlier = section.name, [other.name for other in last.answering]
    if len(grouped) > MAX_QUESTIONS:
        return f"the puzzle is over the limit of {MAX_QUESTIONS:,} questions; split it"
    if len(grouped) > 1 and not grouped[0].asking:
        line = grouped[0].answering[0].marker.line
        return f"the answer on line {line} belongs to no part; put '# --question--' above it too"
    if name in ANSWERING and earlier:
        trouble = f"this question has its answer on line {last.answering[0].marker.line}"
        return f"{trouble}; start another with '# --question--', or put --- between right answers"
    if name in IN_A_TASK_LIST and "answers" not in earlier:
        return f"this follows no '--answers--'; in a task list, {IN_A_TASK_LIST[name]}"
    if "video-solution" in earlier:
        return "this follows the question's '--video-solution--'; move it above that, or remove it"
    return ""


def _question(
    letter: str, marked: _Marked, in_field: Passage | None, language: str, path: str
) -> Question:
    answers: list[WrittenAnswer] = []
    choices: list[Choice] = []
    first = next(iter(marked.answering), None)
    if in_field:
        answers = [_field_answer(in_field, language)]
    elif first and first.name == "answer":
        parts = filter(None, parts_of(first.passage)) if first.passage else ()
        answers = [_written_answer(part, language) for part in parts]
    elif first and first.name == "choices":
        choices = read_task_list(first, path)
    elif first:
        choices = read_freecodecamp_choices(marked.answering, path)
    line = (in_field or (first or marked.asking[0]).marker).line
    if len(answers) + len(choices) > MAX_CHOICES:
        message = f"this is over the limit of {MAX_CHOICES} answers or choices; offer fewer"
        raise ContentError(path, line, "question", message)
    spans = (tuple(section.span for section in own) for own in (marked.asking, marked.answering))
    return Question(letter, marked.text, tuple(answers), tuple(choices), line, *spans)


def _field_answer(value: Passage, language: str) -> WrittenAnswer:
    if isinstance(value, FieldValue) and value.items is not None:
        mend = "write a list as 3, 5, 8, or part right answers with --- under '# --answer--'"
        reason = f"it may be one list or several right answers; {mend}"
        return WrittenAnswer(value, Unreadable(", ".join(value.items), reason))
    typed = without_comments(value.text)
    answer = read_answer(typed, language)
    return WrittenAnswer(value, answer, words_of(answer, typed))


def _written_answer(part: Passage, language: str) -> WrittenAnswer:
    typed = without_comments(part.text).strip()
    shown = [p for p in alternate(part) if isinstance(p, Fence) or shows_something(p)]
    answer: Answer
    if len(shown) == 1 and isinstance(fence := shown[0], Fence):
        is_grid = fence.code.language == "grid"
        reason = "it is a block of code; for a grid start it with ```grid, or use single backticks"
        answer = read_grid(fence.code, language) if is_grid else Unreadable(typed, reason)
        return WrittenAnswer(part, answer)
    if "\n" in typed and not (typed.startswith("$$") and typed.endswith("$$")):
        mend = "put --- between right answers, and reasons under '# --explanation--'"
        answer = Unreadable(typed, f"it has several lines; {mend}", first_line(shown) or 0)
        return WrittenAnswer(part, answer)
    answer = read_answer(typed, language)
    return WrittenAnswer(part, answer, words_of(answer, typed))
