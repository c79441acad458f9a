"""How a source text has changed since its translation was drafted or accepted."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from generator.i18n.states import changed_sections
from generator.model.revisions import revisions
from generator.model.site import Puzzle

CONTEXT_WORDS = 6

Run = tuple[Literal["same", "removed", "added"], str]


@dataclass(frozen=True)
class Change:
    section: str
    runs: list[Run]

    @property
    def diff(self) -> str:
        """The change, in the notation of `git diff --word-diff`."""
        marks = {"removed": "[-{}-]", "added": "{{+{}+}}"}
        return " ".join(
            marks[kind].format(text) if kind != "same" else _abridged(text)
            for kind, text in self.runs
        )


def changes_of(puzzle: Puzzle, language: str) -> Iterator[Change]:
    for name in changed_sections(puzzle, language):
        versions = puzzle.versions[language]
        then, now = versions.recorded.get(name, ()), versions.current.get(name, ())
        for old, new in revisions(then, now):
            if old != new:
                yield Change(name, list(word_runs(old or "", new or "")))


def word_runs(old: str, new: str) -> Iterator[Run]:
    before, after = old.split(), new.split()
    for kind, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes():
        if kind == "equal":
            yield "same", " ".join(before[a:b])
            continue
        if a < b:
            yield "removed", " ".join(before[a:b])
        if c < d:
            yield "added", " ".join(after[c:d])


def _abridged(text: str) -> str:
    words = text.split()
    if len(words) <= 2 * CONTEXT_WORDS + 1:
        return text
    return " ".join([*words[:CONTEXT_WORDS], "…", *words[-CONTEXT_WORDS:]])
