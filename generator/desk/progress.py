"""How far a language has come, and what needs work first."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from generator.desk.checking import CATALOG, Checked, Checks
from generator.desk.last_build import LastBuild
from generator.desk.memory import Twin
from generator.i18n.languages import Language, language
from generator.i18n.records import record_path
from generator.i18n.states import changed_sections, state_of
from generator.model.messages import SHARED_CONTEXTS, Catalog
from generator.model.problems import Problem
from generator.model.site import Puzzle

STATES = ("broken", "outdated", "draft", "missing", "unreviewed", "current")  # by urgency
WRONG_NUMBERS = {"number-differs", "formula-differs", "placeholder-differs"}
TOLD_OTHERWISE = ("outdated", "message-missing")  # by a state, and by an empty box


def shown_state(puzzle: Puzzle, code: str) -> str:
    translation = puzzle.translations.get(code)
    return "draft" if translation and translation.draft else state_of(puzzle, code)


@dataclass(frozen=True)
class Entry:
    puzzle: Puzzle
    state: str
    findings: list[Problem]
    is_behind: bool  # the source has changed, though it may be only a draft
    empty_messages: int

    @property
    def kinds(self) -> Counter[str]:
        return Counter(finding.code for finding in self.findings)

    @property
    def needs_work(self) -> bool:
        return self.state != "current" or bool(self.findings or self.empty_messages)

    def urgency_of_state(self) -> tuple[bool, int]:
        return not (self.is_behind or self.state == "broken"), STATES.index(self.state)

    def urgency(self) -> tuple[bool, bool, bool, int, bool]:
        is_fresh, rank = self.urgency_of_state()
        has_wrong_number = bool(WRONG_NUMBERS & self.kinds.keys())
        return not has_wrong_number, is_fresh, not self.findings, rank, not self.empty_messages


@dataclass
class Progress:
    language: Language
    entries: list[Entry] = field(default_factory=list)  # in reading order
    untranslated_words: int = 0  # of those that all pages share
    word_findings: list[Problem] = field(default_factory=list)
    strays: list[Problem] = field(default_factory=list)  # errors in files of no known puzzle
    twins: list[Twin] = field(default_factory=list)

    @property
    def counts(self) -> Counter[str]:
        return Counter(entry.state for entry in self.entries)


def progress_of(latest: LastBuild, code: str, checks: Checks) -> Progress:
    """Returns a language's progress, with the findings that are known so far."""
    return _progress(latest, code, checks, latest.empty_messages.get(code, Counter()))


def published_findings(latest: LastBuild, code: str, checks: Checks) -> list[Problem]:
    """Lists the findings in what readers see. It spares counting the empty messages."""
    progress = _progress(latest, code, checks, Counter())
    published = (entry for entry in progress.entries if entry.state != "draft")
    return [*progress.word_findings, *(found for entry in published for found in entry.findings)]


def _progress(latest: LastBuild, code: str, checks: Checks, empty: Counter[str]) -> Progress:
    progress, site = Progress(language(code)), latest.site
    if not site or code not in latest.targets:
        return progress
    by_path: dict[str | None, list[Problem]] = defaultdict(list)
    for problem in (problem for problem in latest.problems if problem.code not in TOLD_OTHERWISE):
        by_path[problem.path].append(problem)
    catalog, words = site.catalogs[code][0], checks.done.get((code, CATALOG), Checked())
    by_slug = _by_slug([*by_path.pop(catalog.path, ()), *words.findings], catalog)
    for puzzle in (puzzle for puzzle in site.puzzles if puzzle.source.language != code):
        broken, translation = site.broken_file(puzzle, code), puzzle.translations.get(code)
        checked = checks.done.get((code, puzzle.slug), Checked())
        record = str(record_path(site.folders[code], puzzle.slug))
        in_record = by_path.pop(record, []) if translation else []
        findings = by_path.pop(translation.path if translation else broken, [])
        findings += [*checked.findings, *in_record, *by_slug.pop(puzzle.slug, ())]
        state = "broken" if broken or in_record else shown_state(puzzle, code)
        is_behind = bool(changed_sections(puzzle, code))
        progress.entries.append(Entry(puzzle, state, findings, is_behind, empty[puzzle.slug]))
        progress.twins += checked.twins
    others = [problem for problems in by_path.values() for problem in problems]
    progress.strays = [p for p in others if Path(p.path).is_relative_to(site.folders[code])]
    progress.word_findings = by_slug[""]
    progress.untranslated_words = sum(empty[context] for context in SHARED_CONTEXTS)
    progress.twins += words.twins
    return progress


def _by_slug(problems: list[Problem], catalog: Catalog) -> dict[str, list[Problem]]:
    """Sorts a catalog's problems by the puzzle whose message they are in; "" for the others."""
    messages = catalog.messages.items()
    slugs = {own.line: key.context for key, own in messages if key.context not in SHARED_CONTEXTS}
    found: dict[str, list[Problem]] = defaultdict(list)
    for problem in problems:
        found[slugs.get(problem.line, "")].append(problem)
    return found
