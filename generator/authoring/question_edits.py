"""Edits to the questions of a translation that change more than a paragraph's words."""

import json
import re
from dataclasses import dataclass

from generator.authoring import question_drafts as drafts
from generator.authoring.units import ONLY_WORDS, Refused
from generator.model.answers import Phrase, unit_of
from generator.model.documents import Document
from generator.model.passages import FieldValue, ItemText, Passage
from generator.model.questions import Choice, Question, Span, WrittenAnswer, place_of
from generator.model.sections import question_kind
from generator.model.text_file import Splice
from generator.read.questions.answers import read_answer, words_of

GAP = "\n\n"
RULE_ABOVE, RULE_BELOW = re.compile(r"\n\s*-{3,}\Z"), re.compile(r"\s*-{3,}\s*")


@dataclass(frozen=True)
class QuestionEdits:
    source: Document
    document: Document  # the translation
    text: str  # of its file

    def addition(self, section: str) -> Splice:
        """Returns the edit that adds a missing section, in the source's words."""
        (letter, place), kind = place_of(section), question_kind(section)
        question, own = self.source.question(letter), self.document.question(letter)
        assert question
        if not own:
            missing = self.source.questions[len(self.document.questions) :]
            return self._after_questions(drafts.joined(*map(drafts.question_draft, missing)))
        if kind == "question":
            return self._added_text(question, own)
        if kind == "answer" and own.answers:
            return _added_words(question, own.answers[-1])
        if kind == "answer" or not own.choices:
            return self._added_answering(question, own)
        return _added_choices(question, own, place)

    def _after_questions(self, text: str) -> Splice:
        spans = [s for q in self.document.questions for s in (*q.text_spans, *q.answer_spans)]
        end = max((end for _, end in spans), default=len(self.text.rstrip()))
        return Splice(end, end, GAP + text)

    def _added_text(self, question: Question, own: Question) -> Splice:
        text = drafts.text_draft(question)
        if not (spans := own.text_spans or own.answer_spans):
            return self._after_questions(text)
        return Splice(spans[0][0], spans[0][0], text + GAP)

    def _added_answering(self, question: Question, own: Question) -> Splice:
        text = drafts.answering_draft(question)
        if own.choices or own.worded:
            raise Refused("the source now asks this in another way; remove the old texts first")
        if own.answer_spans:  # it has no words, so the source's hold all that it says
            return Splice(own.answer_spans[0][0], own.answer_spans[-1][1], text)
        if not own.text_spans:
            return self._after_questions(text)
        return Splice(own.text_spans[-1][1], own.text_spans[-1][1], GAP + text)

    def rewording(self, section: str, old: Passage | None, words: str) -> Splice:
        """Returns the edit that gives an answer other words, or that adds one if none is `old`."""
        words = self._as_written(section, words)
        if not old:
            return _another_answer(self._own(section).answers[-1], words)
        written = self.written_at(section, old)
        before, found, after = written.passage.text.rpartition(written.words)
        if not found or "`" in words + before:
            return _rewritten(written, words + after.lstrip('`"”»') if found else words)
        return _rewritten(written, before + words + after)

    def _as_written(self, section: str, words: str) -> str:
        """Returns words in a form that reads back as they are, unless they are a converted unit."""
        answer = read_answer(words, self.document.language)
        if words_of(answer, words) == words:
            return words
        question = self.source.question(place_of(section)[0]) or Question()
        if unit_of(answer) and any(unit_of(written.answer) for written in question.answers):
            raise Refused(ONLY_WORDS)
        return f"`{words.strip('`')}`"

    def written_at(self, section: str, words: Passage) -> WrittenAnswer:
        return next(w for w in self._own(section).answers if w.passage.start == words.start)

    def removal(self, section: str, passage: Passage) -> Splice:
        """Returns the edit that removes a text whole, with all that can't stand without it."""
        own, kind, place = self._own(section), question_kind(section), place_of(section)[1]
        if kind == "question":
            is_spare = not self.source.question(own.letter)
            return self._without([*own.text_spans, *(own.answer_spans if is_spare else ())])
        if kind == "feedback":
            return Splice(own.choices[place].text.end, own.choices[place].end, "")
        if own.answer_spans and len(own.answers + own.choices) == 1:
            return self._without(list(own.answer_spans))
        if kind == "choice":
            choice = own.choices[place]
            return self._without_item(start_of_choice(self.text, own, choice), choice.end)
        whole = self.written_at(section, passage).passage
        if isinstance(whole, FieldValue):
            return Splice(self.text.rindex("\n", 0, whole.start), whole.end, "")
        return self._without_item(whole.start, whole.end)

    def _without(self, spans: list[Span]) -> Splice:
        return Splice(len(self.text[: spans[0][0]].rstrip()), spans[-1][1], "")

    def _without_item(self, start: int, end: int) -> Splice:
        """Removes one of several, with the rule above it or else the one below."""
        above = self.text[:start].rstrip()
        if rule := RULE_ABOVE.search(above, max(0, len(above) - 80)):
            return self._without([(rule.start(), end)])
        below = RULE_BELOW.match(self.text, end)
        return Splice(start, below.end(), "") if below else self._without([(start, end)])

    def _own(self, section: str) -> Question:
        own = self.document.question(place_of(section)[0])
        assert own
        return own


def start_of_choice(text: str, question: Question, choice: Choice) -> int:
    """Returns the start of a choice's first line, in the text of its file."""
    start = text.rindex("[", 0, choice.text.start) if question.has_task_list else choice.text.start
    return text.rfind("\n", 0, start) + 1


def _added_choices(question: Question, own: Question, place: int) -> Splice:
    """Returns the edit that adds the choices that are missing, or else one choice's feedback."""
    is_list = own.has_task_list
    if place >= len(own.choices):
        missing = question.choices[len(own.choices) :]
        gap, end = drafts.choice_gap(is_list=is_list), own.choices[-1].end
        texts = (gap + drafts.choice_draft(choice, is_list=is_list) for choice in missing)
        return Splice(end, end, "".join(texts))
    choice, feedback = own.choices[place], question.choices[place].feedback
    if not feedback or choice.feedback:
        raise Refused("here this has only code; add its words in the whole file")
    margin = choice.text.margin if isinstance(choice.text, ItemText) else drafts.MARGIN
    text = drafts.feedback_draft(feedback, is_list=is_list, margin=margin)
    return Splice(choice.end, choice.end, text)


def _added_words(question: Question, last: WrittenAnswer) -> Splice:
    """Returns the edit that adds the source's words to answers that have only numbers."""
    first = question.worded[0]
    if isinstance(first.answer, Phrase):
        return _another_answer(last, drafts.words_draft(first))
    return _rewritten(last, f"{last.passage.text} {first.words}")


def _another_answer(last: WrittenAnswer, words: str) -> Splice:
    if not isinstance(last.passage, FieldValue):
        return Splice(last.passage.end, last.passage.end, drafts.BETWEEN_PARTS + words)
    if last.words:
        raise Refused("'answer:' holds only one; move it under '# --answer--' in the whole file")
    return _rewritten(last, words)


def _rewritten(written: WrittenAnswer, text: str) -> Splice:
    old = written.passage
    if isinstance(old, FieldValue):  # a JSON string is a valid YAML string
        text = json.dumps(text, ensure_ascii=False)
    return Splice(old.start, old.end, text)
