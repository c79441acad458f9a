"""Puts a paragraph's line breaks back after an edit, so that a diff shows only the edited lines.

A translator gets the paragraph *flowed*, without the breaks that only fit it to a margin.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from generator.markup.blocks import blanked
from generator.markup.decorations import UNSPACED
from generator.markup.flow import flowed
from generator.markup.spans import find_spans
from generator.model.text_file import Splice, spliced

WORD = re.compile(rf"{UNSPACED}|(?:(?!{UNSPACED})\S)+")
BREAKABLE = re.compile(rf"(?<=\S) ++(?=\S)|(?<={UNSPACED})(?={UNSPACED})")
LEAST_WIDTH = 72  # a file with shorter lines has one for each sentence or clause


class _Line(NamedTuple):
    """A line of the old paragraph that the new one still has."""

    start: int  # in the new one
    end: int
    gap_above: str  # its line break and indentation, as they were typed
    gap_below: str


def rewrapped(edited: str, old: str) -> str:
    """Returns the edited text with the old one's breaks. Only a line that has changed is filled."""
    if flowed(old) == old:
        return edited
    kept, breaks = list(_kept_lines(edited, old)), {}
    for line in kept:
        breaks[line.end] = line.gap_below or "\n"
        breaks[len(edited[: line.start].rstrip(" "))] = line.gap_above or "\n"
    restored = _with_breaks(edited, breaks)
    filled = _with_breaks(edited, dict(_filling(edited, kept, old)) | breaks)
    # A break before a dash or a number could start a list.
    return next((text for text in (filled, restored) if flowed(text) == flowed(edited)), edited)


def _kept_lines(edited: str, old: str) -> Iterator[_Line]:
    before, after = list(WORD.finditer(old)), list(WORD.finditer(edited))
    matcher = SequenceMatcher(None, [word[0] for word in before], [word[0] for word in after])
    moved = {
        before[a + step].start(): after[b + step].start()
        for a, b, size in matcher.get_matching_blocks()
        for step in range(size)
    }
    lines = list(re.finditer(r"\S(?:.*\S)?", old))
    gaps = ["", *(old[upper.end() : lower.start()] for upper, lower in pairwise(lines)), ""]
    for line, (above, below) in zip(lines, pairwise(gaps), strict=True):
        start = moved.get(line.start())
        if start is not None and edited.startswith(line[0], start):
            yield _Line(start, start + len(line[0]), *map(_if_soft, (above, below)))


def _if_soft(gap: str) -> str:
    return "" if gap.startswith("  ") or gap.count("\n") > 1 else gap


def _filling(edited: str, kept: list[_Line], old: str) -> Iterator[tuple[int, str]]:
    """Yields the breaks that fit the stretches between the kept lines to the old width."""
    width = max(LEAST_WIDTH, *map(len, old.split("\n")))
    gap = re.findall(r"\n[ \t]*+", old)[0]
    unbroken = blanked(edited, ((span.start, span.end) for span in find_spans(edited)), "x")
    edges = [0, *(edge for line in kept for edge in (line.start, line.end + 1)), len(edited)]
    full_line = re.compile(rf"(?=.{{{width + 1}}})\S.{{0,{width - 1}}}(?<=\S)(?= \S)|\S.*")
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        yield from ((line.end(), gap) for line in full_line.finditer(unbroken, start, end))


def _with_breaks(text: str, breaks: dict[int, str]) -> str:
    """Puts each break in the place of a space, or between two characters that need none."""
    splices = []
    for at, gap in sorted(breaks.items()):
        if place := BREAKABLE.match(text, at):
            splices.append(Splice(*place.span(), gap))
    return spliced(text, splices)
