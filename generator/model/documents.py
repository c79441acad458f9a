"""A puzzle file, cut into passages that know their lines."""

import datetime
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

PROSE_SECTIONS = ("description", "instructions", "explanation")
TRANSLATED_SECTIONS = ("description", "clues", "instructions", "hints", "explanation")
HOOKS = (
    "before-all",
    "before-each",
    "before-user-code",
    "after-user-code",
    "after-each",
    "after-all",
)
DIFFICULTIES = ("easy", "medium", "hard")
INTRODUCTION = "_index"  # the name of its file, and the start of its slug
NEVER = datetime.date.max.isoformat()
JAVASCRIPT, PYTHON = "js", "py"
LANGUAGE_NAMES = {JAVASCRIPT: "JavaScript", PYTHON: "Python"}  # those that can be run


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
        """Like `part` for each span, in one pass. The spans are in order."""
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
class Code(Passage):
    """A fenced block's lines, without the indentation of the list or quotation around them."""

    language: str = JAVASCRIPT
    around: tuple[str, str] = ("", "")  # what stands before and after its editable region


@dataclass(frozen=True)
class Hint:
    sentence: Passage
    tests: Mapping[str, Code]  # by the language of the code under test; a translation needs none


@dataclass(frozen=True)
class Document:
    """One file: a puzzle, an ordinary page or an introduction."""

    path: str
    fingerprint: str  # of its text and its place
    language: str
    folders: tuple[str, ...]  # between the language's folder and the file
    slug: str
    title: Passage
    metadata: Mapping[str, Passage]  # the front matter
    draft_marks: tuple[str, ...]  # the fields which say that it is a draft
    first_day: str  # on which it may be published, in ISO form; it may be empty, or NEVER
    prose: Mapping[str, Passage]  # keys from PROSE_SECTIONS
    hints: tuple[Hint, ...]
    starters: Mapping[str, Code]  # by language
    hooks: Mapping[str, Mapping[str, Code]]  # by language, then by a name from HOOKS
    solutions: tuple[Code, ...]
    clues: tuple[Passage, ...] = ()
    length: int = 0  # in characters
    definitions: tuple[Passage, ...] = ()  # of links and footnotes, outside the prose sections
    is_pasted: bool = False  # from a rendered page, so each line is a paragraph
    has_errors: bool = False
    is_plain: bool = False  # with no markers, so all of it is its description
    kind: Literal["puzzle", "page", "introduction"] = "puzzle"  # a translation's is its source's
    tags: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()  # its earlier slugs, the oldest first
    date: str = ""  # of publication, in ISO form

    @property
    def draft(self) -> bool:
        return bool(self.draft_marks)

    @property
    def has_its_day(self) -> bool:
        """Whether it will be published with no further edit."""
        return not self.draft and self.first_day != NEVER

    def is_held(self, today: datetime.date) -> bool:
        """Whether it is kept from readers on that day."""
        return not self.has_its_day or self.first_day > today.isoformat()

    @property
    def address(self) -> str:
        """The slug of the page that shows it; empty for the index."""
        return "" if self.kind == "introduction" else self.slug

    @cached_property
    def coding_languages(self) -> list[str]:
        """Those that a reader can write in, the first starter's first."""
        tested = [language for hint in self.hints for language in hint.tests]
        in_order = dict.fromkeys([*self.starters, *tested])
        return [name for name in in_order if name in LANGUAGE_NAMES and name in tested]

    def meta(self, key: str) -> str:
        return self.metadata[key].text if key in self.metadata else ""

    def markdown_of(self, passage: Passage) -> str:
        if self.is_pasted and "```" not in passage.text:
            return re.sub(r"(?<=[^\n|])\n(?=[^\n|])", "  \n", passage.text)
        return passage.text

    def line_of(self, key: str) -> int:
        return self.metadata[key].line if key in self.metadata else 1


def seconds_for(*documents: Document) -> int:
    """The time that rendering or comparing them may take: ample for ordinary text of their size."""
    return 4 + max(document.length for document in documents) // 25_000
