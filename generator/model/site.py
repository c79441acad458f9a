"""A content folder once it is read: its settings, and its puzzles in all their languages."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.model.documents import Document
from generator.model.messages import Catalog

SOLVERS_FOLDER = "solvers"
FIGURES_FOLDER = "figures"

# A source text as a translator saw it: the paragraphs of each section, unwrapped.
Wording = Mapping[str, tuple[str, ...]]
State = Literal["current", "outdated", "unreviewed", "missing"]


@dataclass(frozen=True)
class SourceVersions:
    """A source's text when a translation was drafted or accepted, and today."""

    recorded: Wording
    current: Wording
    is_accepted: bool


@dataclass(frozen=True)
class Puzzle:
    source: Document
    translations: Mapping[str, Document]  # by language, drafts too
    versions: Mapping[str, SourceVersions]  # by language, for each that has a record

    @property
    def slug(self) -> str:
        return self.source.slug

    @property
    def documents(self) -> tuple[Document, ...]:
        return self.source, *self.translations.values()


@dataclass(frozen=True)
class Settings:
    title: str = "Cocco"
    source_language: str = ""
    base_url: str = ""  # empty, or ends with a slash


@dataclass(frozen=True)
class Site:
    root: Path
    settings: Settings
    folders: Mapping[str, Path]  # by language, the source language first
    catalogs: Mapping[str, tuple[Catalog, ...]]  # by language: the site's own, then Cocco's
    puzzles: tuple[Puzzle, ...]  # in reading order
    unread: tuple[str, ...] = ()  # the puzzle files that an error has left out

    def broken_file(self, puzzle: Puzzle, code: str) -> str | None:
        """Its translation, if that has errors. One that can't be read is known by its name."""
        if translation := puzzle.translations.get(code):
            return translation.path if translation.has_errors else None
        names = (Path(puzzle.source.path).stem, puzzle.slug)
        folder = self.folders.get(code, self.root / code)
        paths = (path for path in map(Path, self.unread) if path.is_relative_to(folder))
        return next((str(path) for path in paths if path.stem in names), None)
