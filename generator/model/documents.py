"""A puzzle file, cut into passages that know their lines."""

from collections.abc import Mapping
from dataclasses import dataclass

PROSE_SECTIONS = ("description", "instructions", "explanation")
TRANSLATED_SECTIONS = ("description", "instructions", "hints", "explanation")
HOOKS = (
    "before-all",
    "before-each",
    "before-user-code",
    "after-user-code",
    "after-each",
    "after-all",
)
DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Passage:
    """Text from a file, with the number of its first line."""

    text: str
    line: int

    def line_at(self, offset: int) -> int:
        return self.line + self.text.count("\n", 0, offset)


@dataclass(frozen=True)
class Code(Passage):
    language: str = "js"

    @property
    def is_javascript(self) -> bool:
        return self.language in ("js", "javascript")


@dataclass(frozen=True)
class Hint:
    sentence: Passage
    test: Code | None  # a translation may leave it out


@dataclass(frozen=True)
class Document:
    """One puzzle file."""

    path: str
    fingerprint: str  # of its text and its place
    language: str
    folders: tuple[str, ...]  # between the language's folder and the file
    slug: str
    title: Passage
    metadata: Mapping[str, Passage]  # the front matter
    draft: bool
    prose: Mapping[str, Passage]  # keys from PROSE_SECTIONS
    hints: tuple[Hint, ...]
    starter: Code | None
    hooks: Mapping[str, Code]  # keys from HOOKS
    solutions: tuple[Code, ...]

    def meta(self, key: str) -> str:
        return self.metadata[key].text if key in self.metadata else ""

    def line_of(self, key: str) -> int:
        return self.metadata[key].line if key in self.metadata else 1
