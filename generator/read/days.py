"""Settles each puzzle's days, from its own files and from the introductions of its folders."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.model.documents import NEVER, Document
from generator.model.problems import Report
from generator.model.site import Puzzle, trail_to


def with_days(puzzles: Sequence[Puzzle], report: Report) -> Iterator[Puzzle]:
    """Gives each source the days that hold for it."""
    introductions = {p.source.folders: p for p in puzzles if p.source.kind == "introduction"}
    for puzzle in puzzles:
        source, trail = puzzle.source, trail_to(puzzle.source.folders)
        sets = [introductions[folders] for folders in reversed(trail) if folders in introductions]
        # The site's own introduction holds back answers, but no puzzle or page.
        whole_site = [introductions[()]] if () in introductions and source.kind != "page" else []
        revealing = _nearest_to_reveal([puzzle, *sets, *whole_site], report) or source
        around, reveal = [each.source for each in sets], revealing.front.reveal
        if source.kind == "puzzle" and reveal:
            _check_order(source, max(f.front.date for f in (source, *around)), revealing, report)
        date, first_day = _date(source, around), _first_day(source, around, reveal)
        own = source.front
        if (date, first_day, reveal) == (own.date, own.first_day, own.reveal):
            yield puzzle
        else:
            front = replace(own, date=date, first_day=first_day, reveal=reveal)
            yield replace(puzzle, source=replace(source, front=front))


def _date(source: Document, around: Sequence[Document]) -> str:
    """Returns its own date, or else that of the nearest set to have one."""
    return next((file.front.date for file in (source, *around) if file.front.first_day), "")


def _first_day(source: Document, around: Sequence[Document], reveal: str) -> str:
    """Returns its own first day, or a later one of a set that it is in."""
    of_sets = (NEVER if file.draft else file.front.first_day for file in around)
    # An ordinary page has no part to keep back, so all of it waits for the reveal.
    return max(source.front.first_day, reveal if source.kind == "page" else "", *of_sets)


def _nearest_to_reveal(nearest_first: Sequence[Puzzle], report: Report) -> Document | None:
    for puzzle in nearest_first:
        if revealing := _revealing(puzzle, report):
            return revealing
    return None


def _check_order(source: Document, date: str, revealing: Document, report: Report) -> None:
    if revealing.front.reveal < date:
        trouble = f"the answer would come out before {source.slug} does, on {date}"
        message = f"{trouble}; mend this day, or that date"
        report.error(revealing.path, revealing.front.reveal_line, "reveal", message)


def _revealing(puzzle: Puzzle, report: Report) -> Document | None:
    """Returns its file with the latest reveal, since an answer is the same in every language."""
    latest = max(puzzle.documents, key=lambda file: file.front.reveal)
    if latest is not puzzle.source:
        trouble = f"this day holds the answer back in every language, until {latest.front.reveal}"
        message = f"{trouble}; state it only in {puzzle.source.path}"
        report.warn(latest.path, latest.front.reveal_line, "reveal", message)
    return latest if latest.front.reveal else None
