"""Decides which of a translation's question texts its page can show.

What is right goes by place: the second choice of part b. So a text is shown only where it surely
stands for the source's text in that place, and else the source's own is.
"""

import re
from collections.abc import Iterator

from generator.markup.wording import count_words, unwrapped
from generator.model.answers import Phrase
from generator.model.documents import Document
from generator.model.problems import Report, counted
from generator.model.questions import Question
from generator.model.site import SourceVersions
from generator.model.translated_answers import is_reordered, translated_answers, values_in

# Shorter ones, such as "B" or "km", may well be the same in any language.
WORD_TO_TRANSLATE, UNIT_TO_TRANSLATE = re.compile(r"[^\W\d]{3}"), re.compile(r"[^\W\d]{4}")


def untrusted_sections(
    source: Document, translation: Document, versions: SourceVersions | None, report: Report
) -> frozenset[str]:
    """Returns the sections of questions that must come from the source, and warns of the gaps."""
    untrusted: set[str] = set()
    if trouble := _why_unpaired(source, translation):
        line = translation.questions[0].line if translation.questions else 1
        report.warn(translation.path, line, "question-count", trouble)
    elif is_reordered(*([*map(values_in, file.questions)] for file in (source, translation))):
        trouble = "these parts are in another order, so the page has the source's; keep its order"
        report.warn(translation.path, translation.questions[0].line, "question-order", trouble)
    moved = _moved_parts(source, versions) if versions else set()
    for question in source.questions:
        own = translation.question(question.letter) or Question(question.letter)
        names = {name for each in (question, own) for name, _ in each.sections()}
        if trouble or question.letter in moved:
            untrusted |= names
            continue
        answering = names - {question.section("question")}
        gaps = list(_gaps(question, own))
        for code, message in gaps:
            report.warn(translation.path, own.line, code, message)
        if own.ticks and own.ticks != question.ticks and not gaps:
            report.warn(translation.path, own.line, "answer-differs", _other_ticks(question))
        is_unpaired = any(code != "section-missing" for code, _ in gaps)
        if is_unpaired or (versions and _has_other_answers(question, versions)):
            untrusted |= answering
    asked = {question.letter for question in source.questions}
    spare = (question for question in translation.questions if question.letter not in asked)
    return frozenset({*untrusted, *(name for question in spare for name, _ in question.sections())})


def _other_ticks(question: Question) -> str:
    right = " and ".join(question.ticks)
    trouble = f"the source marks choice {right} as right, and the page goes by that"
    return f"{trouble}; keep the source's order, and its ticks or none"


def _why_unpaired(source: Document, translation: Document) -> str:
    own, sources = (sum(bool(q.text) for q in file.questions) for file in (translation, source))
    counts = f"{counted(own, 'question')} against {sources} in the source, so those are shown"
    return f"{counts}; write one '# --question--' for each" if own != sources else ""


def _moved_parts(source: Document, versions: SourceVersions) -> set[str]:
    """Returns the letters under which the source had a text that it now has under another."""
    names = {question.letter: question.section("question") for question in source.questions}
    now = {versions.current.get(name) for name in names.values()}
    then = {letter: versions.recorded.get(name) for letter, name in names.items()}
    changed = (key for key, name in names.items() if then[key] != versions.current.get(name))
    return {letter for letter in changed if then[letter] and then[letter] in now}


def _has_other_answers(question: Question, versions: SourceVersions) -> bool:
    """Tells whether one of the source's choices or answers has changed since it was translated."""
    names = [question.section("answer"), *(question.section("choice", c) for c in question.choices)]
    then, now = versions.recorded, versions.current
    return any(name in then and then[name] != now.get(name) for name in names)


def _gaps(question: Question, own: Question) -> Iterator[tuple[str, str]]:
    """Yields the code and the message of each warning about one translated question."""
    shown = "so the page has the source's"
    if own.choices or any(count_words(choice.text.text) for choice in question.choices):
        if len(own.choices) != len(question.choices):
            counts = f"{counted(len(own.choices), 'choice')} against {len(question.choices)}"
            is_short = len(own.choices) < len(question.choices)
            mend = "translate each one" if is_short else "remove the rest"
            yield "choice-count", f"{counts} in the source, {shown}; {mend}"
        elif _are_choices_reordered(question, own):
            yield "choice-order", f"these choices are in another order, {shown}; keep its order"
    for choice, twin in zip(question.choices, own.choices, strict=False):
        if choice.feedback and not twin.feedback:
            yield "section-missing", f"choice {choice.key} has no feedback, {shown}; translate it"
    yield from _answer_gaps(question, own, shown)


def _are_choices_reordered(question: Question, own: Question) -> bool:
    """Tells it by what no translation changes: names, numbers, and where the feedback is."""
    texts = [[unwrapped(choice.text) for choice in each.choices] for each in (question, own)]
    digits = ([re.sub(r"\D", "", text) for text in each] for each in texts)
    feedback, own_feedback = ([bool(c.feedback) for c in each.choices] for each in (question, own))
    has_feedback_moved = feedback != own_feedback and own.ticks not in ([], question.ticks)
    return is_reordered(*texts) or is_reordered(*digits) or has_feedback_moved


def _answer_gaps(question: Question, own: Question, shown: str) -> Iterator[tuple[str, str]]:
    needs_words = any(
        (WORD_TO_TRANSLATE if isinstance(w.answer, Phrase) else UNIT_TO_TRANSLATE).search(w.words)
        for w in question.worded
    )
    if needs_words and not own.worded:
        mend = "translate them under '--answer--'"
        yield "section-missing", f"this question's answer lacks its words, {shown}; {mend}"
    if translated_answers(question, own) is None:
        mend = "give the same answers, and a list's items in the same order"
        yield "answer-differs", f"this answer does not pair up with the source's, {shown}; {mend}"
