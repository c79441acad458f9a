"""Compares what a translation repeats of an answer with the source, which the page goes by."""

import re
from collections.abc import Iterable, Iterator

from generator.check.facts import Finding
from generator.i18n.languages import base_language
from generator.model.answers import Amount, Answer, Computed, Grid, Listing, Phrase, Unreadable
from generator.model.documents import Document
from generator.model.problems import excerpt
from generator.model.questions import Question, WrittenAnswer

SHORTEST_TO_TRANSLATE = 4  # letters; "no" is a word of many languages
NO_FIGURES = ()


def answer_findings(source: Document, translation: Document) -> Iterator[Finding]:
    if len(translation.questions) > len(source.questions) and source.questions:
        return  # the build warns that they don't pair up
    is_other_language = base_language(source.language) != base_language(translation.language)
    for own in translation.questions:
        question = source.question(own.letter) or Question(own.letter)
        for written in own.answers:
            if trouble := _why_different(written, question):
                mend = "the page goes by the source, so make them agree or leave this out"
                yield written.passage.line, "answer-differs", f"{trouble}; {mend}"
            elif is_other_language and _is_untranslated(written, question):
                message = f"'{written.words}' is still the source's answer; translate it"
                yield written.passage.line, "untranslated", message


def _why_different(written: WrittenAnswer, question: Question) -> str:
    answer, sources = written.answer, question.answers
    if not sources:
        return "the source has no such answer"
    if any(written.passage.text.split() == other.passage.text.split() for other in sources):
        return ""
    figures = _figures(answer)
    is_only_words = figures == NO_FIGURES and written.words
    if is_only_words and question.worded and not _has_other_digits(written, sources):
        return ""
    if isinstance(answer, Unreadable):
        return f"can't read the answer '{excerpt(answer.text, 40)}' ({answer.reason})"
    if figures != NO_FIGURES and any(figures == _figures(other.answer) for other in sources):
        return ""
    if isinstance(answer, Grid) or question.grids:
        return "this is not the source's grid"
    theirs = " or ".join(excerpt(other.passage.text, 40) for other in sources[:3])
    return f"the answer {excerpt(written.passage.text, 40)} is {theirs} in the source"


def _has_other_digits(written: WrittenAnswer, sources: Iterable[WrittenAnswer]) -> bool:
    """Tells whether its words hold a number, and the source's another: "Room 13" for "Room 12"."""
    own, *others = (sorted(re.findall(r"\d+", each.words)) for each in (written, *sources))
    return bool(own) and any(others) and own not in others


def _figures(answer: Answer) -> object:
    """Returns all of an answer but its words, in a form that is the same in any language."""
    match answer:
        case Amount():
            return answer.value, answer.margin and answer.margin.value
        case Listing():
            items = [*map(_figures, answer.items)]
            in_order = items if answer.is_ordered else sorted(items, key=repr)
            return (answer.is_ordered, in_order) if any(items) else NO_FIGURES
        case Grid():
            return [[(c.kind, c.figures or c.text) for c in r] for r in answer.rows]
        case Computed():
            return "".join(answer.placeholder.split())
        case Phrase() if not any(map(str.isalpha, answer.text)):
            return answer.text
    return NO_FIGURES


def _is_untranslated(written: WrittenAnswer, question: Question) -> bool:
    """Tells whether it is one of the source's words. Names and units may stay as they are."""
    words = written.words
    is_ordinary = words.islower() and sum(map(str.isalpha, words)) >= SHORTEST_TO_TRANSLATE
    phrases = (other.words for other in question.answers if isinstance(other.answer, Phrase))
    return is_ordinary and words in phrases
