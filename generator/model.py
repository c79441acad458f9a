"""The nouns that the steps of a build hand to one another."""

import pickle
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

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
SOLVERS_FOLDER = "solvers"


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
    digest: str  # of the file's text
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

    def __repr__(self) -> str:
        """Short but complete, since the cache tells pages apart by the `repr` of their inputs."""
        return f"Document({self.path!r}, {self.language!r}, {self.folders!r}, {self.digest})"

    def meta(self, key: str) -> str:
        return self.metadata[key].text if key in self.metadata else ""

    def line_of(self, key: str) -> int:
        return self.metadata[key].line if key in self.metadata else 1


# A source text as a translator saw it: the paragraphs of each section, unwrapped.
Wording = Mapping[str, tuple[str, ...]]
State = Literal["current", "outdated", "unreviewed", "missing"]


@dataclass(frozen=True)
class Puzzle:
    source: Document
    translations: Mapping[str, Document]  # by language, drafts too
    accepted: Mapping[str, Wording]  # by language

    @property
    def slug(self) -> str:
        return self.source.slug


@dataclass(frozen=True)
class Settings:
    title: str = "Cocco"
    source_language: str = ""
    base_url: str = ""  # empty, or ends with a slash


class MessageId(NamedTuple):
    context: str  # a puzzle's slug, or empty
    text: str


@dataclass(frozen=True)
class Message:
    forms: tuple[str, ...]  # one for each plural form
    line: int
    plural: str = ""  # the English plural, if the message counts something
    fuzzy: bool = False


@dataclass(frozen=True)
class Catalog:
    """One `messages.po`."""

    path: str
    plural_rule: str  # gettext's expression in n
    plural_count: int
    messages: Mapping[MessageId, Message] = field(default_factory=dict)


@dataclass(frozen=True)
class Site:
    root: Path
    settings: Settings
    folders: Mapping[str, Path]  # by language, the source language first
    catalogs: Mapping[str, tuple[Catalog, ...]]  # by language: the site's own, then Cocco's
    puzzles: tuple[Puzzle, ...]  # in reading order


Cell = int | str


@dataclass(frozen=True)
class Step:
    kind: str  # the name of the solver's dataclass
    fields: Mapping[str, Cell]


@dataclass(frozen=True)
class Case:
    n: int
    values: Mapping[str, int]  # "answer", then the solver's VALUES
    trace: tuple[Step, ...]

    @property
    def answer(self) -> int:
        return self.values["answer"]


@dataclass(frozen=True)
class Solved:
    """All that a solver gives to its puzzle's pages."""

    function: str  # the coding challenge's, or empty
    cases: tuple[Case, ...]

    def __repr__(self) -> str:
        """For the cache. Python refuses to write out a number of over 4,300 digits."""
        return f"Solved({sha256(pickle.dumps((self.function, self.cases))).hexdigest()})"
