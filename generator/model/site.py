"""A content folder once it is read: its settings, and its puzzles in all their languages."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from generator.model.documents import Document
from generator.model.messages import SETTING, Catalog, MessageId

SOLVERS_FOLDER = "solvers"
FIGURES_FOLDER = "figures"
STATIC_FOLDER = "static"
SETTINGS_FILE = "site.toml"
MACROS_FILE = "macros.tex"
FEED_FILE = "feed.xml"  # beside the pages of a language
PLAN_FILE = "cocco-unfinished.json"  # there only while a command changes several files
TRANSLATED = ("title", "footer")  # the settings that readers see

# A source text as a translator saw it: the paragraphs of each section, unwrapped.
Wording = Mapping[str, tuple[str, ...]]
State = Literal["current", "outdated", "unreviewed", "missing"]
Macros = tuple[str, ...]  # TeX that defines commands
Folders = tuple[str, ...]  # from a language's folder down to one within it


@dataclass(frozen=True)
class SourceVersions:
    """A source's text when a translation was drafted or accepted, and today."""

    recorded: Wording
    current: Wording
    is_accepted: bool


@dataclass(frozen=True)
class Puzzle:
    """A file with its translations. An ordinary page or an introduction is tracked as one."""

    source: Document
    translations: Mapping[str, Document]  # by language, drafts too
    versions: Mapping[str, SourceVersions]  # by language, for each that has a record
    held_paths: tuple[str, ...] = ()  # of translations that are left out; a link may name them

    @property
    def slug(self) -> str:
        return self.source.slug

    @property
    def documents(self) -> tuple[Document, ...]:
        return self.source, *self.translations.values()


@dataclass(frozen=True)
class Settings:
    title: str = "Cocco"
    id: str = ""  # sets its feeds apart from any other site's
    source_language: str = ""
    base_url: str = ""  # empty, or ends with a slash
    logo: str = ""  # this and the stylesheet are names within the static folder
    stylesheet: str = ""
    accent: str = ""  # as #rrggbb
    footer: str = ""  # with [links](https://…)
    featured: str = ""  # a slug
    old_addresses: str = ""  # a pattern, such as /:year/:title.html
    macros: Macros = ()  # from their own file
    translated: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by name, language
    lines: Mapping[str, int] = field(default_factory=dict)  # by name

    @property
    def message_keys(self) -> dict[str, MessageId]:
        """The keys of the messages that translate settings, by name."""
        source = self.in_language(self.source_language)
        texts = {name: getattr(source, name) for name in TRANSLATED}
        return {name: MessageId(SETTING, text) for name, text in texts.items() if text}

    def in_language(self, code: str) -> "Settings":
        """Returns the settings in a language, or else in the source language or the first."""
        wanted = (code, code.partition("-")[0], self.source_language)
        texts: dict[str, Any] = {
            name: next((own[key] for key in wanted if key in own), next(iter(own.values())))
            for name, own in self.translated.items()
        }
        return replace(self, **texts)


@dataclass(frozen=True)
class Site:
    root: Path
    settings: Settings
    folders: Mapping[str, Path]  # by language, the source language first
    catalogs: Mapping[str, tuple[Catalog, ...]]  # by language: the site's own, then Cocco's
    puzzles: tuple[Puzzle, ...]  # in reading order, with ordinary pages and introductions
    unread: tuple[str, ...] = ()  # the puzzle files that an error has left out
    static: Mapping[str, Path] = field(default_factory=dict)  # by their paths in the built site

    def at(self, base_url: str) -> "Site":
        """Returns the site at another address than its setting, unless that is empty."""
        settings = replace(self.settings, base_url=base_url or self.settings.base_url)
        return replace(self, settings=settings)

    def folder_of(self, code: str) -> Path:
        """Returns where that language's files are, or would go."""
        return self.folders.get(code, self.root / code)

    def broken_file(self, puzzle: Puzzle, code: str) -> str | None:
        """Returns the translation's path if it has errors. An unread one is known by its name."""
        if translation := puzzle.translations.get(code):
            return translation.path if translation.has_errors else None
        names = (Path(puzzle.source.path).stem, puzzle.slug)
        folder = self.folder_of(code)
        paths = (path for path in map(Path, self.unread) if path.is_relative_to(folder))
        return next((str(path) for path in paths if path.stem in names), None)


def trail_to(folders: Folders) -> list[Folders]:
    """Lists a folder and those around it, the outermost first."""
    return [folders[:depth] for depth in range(1, len(folders) + 1)]


def sets_of(puzzles: Iterable[Puzzle]) -> set[Folders]:
    """Returns the *sets*, which are the folders that have a puzzle somewhere in them."""
    homes = {puzzle.source.folders for puzzle in puzzles if puzzle.source.kind == "puzzle"}
    return {folders for home in homes for folders in trail_to(home)}


def solver_path(root: Path, slug: str) -> Path:
    return root / SOLVERS_FOLDER / f"{slug.replace('-', '_')}.py"
