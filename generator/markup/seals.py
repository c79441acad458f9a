"""Keeps the prose of a sealed puzzle from telling its answer."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from generator.markup.decorations import HELD_FOLD, TASK, Translate
from generator.markup.placeholders import PLACEHOLDER, UnknownPlaceholder, case_of, value_of
from generator.markup.sanitise import Loss
from generator.markup.tree import HEADINGS, Pieces
from generator.model.answers import Computed
from generator.model.documents import Document
from generator.model.solved import Case, Solved
from generator.model.values import Value

LEADS = r"the|worked|full|model|correct|right|final|my|our|show|see|la|le|mostra|vedi"
ANSWER = r"solutions?|answers?|explanation|soluzion[ei]|rispost[ae]|spiegazione|svolgimento"
TRAILS = r"key|completa|commentata|corretta|esatta|giusta|finale"
NAME_OF_AN_ANSWER = rf"(?:(?:{LEADS}) )*(?:{ANSWER})(?: (?:{TRAILS}))?"
TITLE_OF_AN_ANSWER = re.compile(rf"(?i)\W*+({NAME_OF_AN_ANSWER})(?!.*(?:…|\.\.))\W*")
# A line such as "Answer: 24", but not "Answer: ____". Or a marker that lacks its #.
LABEL_OF_AN_ANSWER = re.compile(
    rf"(?im)^({NAME_OF_AN_ANSWER}) ?:[\W_]*?[^\W_]|^[-–—]+ ?({NAME_OF_AN_ANSWER}) ?[-–—]+$"
)


@dataclass(frozen=True)
class Seal:
    source: Document
    solved: Solved | None

    def leaks_in(self, section: Element, pieces: Pieces) -> Iterator[Loss]:
        """Yields an error for each title or label of an answer, each tick, and each placeholder."""
        day = self.source.front.reveal
        for element in section.iter():
            if name := _name_of_an_answer(element):
                trouble = f"what follows '{name}' would be published before {day}"
                mend = "move it under '# --answer--' or '# --explanation--', or reword this"
                yield Loss(name, "answer-told", f"{trouble}; {mend}", "error")
            if _is_ticked(element):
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

    def _prints_an_answer(self, found: re.Match[str]) -> bool:
        if not (self.solved and (case := case_of(found, self.solved))):
            return False
        if found["function"] not in case.values:
            return False
        value = case.values[found["function"]]
        is_common = value is None or isinstance(value, str | bool)  # many cases say "yes"
        answers = _computed_answers(self.source, self.solved)
        return any(value == answer and (case is own or not is_common) for own, answer in answers)


def _name_of_an_answer(element: Element) -> str:
    """Returns the words with which a title or a paragraph announces an answer, if it does."""
    if element.tag not in (*HEADINGS, "summary", "p"):
        return ""
    text = "".join(element.itertext()).strip()
    found = TITLE_OF_AN_ANSWER.fullmatch(text) or LABEL_OF_AN_ANSWER.search(text)
    return found[found.lastindex or 0] if found else ""


def _is_ticked(element: Element) -> bool:
    task = element.tag == "li" and TASK.match("".join(element.itertext()).lstrip())
    return bool(task and task[1].strip())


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
