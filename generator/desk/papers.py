"""Finds a desk, and opens its *papers*: the files that the translator works on there."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from generator.authoring.code_blocks import TranslatedBlocks
from generator.authoring.language_folder import LanguageFolder, OpenPuzzle
from generator.authoring.message_file import TranslatedMessages
from generator.authoring.prose_file import TranslatedProse
from generator.authoring.standing_texts import with_standing_texts
from generator.authoring.units import MESSAGES, Refused, Unit
from generator.check.catalog_check import check_catalog
from generator.check.findings import Translated, every_finding
from generator.check.silencing import Sifted, sifted
from generator.desk.checking import worth_telling
from generator.desk.last_build import LastBuild
from generator.desk.places import Place
from generator.desk.progress import TOLD_OTHERWISE
from generator.i18n.languages import language_code
from generator.i18n.po_editing import Entry
from generator.i18n.po_file import declared_codec
from generator.i18n.records import record_path
from generator.markup.wording import unwrapped
from generator.model.messages import MessageId
from generator.model.passages import Passage
from generator.model.problems import ContentError, Problem, UnreadableSite
from generator.model.site import Puzzle
from generator.model.solved import Solved
from generator.model.text_file import TextFile, decode
from generator.read.catalogs import FILE_NAME
from generator.read.front_matter import WORDED_FIELDS
from generator.render.links import Linker, linker_of
from generator.system import limits
from generator.system.fingerprints import fingerprint

INTERFACE = "-interface"  # in an address, where a slug would stand; none starts with a hyphen
SECONDS = 30
# These stand at the first text of a section or a question, but are not about that one.
OF_A_SECTION = ("hint-count", "question-count", "question-order", "choice-count", "choice-order")
MEND_FIRST = "a file has errors; mend those first"


@dataclass(frozen=True)
class Desk:
    """What the last build knows of a desk. It is small, as each request sends it to a worker."""

    folder: LanguageFolder
    puzzle: Puzzle | None
    needed: Sequence[Entry]
    solved: Solved | None
    linker: Linker
    built: Sequence[Problem]
    places: Mapping[MessageId, Place]  # of the shared words, if it is their desk
    beside: "Desk | None" = None  # the same one in a second language

    @property
    def other_languages(self) -> list[str]:
        """The languages that may stand beside its source."""
        site = self.folder.site
        source = self.puzzle.source.language if self.puzzle else site.settings.source_language
        return [code for code in site.folders if code not in (source, self.folder.code)]

    def time_limit(self) -> AbstractContextManager[None]:
        return limits.time_limit(SECONDS, limits.Place(str(self.path), 1, "prose"))

    @property
    def path(self) -> Path:
        """The path of its main file."""
        return self.folder.file_of(self.puzzle) if self.puzzle else self.folder.path / FILE_NAME

    def whole_file(self) -> TextFile | None:
        data = self.folder.read(self.path)
        codec = "utf-8" if self.puzzle else declared_codec(data or b"")
        return None if data is None else decode(data, self.path, codec)


def find_desk(latest: LastBuild, path: str, beside: str = "") -> Desk | None:
    """Returns the desk at LANG/SLUG, or None if there is none."""
    code, _, slug = path.partition("/")
    if language_code(code) != code:
        return None
    if not (site := latest.site) or not (code in site.folders or (site.root / code).is_dir()):
        return None
    puzzle = next((p for p in site.puzzles if p.slug == slug and p.source.language != code), None)
    if not puzzle and slug != INTERFACE:
        return None
    places = {} if puzzle else latest.places
    entries = {entry.key: entry for entry in latest.needed}
    keys = [key for key in entries if key.context == slug] if puzzle else places
    desk = Desk(
        LanguageFolder(replace(site, puzzles=()), code),
        puzzle,
        with_standing_texts(map(entries.__getitem__, keys), site, code),
        latest.solved.get(slug),
        linker_of(site),
        [problem for problem in latest.problems if problem.code not in TOLD_OTHERWISE],
        places,
    )
    if beside not in desk.other_languages:
        return desk
    return replace(desk, beside=find_desk(latest, f"{beside}/{slug}"))


@dataclass
class Papers:
    """A desk's files as they are on disk now. One with errors is left closed."""

    desk: Desk
    opened: OpenPuzzle | None = None
    messages: TranslatedMessages | None = None
    errors: list[Problem] = field(default_factory=list)

    @classmethod
    def of(cls, desk: Desk) -> "Papers":
        papers = cls(replace(desk, folder=desk.folder.refreshed()))
        folder = papers.desk.folder
        try:
            papers.opened = folder.open_puzzle(desk.puzzle) if desk.puzzle else None
        except UnreadableSite as error:
            papers.errors += error.report.problems
        try:
            papers.messages = folder.open_messages(desk.needed)
        except UnreadableSite as error:
            papers.errors += error.report.problems
        except ContentError as error:
            papers.errors.append(error.problem)
        return papers

    @property
    def prose(self) -> TranslatedProse:
        if not self.opened:
            raise Refused(MEND_FIRST)
        return self.opened.prose

    def with_prose(self, prose: TranslatedProse) -> "Papers":
        assert self.opened
        return replace(self, opened=replace(self.opened, prose=prose))

    def with_messages(self, messages: TranslatedMessages) -> "Papers":
        return replace(self, messages=messages)

    @cached_property
    def units(self) -> dict[str, Unit]:
        """The units, each by a name that outlasts a change to any other paragraph."""
        units = TranslatedBlocks(self.prose).among([*self.prose.pairs]) if self.opened else []
        if self.messages and self.opened:
            puzzle = self.opened.puzzle
            units += self.messages.of_puzzle(puzzle.slug, puzzle.versions.get(self.messages.code))
        elif self.messages and not self.desk.puzzle:
            units += self.messages.of_interface()
        named, seen = {}, Counter[str]()
        for unit in units:
            seen[name := name_of(unit, (unit.source or unit.text)[0])] += 1
            named[f"{name}-{seen[name]}"] = unit
        return named

    @property
    def source_stamp(self) -> str:
        """A fingerprint of the source's text."""
        return fingerprint([unit.source for unit in self.units.values()])

    @property
    def damaged_record(self) -> Path | None:
        """The record's path, if it is damaged. One that a newer Cocco wrote is whole."""
        puzzle = self.desk.puzzle
        path = record_path(self.desk.folder.path, puzzle.slug) if puzzle else None
        errors = (error for error in self.errors if error.code != "record-format")
        return path if any(error.path == str(path) for error in errors) else None

    @cached_property
    def findings(self) -> Sifted:
        prose, messages = self._prose_findings(), self._message_findings()
        return Sifted(prose.open + messages.open, prose.silenced | messages.silenced)

    def _prose_findings(self) -> Sifted:
        if not self.opened:
            return Sifted([], {})
        prose, macros = self.opened.prose, self.desk.folder.site.settings.macros
        pair = Translated(prose.source, prose.document, prose.recorded, macros)
        return sifted(worth_telling(every_finding(pair), pair), prose.file.text)

    def _message_findings(self) -> Sifted:
        if not (messages := self.messages):
            return Sifted([], {})
        own, keys = messages.catalogs[0], {entry.key for entry in self.desk.needed}
        own = replace(own, messages={key: m for key, m in own.messages.items() if key in keys})
        site = self.desk.folder.site
        catalogs = {**site.catalogs, messages.code: (own, *messages.catalogs[1:])}
        found = check_catalog(replace(site, catalogs=catalogs), messages.code)
        return sifted(found, messages.file.text)

    def is_in_catalog(self, problem: Problem) -> bool:
        return bool(self.messages and problem.path == self.messages.catalogs[0].path)

    def is_about(self, unit: Unit, problem: Problem) -> bool:
        if self.is_in_catalog(problem) != (unit.section == MESSAGES):
            return False
        if problem.source_line:
            return problem.source_line == unit.source_line
        return problem.line in unit.lines and problem.code not in OF_A_SECTION


def name_of(unit: Unit, source: str) -> str:
    if unit.section == MESSAGES:
        return f"{MESSAGES}-{fingerprint(unit.context, unit.name)[:8]}"
    if unit.section in WORDED_FIELDS:
        return unit.section
    if unit.is_code:
        return f"code-{fingerprint(unit.section, source)[:8]}"
    return f"{unit.section}-{fingerprint(unwrapped(Passage(source, 1)))[:8]}"
