"""What readers may see on a given day. Rendering is handed only that, so it can't show more."""

import datetime
from collections.abc import Collection, Iterator
from dataclasses import replace

from generator.model.documents import Document
from generator.model.messages import SHARED_CONTEXTS, Catalog
from generator.model.site import Puzzle, Site
from generator.system.fingerprints import fingerprint


def published(site: Site, today: datetime.date) -> Site:
    """Returns the site without the files that are held back, and without their messages."""
    if not (held := list(_held_files(site, today))):
        return site
    shown = (puzzle for puzzle in site.puzzles if not puzzle.source.is_held(today))
    catalogs = dict(site.catalogs)
    for code in site.folders:
        slugs = {p.slug for p, file in held if file is p.source or file.language == code}
        own, *coccos = site.catalogs[code]
        catalogs[code] = (_without_messages(own, slugs - set(SHARED_CONTEXTS)), *coccos)
    puzzles = tuple(_without_held_translations(puzzle, today) for puzzle in shown)
    return replace(site, puzzles=puzzles, catalogs=catalogs)


def held_back(site: Site, today: datetime.date) -> list[str]:
    """Lists each file that `published` leaves out, and why. Those with a day come first."""
    files = sorted((file for _, file in _held_files(site, today)), key=lambda f: not f.has_its_day)
    return [f"{file.path} ({why_held(file)})" for file in files]


def why_held(file: Document) -> str:
    return f"until {file.front.first_day}" if file.has_its_day else "a draft"


def _held_files(site: Site, today: datetime.date) -> Iterator[tuple[Puzzle, Document]]:
    """Yields each file that is held back. A source stands for its translations too."""
    for puzzle in site.puzzles:
        files = [puzzle.source] if puzzle.source.is_held(today) else puzzle.translations.values()
        yield from ((puzzle, file) for file in files if file.is_held(today))


def _without_held_translations(puzzle: Puzzle, today: datetime.date) -> Puzzle:
    held = {code: file.path for code, file in puzzle.translations.items() if file.is_held(today)}
    shown = {code: file for code, file in puzzle.translations.items() if code not in held}
    return replace(puzzle, translations=shown, held_paths=tuple(held.values()))


def _without_messages(catalog: Catalog, slugs: Collection[str]) -> Catalog:
    kept = {key: text for key, text in catalog.messages.items() if key.context not in slugs}
    left_out = sorted({key.context for key in catalog.messages.keys() - kept.keys()})
    return replace(catalog, messages=kept, fingerprint=fingerprint(catalog.fingerprint, left_out))
