"""What the review pages show: each language's progress, and a translation beside its source."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from generator.check.alignment import Pair, align
from generator.check.findings import catalog_findings, puzzle_findings
from generator.i18n.changes import Change, Run, changes_of
from generator.i18n.languages import Language, language
from generator.i18n.states import state_of
from generator.model.documents import Passage
from generator.model.problems import Problem, Report
from generator.model.site import Puzzle, Site, State

URGENCY: tuple[State, ...] = ("outdated", "missing", "unreviewed", "current")

# By the two files' paths, with their digests: the overview compares every pair at each save.
_compared: dict[tuple[str, str], tuple[tuple[str, str], list[Problem]]] = {}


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


def language_reviews(site: Site, problems: Iterable[Problem]) -> Iterator[LanguageReview]:
    by_path: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems:
        by_path[problem.path].append(problem)
    for code in site.folders:
        reviews = [_summary(p, code, by_path) for p in site.puzzles if p.source.language != code]
        reviews.sort(key=lambda r: (r.state != "outdated", not r.findings, URGENCY.index(r.state)))
        if reviews:
            words = by_path[site.catalogs[code][0].path] + catalog_findings(site, code)
            yield LanguageReview(language(code), Counter(r.state for r in reviews), reviews, words)


def _summary(puzzle: Puzzle, code: str, by_path: dict[str, list[Problem]]) -> PuzzleReview:
    findings = []
    if translation := puzzle.translations.get(code):
        built = [p for p in by_path.get(translation.path, []) if p.code != "outdated"]
        findings = sorted(built + _findings(puzzle, code))
    return PuzzleReview(puzzle, language(code), state_of(puzzle, code), findings)


def _findings(puzzle: Puzzle, code: str) -> list[Problem]:
    source, translation = puzzle.source, puzzle.translations[code]
    paths, digests = (source.path, translation.path), (source.fingerprint, translation.fingerprint)
    if paths not in _compared or _compared[paths][0] != digests:
        found: list[Problem] = []
        with Report().catching():  # the file has just gone, and a new build is on its way
            found = puzzle_findings(puzzle, code)
        _compared[paths] = digests, found
    return _compared[paths][1]


def puzzle_review(puzzle: Puzzle, code: str, problems: Iterable[Problem]) -> PuzzleReview:
    """Its `findings` are those that belong to no row."""
    source = puzzle.source
    nothing = replace(source, path="", title=Passage("", 0), metadata={}, prose={}, hints=())
    translation = puzzle.translations.get(code, nothing)
    own = [problem for problem in problems if problem.path == translation.path]
    review = _summary(puzzle, code, {translation.path: own})
    changes = list(changes_of(puzzle, code))
    sections = align(source, translation)
    for name in {**sections, **dict.fromkeys(change.section for change in changes)}:
        rows = _rows(sections.get(name, []), [c for c in changes if c.section == name])
        review.sections[name] = list(rows)
    for row in (row for rows in review.sections.values() for row in rows if row.translation):
        first, last = row.translation[0], row.translation[-1]
        lines = range(first.line, last.line_at(len(last.text)) + 1)
        row.findings = [finding for finding in review.findings if finding.line in lines]
        review.findings = [finding for finding in review.findings if finding.line not in lines]
    return review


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
