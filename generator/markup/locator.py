"""Finds the line of something that was typed, since Python-Markdown keeps no positions."""

import html
import re
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.markup.blocks import without_code
from generator.model.pages import WIKI_ADDRESS
from generator.model.passages import Passage

LONGEST_TO_SEEK = 2_000  # characters
OPENERS = ("](", '="', "='", "]: ")  # of an address
# An address in Markdown, in HTML or bare; or a link between notes, up to its own text.
ADDRESS = re.compile(
    r"""(?:\]\(|\]: |(?:href|src)=["']|(?=https?://))([^\s"'<>()]++)|(\[\[[^\[\]|\n]*+)"""
)


@dataclass
class Locator:
    passages: Sequence[Passage]  # of one file
    _searched_to: Counter[tuple[Passage, str]] = field(default_factory=Counter)
    _addresses: dict[Passage, dict[str, deque[int]]] = field(default_factory=dict)

    def line_of_address(self, passage: Passage, address: str) -> int:
        """Does as `line_of`, but finds the usual addresses in one pass, as they may be many."""
        if passage not in self._addresses:
            self._addresses[passage] = _lines_by_address(passage)
        if lines := self._addresses[passage].get(address):
            lines.rotate(-1)
            return lines[-1]
        spellings = [opener + address for opener in (*OPENERS, "")]
        if wiki := WIKI_ADDRESS.fullmatch(address):
            spellings = [f"[[{wiki[1]}{end}" for end in (["#"] if wiki[2] else ["]]", "|", ""])]
        return self.line_of(passage, *spellings, html.escape(address))

    def line_of(self, passage: Passage, *spellings: str) -> int:
        """Finds a spelling's line, in `passage` or else the file. Asked again, finds the next."""
        first_lines = (spelling.partition("\n")[0] for spelling in spellings if "\n" in spelling)
        for typed in (*spellings, *first_lines):
            for candidate in (passage, *self.passages):
                if line := self._next_line(candidate, typed):
                    return line
        return passage.line

    def _next_line(self, passage: Passage, typed: str) -> int | None:
        typed = typed.strip()[:LONGEST_TO_SEEK]
        first_line = typed.partition("\n")[0].strip()
        if not (count := passage.text.count(first_line) if first_line else 0):
            return None
        if count == 1 and first_line == typed:
            return passage.line_at(passage.text.index(typed))
        # Its lines may have lost a comment, or the margin of a list or a quotation.
        lines = (re.escape(line.strip()) for line in typed.split("\n"))
        pattern = re.compile(r".*+\n[ \t>]*".join(lines))
        for text in (without_code(passage.text), passage.text):
            if found := pattern.search(text, self._searched_to[passage, typed]) or pattern.search(
                text
            ):
                self._searched_to[passage, typed] = found.start() + 1
                return passage.line_at(found.start())
        return None


def _lines_by_address(passage: Passage) -> dict[str, deque[int]]:
    found = list(ADDRESS.finditer(without_code(passage.text)))
    lines: dict[str, deque[int]] = {}
    for match, part in zip(found, passage.parts(map(re.Match.span, found)), strict=True):
        lines.setdefault(match[1] or f"{match[2]}]]", deque()).append(part.line)
    return lines
