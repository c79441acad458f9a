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
        dated = [source, *(each.source for each in sets)]
        date = next((file.front.date for file in dated if file.front.first_day), "")
        # Nothing comes out before a set that it is in, whatever date it was moved there with.
        first_day = max(source.front.first_day, *map(_first_day, dated[1:]), "")
        stated = (_revealing(each, report) for each in (puzzle, *sets, *whole_site))
        revealing = next(filter(None, stated), source)
        reveal = revealing.front.reveal
        if source.kind == "page":
            first_day = max(first_day, reveal)  # it has no part to keep back, so all of it waits
        elif source.kind == "puzzle" and reveal:
            _check_order(source, max(file.front.date for file in dated), revealing, report)
        front = source.front
        if (date, first_day, reveal) == (front.date, front.first_day, front.reveal):
            yield puzzle
        else:
            front = replace(front, date=date, first_day=first_day, reveal=reveal)
            yield replace(puzzle, source=replace(source, front=front))


def _first_day(introduction: Document) -> str:
    return NEVER if introduction.draft else introduction.front.first_day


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
