"""One language's files as they are on disk now, which may be later than the `Site` was read."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.authoring.drafts import draft_of, draft_path, report_in_the_way, would_become_source
from generator.authoring.message_file import TranslatedMessages
from generator.authoring.prose_file import TranslatedProse
from generator.authoring.records import record_source, revise_record
from generator.authoring.units import Refused
from generator.i18n.po_editing import Entry
from generator.i18n.records import parse_record, record_path
from generator.i18n.states import puzzle_messages, versions_of
from generator.markup.wording import wording_of
from generator.model.documents import Document
from generator.model.messages import Catalog
from generator.model.problems import Report, UnreadableSite
from generator.model.site import Puzzle, Site, Wording
from generator.model.text_file import TextFile, decode, read_bytes, read_file
from generator.read.catalogs import read_catalogs
from generator.read.puzzle_file import parse_again, parse_document
from generator.system.files import Transaction
from generator.system.paths import is_inside


@dataclass(frozen=True)
class OpenPuzzle:
    puzzle: Puzzle  # with this one translation, if it has it
    prose: TranslatedProse  # of a new draft, if it has none
    data: bytes | None  # the translation's file, as it was read


@dataclass(frozen=True)
class LanguageFolder:
    """One language's files. Opening one that has errors raises `UnreadableSite`."""

    site: Site
    code: str

    @property
    def path(self) -> Path:
        return self.site.folder_of(self.code)

    def refreshed(self) -> "LanguageFolder":
        """Returns a copy with the catalogs read again. One that is broken reads as empty."""
        folders = {**self.site.folders, self.code: self.path}
        codes = (self.code, self.site.settings.source_language)
        fresh = {code: read_catalogs(code, folders[code], Report()) for code in codes}
        return replace(self, site=replace(self.site, catalogs={**self.site.catalogs, **fresh}))

    def file_of(self, puzzle: Puzzle) -> Path:
        known = puzzle.translations.get(self.code)
        path = known.path if known else self.site.broken_file(puzzle, self.code)
        return Path(path) if path else draft_path(puzzle.source, self.path)

    def open_puzzle(self, puzzle: Puzzle) -> OpenPuzzle:
        old, path, report = puzzle.source, self.file_of(puzzle), Report()
        with report.catching():
            text = decode(read_bytes(old.path), old.path).text
            source = parse_again(old, text, report)
            data = self.read(path)
            file = TextFile(draft_of(source)) if data is None else decode(data, path)
            is_bundle = puzzle.translations.get(self.code, old).is_bundle
            folders = path.parents[is_bundle].relative_to(self.path).parts
            document = parse_document(file.text, str(path), self.code, folders, report, is_bundle)
            fresh = Puzzle(source, {}, {})
            if data is not None:
                fresh = self._with_record(puzzle, source, document, report)
        if report.failed:
            raise UnreadableSite(report)
        recorded = fresh.versions[self.code].recorded if fresh.versions else None
        return OpenPuzzle(fresh, TranslatedProse(source, recorded, file, document), data)

    def _with_record(
        self, known: Puzzle, source: Document, document: Document, report: Report
    ) -> Puzzle:
        same_id = source.meta("id") and source.meta("id") == document.meta("id")
        if (
            self.code not in known.translations
            and not same_id
            and source.slug.casefold() != document.slug.casefold()
        ):
            report_in_the_way(document.path, source, report)
        messages = puzzle_messages(self.site.catalogs[source.language]).get(source.slug, {})
        versions, path = {}, record_path(self.path, source.slug)
        if path.exists() and is_inside(path, self.site.root):
            record = parse_record(read_file(path).text, path)
            versions[self.code] = versions_of(record, wording_of(source), messages)
        elif self.code in known.versions:  # the record has another slug's name
            versions[self.code] = known.versions[self.code]
        return Puzzle(source, {self.code: document}, versions)

    def open_messages(self, needed: Sequence[Entry]) -> TranslatedMessages:
        catalogs = read_catalogs(self.code, self.path, report := Report())
        if report.failed:
            raise UnreadableSite(report)
        data = self.read(Path(catalogs[0].path)) or b""
        return replace(self.messages_as_built(needed, catalogs), data=data)

    def messages_as_built(
        self, needed: Sequence[Entry], catalogs: tuple[Catalog, ...] = ()
    ) -> TranslatedMessages:
        """Returns the messages of the site's catalogs, or of these. They are only to be read."""
        known = self.site.catalogs
        catalogs = catalogs or known[self.code]
        sources = (*known.get(self.site.settings.source_language, ()), *known["en"])
        sources = tuple(catalog for catalog in sources if catalog.path != catalogs[0].path)
        return TranslatedMessages(self.code, b"", catalogs, sources, needed)

    def read(self, path: Path) -> bytes | None:
        self.require_own(path)
        return read_bytes(path) if os.path.lexists(path) else None

    def require_own(self, path: Path) -> None:
        """Refuses a path that a link leads out of this language's folder."""
        real_folder = Path(os.path.realpath(self.site.root), self.path.name)
        if not Path(os.path.realpath(path)).is_relative_to(real_folder):
            raise Refused(f"{path} is a link out of {self.path}; put the file itself there")

    def write(self, path: Path, before: bytes | None, after: bytes, changes: Transaction) -> None:
        if (self.read(path) or b"") != (before or b""):
            raise Refused(f"{path} has just changed on disk; try again")
        if after != (before or b""):
            changes.write(Path(os.path.realpath(path)), after)

    def needs_draft(self, opened: OpenPuzzle) -> bool:
        """Tells whether a draft must be started, to keep the puzzle's messages unpublished."""
        return opened.data is None and self.code != self.site.settings.source_language

    def write_prose(self, opened: OpenPuzzle, prose: TranslatedProse, changes: Transaction) -> None:
        if opened.data is None and self.code == self.site.settings.source_language:
            raise Refused(would_become_source(prose.source, self.code))
        self.write(Path(prose.document.path), opened.data, prose.file.data, changes)
        if opened.data is None:
            self.record(prose.source, changes, is_accepted=False)

    def record(self, source: Document, changes: Transaction, *, is_accepted: bool) -> None:
        self.require_own(record_path(self.path, source.slug))
        record_source(self.site, source, self.path, changes, is_accepted=is_accepted)

    def revise_record(self, source: Document, sections: Wording, changes: Transaction) -> None:
        self.require_own(record_path(self.path, source.slug))
        revise_record(self.site, source, self.path, sections, changes)
