"""All that `cocco check` finds in translations, less what translators have silenced."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence

from generator.check.catalog_check import check_catalog
from generator.check.compare import compare
from generator.model.documents import Document, seconds_for
from generator.model.problems import ContentError, Problem, crash_at
from generator.model.site import Site
from generator.model.text_file import read_file
from generator.system.limits import Place, time_limit
from generator.system.workers import Stopped, Workers

DocumentPair = tuple[Document, Document]  # a source and its translation

PAIRS_PER_WORKER = 40
SILENCER = re.compile(r"cocco-ignore:? +([a-z][a-z-]*[a-z])(?: +(?!-->|\*/)(\S+))?")
RUN_OF_LINES = re.compile(r"(?m)^(?:<!--.*-->[ \t]*+\n\s*+){0,9}.*\S.*+(?:\n.*\S.*+)*+")


def site_findings(site: Site, workers: Workers) -> Iterator[Problem]:
    for code in site.folders:
        yield from catalog_findings(site, code)
    pairs = [(p.source, text) for p in site.puzzles for text in p.translations.values()]
    for findings in translation_findings([pair for pair in pairs if not pair[1].draft], workers):
        yield from findings


def translation_findings(
    pairs: Sequence[DocumentPair], workers: Workers
) -> Iterator[list[Problem]]:
    """A list for each source and its translation."""
    for (_, translation), found in zip(
        pairs, workers.map(_findings, pairs, PAIRS_PER_WORKER), strict=True
    ):
        yield [comparison_stopped(found, translation)] if isinstance(found, Stopped) else found


def comparing(source: Document, translation: Document) -> contextlib.AbstractContextManager[None]:
    return time_limit(seconds_for(source, translation), Place(translation.path, 1, "comparing"))


def comparison_stopped(stopped: Stopped, translation: Document) -> Problem:
    if not stopped.overdue:
        return crash_at(translation.path)
    message = (
        f"comparing this file with its source took over {stopped.allowed:g} s; split the puzzle"
    )
    return Problem(translation.path, 1, "error", "too-slow", message)


def _findings(pair: DocumentPair) -> list[Problem]:
    source, translation = pair
    if source.has_errors or translation.has_errors:
        return []  # any difference may only follow from those
    try:
        with comparing(source, translation):
            return _unsilenced(compare(source, translation))
    except ContentError as error:  # the file has gone since it was read
        return [error.problem]


def catalog_findings(site: Site, code: str) -> list[Problem]:
    return _unsilenced(check_catalog(site, code))


def _unsilenced(findings: Iterable[Problem]) -> list[Problem]:
    """Each `cocco-ignore CODE` silences one finding, in its paragraph or the one below it."""
    remaining = list(findings)
    text = read_file(remaining[0].path).text if remaining else ""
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
