"""Finds the line of something that was typed, since Python-Markdown keeps no positions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.model.passages import Passage


@dataclass
class Locator:
    passages: Sequence[Passage]  # of one file
    _searched_to: Counter[tuple[Passage, str]] = field(default_factory=Counter)

    def line_of(self, passage: Passage, *spellings: str) -> int:
        """Finds a spelling's line, in `passage` or else the file. Asked again, finds the next."""
        for candidate in (passage, *self.passages):
            for spelling in spellings:
                first_line = spelling.strip().partition("\n")[0]
                if first_line and first_line in candidate.text:
                    return candidate.line_at(self._next_offset(candidate, first_line))
        return passage.line

    def _next_offset(self, passage: Passage, typed: str) -> int:
        found = passage.text.find(typed, self._searched_to[passage, typed])
        offset = found if found >= 0 else passage.text.find(typed)
        self._searched_to[passage, typed] = offset + 1
        return offset
