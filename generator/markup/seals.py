"""Keeps the prose of a sealed puzzle from telling its answer."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from generator.markup.decorations import HELD_FOLD, Translate
from generator.markup.placeholders import PLACEHOLDER, UnknownPlaceholder, case_of, value_of
from generator.markup.sanitise import Loss
from generator.markup.tree import HEADINGS, Pieces
from generator.model.answers import Computed
from generator.model.documents import Document
from generator.model.solved import Case, Solved
from generator.model.values import Value

TITLE_OF_AN_ANSWER = re.compile(
    r"(?i)(?:the |la |le )?"
    r"(?:solutions?|answers?|explanation|soluzion[ei]|rispost[ae]|spiegazione)\W*"
)


@dataclass(frozen=True)
class Seal:
    source: Document
    solved: Solved | None

    def leaks_in(self, section: Element, pieces: Pieces) -> Iterator[Loss]:
        """Yields an error for each title of an answer, and each placeholder that prints one."""
        day = self.source.front.reveal
        for element in section.iter():
            if title := _title_of_an_answer(element):
                trouble = f"what stands under '{title}' would be published before {day}"
                mend = "move it under '# --explanation--', or give it another title"
                yield Loss(title, "answer-told", f"{trouble}; {mend}", "error")
            piece = pieces.at(element)
            is_filled = piece and piece.kind in ("placeholder", "formula", "display")
            for found in PLACEHOLDER.finditer(piece.inside if piece and is_filled else ""):
                if self._prints_an_answer(found):
                    trouble = f"{found[0]} would print the answer, which is held back until {day}"
                    mend = "move it under '# --explanation--'"
                    yield Loss(found[0], "answer-told", f"{trouble}; {mend}", "error")

    def _prints_an_answer(self, found: re.Match[str]) -> bool:
        if not (self.solved and (case := case_of(found, self.solved))):
            return False
        if found["function"] not in case.values:
            return False
        value = case.values[found["function"]]
        is_common = value is None or isinstance(value, str | bool)  # many cases say "yes"
        answers = _computed_answers(self.source, self.solved)
        return any(value == answer and (case is own or not is_common) for own, answer in answers)


def _title_of_an_answer(element: Element) -> str:
    """Returns the text of a heading or a callout's title, if it announces an answer."""
    is_title = element.tag in (*HEADINGS, "summary") or element.get("class") == "admonition-title"
    text = "".join(element.itertext()).strip() if is_title else ""
    return text if TITLE_OF_AN_ANSWER.fullmatch(text) else ""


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
