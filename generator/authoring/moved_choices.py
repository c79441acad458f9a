"""Moves the translations of choices to where the source now has those choices.

Only the translator knows whether the file is still in the old order, so this is done on request.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, pairwise, takewhile

from generator.authoring.prose_file import TranslatedProse
from generator.authoring.question_drafts import choice_draft, choice_gap
from generator.authoring.question_edits import RULE_ABOVE, start_of_choice
from generator.markup.wording import wording_of
from generator.model.questions import Question
from generator.model.revisions import revisions
from generator.model.site import Wording
from generator.model.text_file import Splice

Origins = list[int | None]  # for each of today's choices, the place that it had; None if it is new


@dataclass(frozen=True)
class MovedChoices:
    prose: TranslatedProse

    @cached_property
    def questions(self) -> list[tuple[Question, Question, Origins]]:
        """Each question whose choices have moved, with its translation."""
        now, found = wording_of(self.prose.source), []
        for question in self.prose.source.questions:
            own = self.prose.document.question(question.letter)
            before = _choices_in(self.prose.recorded or {}, question.letter)
            if own and question.choices and len(own.choices) == len(before):
                origins = _origins(before, _choices_in(now, question.letter))
                if origins[: len(before)] != list(range(len(before))):
                    found.append((question, own, origins))
        return found

    def followed(self) -> TranslatedProse:
        """Returns the file in today's order. A new choice is copied, and one that is gone goes."""
        return self.prose.spliced([self._rearranged(*each) for each in self.questions])

    def recorded_anew(self) -> Wording:
        """Returns the record's sections as they then are. An empty one is no longer recorded."""
        recorded = self.prose.recorded or {}
        sections: dict[str, tuple[str, ...]] = {}
        for question, own, origins in self.questions:
            for kind in ("choice", "feedback"):
                before = [recorded.get(own.section(kind, choice), ()) for choice in own.choices]
                sections |= {own.section(kind, choice): () for choice in own.choices}
                for choice, origin in zip(question.choices, origins, strict=True):
                    sections[own.section(kind, choice)] = () if origin is None else before[origin]
        return sections

    def _rearranged(self, question: Question, own: Question, origins: Origins) -> Splice:
        text, is_list = self.prose.file.text, own.has_task_list
        starts = [start_of_choice(text, own, choice) for choice in own.choices]
        end = (text + "\n").index("\n", own.choices[-1].end)
        spaced = [text[a:b] for a, b in pairwise([*starts, end])]
        items = [RULE_ABOVE.sub("", item.rstrip()).rstrip() for item in spaced]
        gap = spaced[0].removeprefix(items[0]) or choice_gap(is_list=is_list)
        wanted = (
            choice_draft(choice, is_list=is_list) if origin is None else items[origin]
            for choice, origin in zip(question.choices, origins, strict=True)
        )
        return Splice(starts[0], end, gap.join(wanted))


def _choices_in(wording: Wording, letter: str) -> list[str]:
    """Lists a question's choices, up to the first that the wording lacks."""
    sections = (wording.get(f"choice-{letter}{number}") for number in count(1))
    return ["\n".join(paragraphs or ()) for paragraphs in takewhile(bool, sections)]


def _origins(before: Sequence[str], now: Sequence[str]) -> Origins:
    """Finds each choice by its text, and then pairs the rest as rewordings."""
    if len({*before}) < len(before):
        return list(range(len(before)))  # twins can't be told apart
    gone, new = [old for old in before if old not in now], [n for n in now if n not in before]
    was = {text: old for old, text in revisions(gone, new)}
    olds = (was.get(text, text) for text in now)
    return [before.index(old) if old in before else None for old in olds]
