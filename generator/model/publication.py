"""What readers may see on a given day.

A file is *held* while it is a draft, or its date is to come. Rendering is not handed it, and so
can't show it. A puzzle is *sealed* until its `reveal` day: it has a page, but no answer.
"""

import datetime
from collections.abc import Collection, Iterator
from dataclasses import replace

from generator.model.documents import NEVER, Document
from generator.model.messages import SHARED_CONTEXTS, Catalog
from generator.model.site import Puzzle, Site, sets_of
from generator.system.fingerprints import fingerprint


def published(site: Site, today: datetime.date) -> Site:
    """Returns the site without the files that are held back, and without their messages."""
    if not (held := list(_held_files(site, today))):
        return site
    shown = [puzzle for puzzle in site.puzzles if not puzzle.source.is_held(today)]
    emptied = sets_of(site.puzzles) - sets_of(shown)
    shown = [p for p in shown if p.source.kind != "introduction" or p.source.folders not in emptied]
    catalogs = dict(site.catalogs)
    for code in site.folders:
        slugs = {p.slug for p, file in held if file is p.source or file.language == code}
        own, *coccos = site.catalogs[code]
        catalogs[code] = (_without_messages(own, slugs - set(SHARED_CONTEXTS)), *coccos)
    puzzles = tuple(_without_held_translations(puzzle, today) for puzzle in shown)
    return replace(site, puzzles=puzzles, catalogs=catalogs)


def held_back(site: Site, today: datetime.date) -> list[str]:
    """Lists each file that `published` leaves out, and why. The first to come out is first."""
    files = [file for _, file in _held_files(site, today)]
    files.sort(key=lambda file: file.front.first_day if file.has_its_day else NEVER)
    return [f"{file.path} ({why_held(file)})" for file in files]


def answers_held_back(site: Site, today: datetime.date) -> list[str]:
    """Lists the files of the puzzles that are out but sealed, each with its day."""
    files = [p.source for p in _sealed_puzzles(site, today) if not p.source.is_held(today)]
    files.sort(key=lambda file: file.front.reveal)
    return [f"{file.path} (until {file.front.reveal})" for file in files]


def _sealed_puzzles(site: Site, today: datetime.date) -> list[Puzzle]:
    """Lists the puzzles whose answers are still to come, whether they are out yet or not."""
    due = (p for p in site.puzzles if p.source.kind == "puzzle" and p.source.has_its_day)
    return [puzzle for puzzle in due if puzzle.source.is_sealed(today)]


def days_to_come(site: Site, today: datetime.date) -> list[str]:
    """Lists the later days on which a build will publish more, with no edit."""
    days = {file.front.first_day for _, file in _held_files(site, today) if file.has_its_day}
    return sorted(days.union(puzzle.source.front.reveal for puzzle in _sealed_puzzles(site, today)))


def news_of(source: Document, today: datetime.date) -> dict[str, str]:
    """Returns the days on which a "puzzle" and then its "answer" came out, where it has them."""
    date, reveal = source.front.date, source.front.reveal
    is_answered = reveal > date and not source.is_sealed(today)
    news = {"puzzle": date, "answer": reveal if is_answered else ""}
    return {what: day for what, day in news.items() if day and source.kind == "puzzle"}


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
