"""A question as a translator starts from it: its words, with no number, tick or grid."""

import re

from generator.model.answers import Phrase
from generator.model.passages import Passage, in_item, outside_item
from generator.model.questions import Choice, Question, WrittenAnswer

BETWEEN_PARTS = "\n\n---\n\n"
MARGIN = 2
BLOCK = re.compile(r"```|~~~")  # it must start a line


def joined(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))


def question_draft(question: Question) -> str:
    return joined(text_draft(question), answering_draft(question))


def text_draft(question: Question) -> str:
    return joined("# --question--", question.text.text) if question.text else ""


def answering_draft(question: Question) -> str:
    """Returns the section of a question's choices or of its answers' words; empty if none."""
    level, is_list = "##" if question.text else "#", question.has_task_list
    if question.choices:
        first, *others = (choice_draft(choice, is_list=is_list) for choice in question.choices)
        marker = f"{level} --choices--" if is_list else "## --answers--"
        return joined(marker, first) + "".join(choice_gap(is_list=is_list) + c for c in others)
    words = BETWEEN_PARTS.join(map(words_draft, question.worded))
    return joined(f"{level} --answer--", words) if words else ""


def words_draft(written: WrittenAnswer) -> str:
    """Returns an answer's words, in backticks if it needs those to be read as text."""
    is_quoted = isinstance(written.answer, Phrase) and not written.words.replace(" ", "").isalpha()
    return f"`{written.words}`" if is_quoted else written.words


def choice_gap(*, is_list: bool) -> str:
    return "\n\n" if is_list else BETWEEN_PARTS


def choice_draft(choice: Choice, *, is_list: bool) -> str:
    """Returns a choice with its feedback, as a task list's item or in freeCodeCamp's way."""
    text = outside_item(choice.text)
    if is_list:
        text = in_item(f"- [ ]\n{text}" if BLOCK.match(text) else f"- [ ] {text}", MARGIN)
    return text + (feedback_draft(choice.feedback, is_list=is_list) if choice.feedback else "")


def feedback_draft(feedback: Passage, *, is_list: bool, margin: int = MARGIN) -> str:
    """Returns what follows a choice to give it this feedback."""
    text = f"\n\n{outside_item(feedback)}"
    return in_item(text, margin) if is_list else f"\n\n### --feedback--{text}"
