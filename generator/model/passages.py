"""Stretches of a file's text, which know where they lie in it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Passage:
    """Text from a file, just as it stands there."""

    text: str
    line: int
    start: int = 0  # its offset in the file's text

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def line_at(self, offset: int) -> int:
        return self.line + self.text.count("\n", 0, offset)

    def part(self, start: int, end: int | None = None) -> "Passage":
        return Passage(self.text[start:end], self.line_at(start), self.start + start)

    def parts(self, spans: Iterable[tuple[int, int]]) -> Iterator["Passage"]:
        """Yields the `part` for each span, in one pass. The spans are in order."""
        position, line = 0, self.line
        for start, end in spans:
            line += self.text.count("\n", position, start)
            position = start
            yield Passage(self.text[start:end], line, self.start + start)


@dataclass(frozen=True)
class FieldValue(Passage):
    """A value of the front matter. Its place covers the quotation marks that its text lacks."""

    typed_length: int = 0
    items: tuple[str, ...] | None = None  # if it is a list

    @property
    def end(self) -> int:
        return self.start + self.typed_length


@dataclass(frozen=True)
class ItemText(Passage):
    """Text within a list's item. Its lines after the first are indented by the `margin`."""

    margin: int = 2


def outside_item(passage: Passage, text: str | None = None) -> str:
    """Returns a passage's text, or this part of it, as it would stand outside any list's item."""
    text = passage.text if text is None else text
    if not isinstance(passage, ItemText):
        return text
    return re.sub(rf"\n(?:\t| {{1,{passage.margin}}})", "\n", text)


def in_item(text: str, margin: int) -> str:
    """Indents a text's later lines, to keep them within a list's item."""
    return re.sub(r"\n(?!\n)", "\n" + " " * margin, text)
