"""All that `cocco check` finds in translations, less what translators have silenced."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.check.catalog_check import check_catalog
from generator.check.compare import compare
from generator.check.silencing import sifted, stamped
from generator.i18n.languages import base_language
from generator.i18n.po_file import declared_codec
from generator.markup.wording import wording_of
from generator.model.documents import Document, seconds_for
from generator.model.problems import ContentError, Problem, crash_at
from generator.model.site import Macros, Puzzle, Site, Wording
from generator.model.text_file import decode, read_bytes
from generator.system.limits import Place, time_limit
from generator.system.workers import Stopped, Workers

PAIRS_PER_WORKER = 40


class Translated(NamedTuple):
    source: Document
    translation: Document
    recorded: Wording | None  # the source that it was made from
    macros: Macros  # the site's

    @classmethod
    def of(cls, puzzle: Puzzle, code: str, site: Site) -> "Translated":
        recorded = versions.recorded if (versions := puzzle.versions.get(code)) else None
        return cls(puzzle.source, puzzle.translations[code], recorded, site.settings.macros)


def site_findings(site: Site, workers: Workers) -> Iterator[Problem]:
    for code in site.folders:
        yield from catalog_findings(site, code)
    published = [
        Translated.of(puzzle, code, site)
        for puzzle in site.puzzles
        for code, translation in puzzle.translations.items()
        if not translation.draft
    ]
    yield from _findings_in(published, workers)


def open_findings(
    site: Site, code: str, puzzles: Sequence[Puzzle], workers: Workers
) -> list[Problem]:
    """Returns the findings in some puzzles' translations, and in their messages."""
    slugs, messages = {puzzle.slug for puzzle in puzzles}, site.catalogs[code][0].messages
    lines = {message.line for key, message in messages.items() if key.context in slugs}
    in_messages = [finding for finding in catalog_findings(site, code) if finding.line in lines]
    return [
        *_findings_in([Translated.of(puzzle, code, site) for puzzle in puzzles], workers),
        *in_messages,
    ]


def _findings_in(pairs: Sequence[Translated], workers: Workers) -> Iterator[Problem]:
    results = workers.map(translation_findings, pairs, PAIRS_PER_WORKER)
    for pair, found in zip(pairs, results, strict=True):
        if isinstance(found, Stopped):
            yield comparison_stopped(found, pair.translation.path)
        else:
            yield from found


def comparing(source: Document, translation: Document) -> contextlib.AbstractContextManager[None]:
    return time_limit(seconds_for(source, translation), Place(translation.path, 1, "comparing"))


def comparison_stopped(stopped: Stopped, path: str) -> Problem:
    if not stopped.overdue:
        return crash_at(path)
    message = (
        f"comparing this file with its source took over {stopped.allowed:g} s; split the puzzle"
    )
    return Problem(path, 1, "error", "too-slow", message)


def translation_findings(pair: Translated) -> list[Problem]:
    """Returns the findings in a translation that its file does not silence."""
    return _open_among(every_finding(pair))


def every_finding(pair: Translated) -> list[Problem]:
    source, translation = pair.source, pair.translation
    if source.has_errors or translation.has_errors:
        return []  # any difference may only follow from those
    with comparing(source, translation):
        return stamped(compare(*pair) or _wholly_untranslated(source, translation), *pair[:3])


def _wholly_untranslated(source: Document, translation: Document) -> list[Problem]:
    """Reports a file that is all the source's text. One paragraph may be a name, but not all."""
    is_same_language = base_language(source.language) == base_language(translation.language)
    if is_same_language or wording_of(source) != wording_of(translation):
        return []
    message = "all of this file is still the source's text; translate it"
    return [Problem(translation.path, translation.title.line, "warning", "untranslated", message)]


def catalog_findings(site: Site, code: str) -> list[Problem]:
    return _open_among(list(check_catalog(site, code)))


def _open_among(findings: list[Problem]) -> list[Problem]:
    """Returns those of one file's findings that it does not silence."""
    if not findings:
        return []
    path = findings[0].path
    try:
        data = read_bytes(path)
        file = decode(data, path, declared_codec(data) if path.endswith(".po") else "utf-8")
    except ContentError as error:  # it has gone since it was read
        return [error.problem]
    return sifted(findings, file.text).open
