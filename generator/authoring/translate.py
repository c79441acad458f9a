"""Starts a language, or the drafts and messages that it lacks."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.authoring.catalog_update import add_entries, blank_entries, needed_entries
from generator.authoring.drafts import draft_of, draft_path, report_in_the_way, would_become_source
from generator.authoring.records import record_source
from generator.authoring.settings import record_source_language
from generator.model.documents import Document
from generator.model.problems import Report
from generator.model.site import Puzzle, Site
from generator.read.catalogs import read_catalogs
from generator.solve import solve_site
from generator.system.files import Transaction
from generator.theme import load_theme


@dataclass(frozen=True)
class StartedWork:
    drafts: list[Path]
    catalog: str  # its path
    messages_added: int


def translate(site: Site, code: str, named: Sequence[Puzzle], report: Report) -> StartedWork:
    """Drafts the named puzzles, or else all that the language lacks. It overwrites nothing."""
    folder = site.folder_of(code)
    theme = load_theme(site.root)
    needed = needed_entries(site, solve_site(site, report), theme)
    if code == site.settings.source_language:
        needed = [entry for entry in needed if not entry.key.wording]
    catalogs = read_catalogs(code, folder, report)
    with Transaction() as changes:
        record_source_language(site.root, site.settings.source_language, changes)
        added = add_entries(catalogs[0], code, blank_entries(needed, catalogs), changes, report)
        drafts = _drafts(site, named or site.puzzles, code, report)
        for path, source in drafts.items():
            changes.create(path, draft_of(source).encode())
            record_source(site, source, folder, changes, is_accepted=False)
    return StartedWork(list(drafts), catalogs[0].path, added)


def _drafts(
    site: Site, puzzles: Iterable[Puzzle], code: str, report: Report
) -> dict[Path, Document]:
    drafts = {}
    for puzzle in puzzles:
        source = puzzle.source
        if code == source.language or code in puzzle.translations:
            continue
        path = draft_path(source, site.folder_of(code))
        if code == site.settings.source_language:
            report.warn(source.path, 1, "becomes-source", would_become_source(source, code))
        elif os.path.lexists(path) or path in drafts:
            report_in_the_way(path, source, report)
        else:
            drafts[path] = source
    return drafts
