"""Keeps the prose of a sealed puzzle from telling its answer."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from generator.markup.answer_labels import is_ticked, label_of_an_answer, title_of_an_answer
from generator.markup.decorations import HELD_FOLD, Translate
from generator.markup.placeholders import PLACEHOLDER, UnknownPlaceholder, case_of, value_of
from generator.markup.sanitise import Loss
from generator.markup.tree import Pieces
from generator.model.answers import Computed
from generator.model.documents import Document
from generator.model.problems import Problem
from generator.model.solved import Case, Solved
from generator.model.values import Value


@dataclass(frozen=True)
class Seal:
    source: Document
    solved: Solved | None

    def leaks_in(self, section: Element, pieces: Pieces) -> Iterator[Loss]:
        """Yields an error for each title or label of an answer, each tick, and each placeholder."""
        day, is_puzzle = self.source.front.reveal, self.source.kind == "puzzle"
        place = "under '# --answer--' or '# --explanation--'" if is_puzzle else "to a 'kind: page'"
        for element in section.iter():
            if name := label_of_an_answer(element, only_titles=not is_puzzle):
                trouble = f"what follows '{name}' would be published before {day}"
                mend = f"move it {place}, or reword this"
                yield Loss(name, "answer-told", f"{trouble}; {mend}", "error")
            if is_puzzle and is_ticked(element):
                mend = "write '# --choices--' above the list"
                message = f"this tick would be published before {day}; {mend}"
                yield Loss("[x]", "answer-told", message, "error")
            piece = pieces.at(element)
            is_filled = piece and piece.kind in ("placeholder", "formula", "display")
            for found in PLACEHOLDER.finditer(piece.inside if piece and is_filled else ""):
                if self._prints_an_answer(found):
                    trouble = f"{found[0]} would print the answer, which is held back until {day}"
                    mend = "move it under '# --explanation--'"
                    yield Loss(found[0], "answer-told", f"{trouble}; {mend}", "error")

    def leaks_by_title(self, file: Document) -> Iterator[Problem]:
        """Yields an error for a file of solutions that is taken for a puzzle."""
        asks = self.solved or self.source.questions
        if self.source.kind == "puzzle" and not asks and title_of_an_answer(file.title.text):
            trouble = f"this file's text would be published before {self.source.front.reveal}"
            mend = "add 'kind: page' for all of it to wait, or give it another title"
            yield Problem(file.path, file.title.line, "error", "answer-told", f"{trouble}; {mend}")

    def _prints_an_answer(self, found: re.Match[str]) -> bool:
        if not (self.solved and (case := case_of(found, self.solved))):
            return False
        if found["function"] not in case.values:
            return False
        value = case.values[found["function"]]
        answers = list(_computed_answers(self.source, self.solved))
        if value is None or isinstance(value, str | bool):  # many another case says "yes" too
            return any(case is own and value == answer for own, answer in answers)
        return any(value == answer for _, answer in answers)


def _computed_answers(source: Document, solved: Solved) -> Iterator[tuple[Case, Value]]:
    """Yields the answers that the solver gives to the story and its questions, with their cases."""
    story = solved.story_case(source.meta("case"))
    yield story, story.answer
    for answer in (written.answer for asked in source.questions for written in asked.answers):
        if isinstance(answer, Computed) and (found := PLACEHOLDER.match(answer.placeholder)):
            with contextlib.suppress(UnknownPlaceholder):  # its question reports that
                yield case_of(found, solved) or story, value_of(found, solved, story)


def cut_folds(section: Element, translate: Translate) -> None:
    """Puts a note in the place of each fold but a tip's, since it may well hold a solution."""
    for fold in list(section.iter("details")):
        looks = fold.get("class", "").split()
        if "tip" not in looks or "success" in looks:
            fold.tag, fold.attrib, fold[:] = "p", {"class": "held-fold"}, []
            fold.text = translate(HELD_FOLD)
