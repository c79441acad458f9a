"""Tables whose cells may hold formulae, and that end where another block starts."""

import itertools
import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from markdown.blockparser import BlockParser
from markdown.extensions.tables import TableProcessor

from generator.markup.extensions.lines import Lines, interrupts, is_blank
from generator.markup.sanitise import Loss
from generator.markup.spans import find_spans
from generator.model.problems import excerpt

DELIMITER_ROW = re.compile(r"(?=.*\|)[ \t|]*+:?-[-:| \t]*+$")
PIPE = re.compile(r"\\.|(\|)")


def starts_table(line: str, following: str) -> bool:
    return "|" in line and DELIMITER_ROW.match(following) is not None


class Table(TableProcessor):
    def __init__(self, parser: BlockParser, losses: list[Loss]) -> None:
        super().__init__(parser, {"use_align_attribute": False})
        self.losses, self.columns = losses, 0

    def test(self, parent: Element, block: str) -> bool:
        header, delimiters, *_ = [*block.split("\n", 2), ""]
        if not starts_table(header, delimiters):
            return False
        self.columns = len(re.findall("-+", delimiters))
        return super().test(parent, f"{header.strip()}\n{delimiters.strip()}")

    def run(self, parent: Element, blocks: list[str]) -> None:
        with Lines(blocks) as lines:
            rows = [lines.take(), lines.take()]
            rows += lines.take_while(lambda line: not (is_blank(line) or interrupts(line)))
        for row in rows[2:]:
            if extra := " ".join(self._split_row(row.strip())[self.columns :]).strip():
                message = (
                    f"this row has more cells than the heading, so '{excerpt(extra)}' is not shown"
                )
                self.losses.append(
                    Loss(row, "text-dropped", f"{message}; write \\| for a bar within a cell")
                )
        super().run(parent, ["\n".join(row.strip() for row in rows)])

    def _split_row(self, row: str) -> list[str]:
        """A bar in code or in a formula parts no cells, unless the row needs it to."""
        bars = [found.start() for found in PIPE.finditer(row) if found[1]]
        if len(cells := _cells(row, bars)) > self.columns:
            spans = [range(span.start, span.end) for span in find_spans(row)]
            cells = _cells(row, [bar for bar in bars if not any(bar in span for span in spans)])
        return cells


def _cells(row: str, bars: Sequence[int]) -> list[str]:
    edges = [-1, *bars, len(row)]
    cells = [row[start + 1 : end] for start, end in itertools.pairwise(edges)]
    inner = cells[(0 in bars) : len(cells) - (len(row) - 1 in bars)]
    return [cell.replace("\\|", "|") for cell in inner]
