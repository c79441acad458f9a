"""All that `cocco check` finds in translations, less what translators have silenced."""

import re
from collections.abc import Iterable, Iterator

from generator.check.catalog_check import check_catalog
from generator.check.compare import compare
from generator.model.problems import Problem
from generator.model.site import Puzzle, Site
from generator.read.text import read_text
from generator.system.deadline import Overdue, deadline

MAX_SECONDS = 4
SILENCER = re.compile(r"cocco-ignore:? +([a-z][a-z-]*[a-z])(?: +(?!-->|\*/)(\S+))?")
RUN_OF_LINES = re.compile(r"(?m)^(?:<!--.*-->[ \t]*+\n\s*+){0,9}.*\S.*+(?:\n.*\S.*+)*+")


def site_findings(site: Site) -> Iterator[Problem]:
    for code in site.folders:
        yield from catalog_findings(site, code)
    for puzzle in site.puzzles:
        for code, translation in puzzle.translations.items():
            if not translation.draft:
                yield from puzzle_findings(puzzle, code)


def puzzle_findings(puzzle: Puzzle, code: str) -> list[Problem]:
    translation = puzzle.translations[code]
    try:
        with deadline(MAX_SECONDS):
            return _unsilenced(compare(puzzle.source, translation))
    except Overdue:
        message = f"comparing this file with its source took over {MAX_SECONDS} s; split the puzzle"
        return [Problem(translation.path, 1, "error", "too-slow", message)]


def catalog_findings(site: Site, code: str) -> list[Problem]:
    return _unsilenced(check_catalog(site, code))


def _unsilenced(findings: Iterable[Problem]) -> list[Problem]:
    """Each `cocco-ignore CODE` silences one finding, in its paragraph or the one below it."""
    remaining = list(findings)
    text = read_text(remaining[0].path) if remaining else ""
    if "cocco-ignore" not in text:
        return remaining
    line, position = 1, 0
    for run in RUN_OF_LINES.finditer(text):
        line += text.count("\n", position, run.start())
        position = run.start()
        lines = range(line, line + run[0].count("\n") + 1)
        for code, quoted in SILENCER.findall(run[0]):
            meant = (f for f in remaining if f.line in lines and f.code == code)
            if finding := next((f for f in meant if quoted in f.message), None):
                remaining.remove(finding)
    return remaining
