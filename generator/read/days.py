"""Settles each puzzle's days, from its own files and from the introductions of its folders."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.model.documents import Document
from generator.model.problems import Report
from generator.model.site import Puzzle, trail_to


def with_days(puzzles: Sequence[Puzzle], report: Report) -> Iterator[Puzzle]:
    """Gives each source the date and the reveal that hold for it. The nearest to state one wins."""
    introductions = {p.source.folders: p for p in puzzles if p.source.kind == "introduction"}
    for puzzle in puzzles:
        source = puzzle.source
        around = [introductions[f] for f in ((), *trail_to(source.folders)) if f in introductions]
        # The date of the site's own introduction is no puzzle's.
        files = [source, *(other.source for other in reversed(around) if other.source.folders)]
        dated = next((file.front for file in files if file.front.first_day), source.front)
        heirs = [puzzle] if source.kind == "page" else [puzzle, *reversed(around)]
        revealing = next(filter(None, (_revealing(each, report) for each in heirs)), source)
        reveal = revealing.front.reveal
        if source.kind == "puzzle" and reveal and reveal < dated.date:
            trouble = f"the answer would come out before {source.slug} does, on {dated.date}"
            message = f"{trouble}; mend this day, or that date"
            report.error(revealing.path, revealing.front.reveal_line, "reveal", message)
        # An ordinary page has no part to keep back, so all of it waits.
        first_day = max(dated.first_day, reveal) if source.kind == "page" else dated.first_day
        days = dated.date, first_day, reveal
        if days == (source.front.date, source.front.first_day, source.front.reveal):
            yield puzzle
        else:
            front = replace(source.front, date=dated.date, first_day=first_day, reveal=reveal)
            yield replace(puzzle, source=replace(source, front=front))


def _revealing(puzzle: Puzzle, report: Report) -> Document | None:
    """Returns its file with the latest reveal, since an answer is the same in every language."""
    latest = max(puzzle.documents, key=lambda file: file.front.reveal)
    if latest is not puzzle.source:
        trouble = f"this day holds the answer back in every language, until {latest.front.reveal}"
        message = f"{trouble}; state it only in {puzzle.source.path}"
        report.warn(latest.path, latest.front.reveal_line, "reveal", message)
    return latest if latest.front.reveal else None
