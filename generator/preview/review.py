"""What the review pages show: each language's progress, and a translation beside its source."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from generator.check.findings import (
    DocumentPair,
    catalog_findings,
    comparing,
    comparison_stopped,
    translation_findings,
)
from generator.i18n.changes import Change, Run, changes_of
from generator.i18n.languages import Language, language
from generator.i18n.states import state_of
from generator.markup.alignment import Pair, align
from generator.model.documents import Document, Passage
from generator.model.problems import Problem
from generator.model.site import Puzzle, Site, State
from generator.system.workers import Stopped, Workers

URGENCY: tuple[State, ...] = ("outdated", "missing", "unreviewed", "current")


@dataclass
class Row:
    source: list[list[Run]]  # paragraphs, with what changed in them
    translation: Sequence[Passage]
    findings: list[Problem] = field(default_factory=list)


@dataclass
class PuzzleReview:
    puzzle: Puzzle
    language: Language
    state: State
    findings: list[Problem]
    sections: dict[str, list[Row]] = field(default_factory=dict)

    @property
    def source_language(self) -> Language:
        return language(self.puzzle.source.language)


@dataclass(frozen=True)
class LanguageReview:
    language: Language
    counts: Counter[State]
    puzzles: list[PuzzleReview]  # those that need work first
    catalog_findings: list[Problem]


class Reviewer:
    """Compares in workers of its own, since the server's threads need time limits too."""

    def __init__(self, workers: Workers) -> None:
        self._workers, self._turn = workers, threading.Lock()
        # By the two files' fingerprints: the overview compares every pair at each save.
        self._compared: dict[tuple[str, str], list[Problem]] = {}

    def languages(self, site: Site, problems: Iterable[Problem]) -> Iterator[LanguageReview]:
        by_path: dict[str, list[Problem]] = defaultdict(list)
        for problem in problems:
            by_path[problem.path].append(problem)
        self._compare([(p.source, text) for p in site.puzzles for text in p.translations.values()])
        for code in site.folders:
            reviews = [
                self._summary(p, code, by_path) for p in site.puzzles if p.source.language != code
            ]
            reviews.sort(
                key=lambda r: (r.state != "outdated", not r.findings, URGENCY.index(r.state))
            )
            if reviews:
                words = by_path[site.catalogs[code][0].path] + catalog_findings(site, code)
                yield LanguageReview(
                    language(code), Counter(r.state for r in reviews), reviews, words
                )

    def puzzle(self, puzzle: Puzzle, code: str, problems: Iterable[Problem]) -> PuzzleReview:
        """Its `findings` are those that belong to no row."""
        translation = _translation_or_blank(puzzle, code)
        if code in puzzle.translations:
            self._compare([(puzzle.source, translation)])
        own = [problem for problem in problems if problem.path == translation.path]
        review = self._summary(puzzle, code, {translation.path: own})
        with self._turn:
            sections = self._workers.run(partial(_sections, code=code), puzzle)
        if isinstance(sections, Stopped):
            review.findings = sorted({*review.findings, comparison_stopped(sections, translation)})
            return review
        review.sections = sections
        for row in (row for rows in sections.values() for row in rows if row.translation):
            first, last = row.translation[0], row.translation[-1]
            lines = range(first.line, last.line_at(len(last.text)) + 1)
            row.findings = [finding for finding in review.findings if finding.line in lines]
            review.findings = [finding for finding in review.findings if finding.line not in lines]
        return review

    def _compare(self, pairs: Iterable[DocumentPair]) -> None:
        with self._turn:
            new = [pair for pair in pairs if _key(*pair) not in self._compared]
            for pair, findings in zip(new, translation_findings(new, self._workers), strict=True):
                self._compared[_key(*pair)] = findings

    def _summary(
        self, puzzle: Puzzle, code: str, by_path: dict[str, list[Problem]]
    ) -> PuzzleReview:
        findings = []
        if translation := puzzle.translations.get(code):
            built = [p for p in by_path.get(translation.path, []) if p.code != "outdated"]
            findings = sorted(built + self._compared[_key(puzzle.source, translation)])
        return PuzzleReview(puzzle, language(code), state_of(puzzle, code), findings)


def _key(source: Document, translation: Document) -> tuple[str, str]:
    return source.fingerprint, translation.fingerprint


def _translation_or_blank(puzzle: Puzzle, code: str) -> Document:
    blank = replace(
        puzzle.source, path="", title=Passage("", 0), metadata={}, prose={}, hints=(), clues=()
    )
    return puzzle.translations.get(code, blank)


def _sections(puzzle: Puzzle, code: str) -> dict[str, list[Row]]:
    translation = _translation_or_blank(puzzle, code)
    with comparing(puzzle.source, translation):
        changes = list(changes_of(puzzle, code))
        pairs = align(puzzle.source, translation)
    names = dict.fromkeys([*pairs, *(change.section for change in changes)])
    return {
        name: list(_rows(pairs.get(name, []), [c for c in changes if c.section == name]))
        for name in names
    }


def _rows(pairs: Sequence[Pair], changes: Sequence[Change]) -> Iterator[Row]:
    edited = {change.paragraph: change.runs for change in changes if not change.removed}
    removed = [change for change in changes if change.removed]
    index = 0
    for pair in pairs:
        paragraphs = []
        for passage in pair.source:
            paragraphs.append(edited.get(index, [("same", passage.text)]))
            index += 1
        # A paragraph that is gone stands against the translation that has lost its partner.
        while removed and removed[0].paragraph < index + (len(pair.translation) > len(pair.source)):
            paragraphs.append(removed.pop(0).runs)
        yield Row(paragraphs, pair.translation)
    if removed:
        yield Row([change.runs for change in removed], [])
