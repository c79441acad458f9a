"""Plans the change of a puzzle's slug in all the files that hold it."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from generator.authoring.field_edits import field_splices
from generator.authoring.plans import Plan
from generator.authoring.relinking import Relinker
from generator.authoring.scaffold import require_slug
from generator.authoring.solver_imports import with_new_import
from generator.i18n.po_editing import with_context
from generator.i18n.records import FOLDER, format_record, parse_record, record_path
from generator.model.builds import templates_folder
from generator.model.documents import Document
from generator.model.messages import SHARED_CONTEXTS
from generator.model.names import DATED, split_day
from generator.model.pages import Reference
from generator.model.problems import ContentError, Report, UsageError
from generator.model.site import FIGURES_FOLDER, SETTINGS_FILE, Puzzle, Site, solver_path
from generator.model.text_file import TextFile, composed, decode, read_bytes, read_file
from generator.read.fields import listed
from generator.read.puzzle_file import parse_again
from generator.render.links import linker_of, page_path
from generator.system.paths import folded
from generator.theme import TEXT_FILES, load_theme


def renaming(site: Site, puzzle: Puzzle, new: str) -> Plan:
    """Returns what each file must hold for the puzzle to be called `new`."""
    require_slug(new)
    if puzzle.source.kind == "introduction":
        raise UsageError("an introduction has no address of its own; rename its folder instead")
    if puzzle.slug in SHARED_CONTEXTS:
        trouble = f"'{puzzle.slug}' has another meaning in messages.po"
        raise UsageError(f"{trouble}, so its messages can't be told apart; rename it by hand")
    for other in (other.source for other in site.puzzles):
        names = (other.slug, *(other.front.aliases if other is not puzzle.source else ()))
        if new in map(folded, names):
            raise UsageError(f"'{new}' is taken by {other.path}; choose another slug")
    planner = _Planner(site, puzzle, new)
    planner.make()
    return {**planner.written, **dict.fromkeys(planner.removed)}


def is_renamed(site: Site, old: str, new: str) -> bool:
    return any(puzzle.slug == new and old in puzzle.source.front.aliases for puzzle in site.puzzles)


@dataclass
class _Planner:
    site: Site
    puzzle: Puzzle
    new: str
    written: dict[Path, bytes] = field(default_factory=dict)
    removed: list[Path] = field(default_factory=list)

    def make(self) -> None:
        for puzzle in self.site.puzzles:
            for document in puzzle.documents:
                self._plan_document(document, puzzle)
        for code, folder in self.site.folders.items():
            self._plan_messages(code)
            self._plan_records(code, folder)
        self._plan_solvers()
        self._plan_figures()
        self._plan_settings()

    @cached_property
    def _relinker(self) -> Relinker:
        documents = self.puzzle.documents
        names = {composed(Path(file.path).name): self._new_path(file).name for file in documents}
        moved = {
            composed(old.relative_to(self.site.root).as_posix()): new.name
            for old, new in self._moved_code.items()
            if old.is_relative_to(self.site.root)
        }
        return Relinker(linker_of(self.site), self.puzzle.slug, self.new, names, moved)

    @cached_property
    def _moved_code(self) -> dict[Path, Path]:
        """The new place of the solver, and of each file of the figure."""
        root = self.site.root
        solver = {solver_path(root, self.puzzle.slug): solver_path(root, self.new)}
        figures = {path: path.with_stem(self.new) for path in self._own_figures()}
        return {old: new for old, new in (solver | figures).items() if old.exists()}

    def _new_path(self, document: Document) -> Path:
        """Returns a file's new path. A number or a day before the slug stays, as it has a use."""
        path = Path(document.path)
        if document.is_bundle or document.meta("slug"):  # its name is not what readers see
            return path
        number = re.fullmatch(rf"(\d+[-_. ]+){re.escape(self.puzzle.slug)}", composed(path.stem))
        day = "" if document.meta("date") or DATED.match(self.new) else split_day(path.stem)[0]
        return path.with_stem(f"{number[1] if number else day and f'{day}-'}{self.new}")

    def _put(self, old: Path, new: Path, data: bytes) -> None:
        if old == new and old.exists() and old.read_bytes() == data:
            return
        if old != new and (os.path.lexists(new) or new in self.written):
            raise UsageError(f"{new} is in the way; move it, or choose another slug")
        self.written[new] = data
        if old != new:
            self.removed.append(old)

    def _place(self, document: Document, puzzle: Puzzle) -> Reference:
        page = page_path(document.language, puzzle.source.address)
        return Reference("", False, document.path, 1, page, puzzle.source.path)

    def _plan_document(self, document: Document, puzzle: Puzzle) -> None:
        path = Path(document.path)
        file = self._relinker.relinked(
            decode(read_bytes(path), path), self._place(document, puzzle)
        )
        if puzzle is not self.puzzle:
            return self._put(path, path, file.data)
        new_path = self._new_path(document)
        if values := self._new_fields(document, new_path):
            file = _with_fields(file, document, values)
        return self._put(path, new_path, file.data)

    def _new_fields(self, document: Document, new_path: Path) -> dict[str, object]:
        """Returns the fields to set, so that the file loses nothing that its old name gave it."""
        values: dict[str, object] = {}
        if document.meta("dashedName") or new_path.stem != self.new:
            values["dashedName"] = self.new
        if not document.meta("title") and str(new_path) != document.path:
            values["title"] = document.title.text
        if document is self.puzzle.source:
            own = listed(document.front.fields, "aliases")
            # Those that the site's pattern gives would follow the new name.
            paths = (f"/{path}" for path, line in document.front.old_paths.items() if line == 1)
            values["aliases"] = [a for a in (*own, document.slug, *paths) if a != self.new]
            if document.front.aliases[:1] == (self.new,) and not document.meta("id"):
                # The feed knows it by its first slug, which now leaves the aliases.
                values["id"] = self.new
        return values

    def _plan_messages(self, code: str) -> None:
        own = self.site.catalogs[code][0]
        if own.keys_in(self.new):
            raise UsageError(
                f"{own.path} has messages for '{self.new}' already; remove those first"
            )
        if (path := Path(own.path)).exists():
            renamed = with_context(read_bytes(path), own.path, self.puzzle.slug, self.new)
            self._put(path, path, renamed.data)

    def _plan_records(self, code: str, folder: Path) -> None:
        """Renames the records, and mends the links that they quote, so that none goes stale."""
        by_slug = {puzzle.slug: puzzle for puzzle in self.site.puzzles}
        by_id = {
            puzzle.source.meta("id"): puzzle
            for puzzle in self.site.puzzles
            if puzzle.source.meta("id")
        }
        for path in sorted((folder / FOLDER).glob("[!.]*.json")):
            record = parse_record(read_file(path).text, path)
            if not (puzzle := by_slug.get(path.stem) or by_id.get(record.id)):
                continue
            place = self._place(puzzle.source, puzzle)
            wording = {
                name: tuple(self._relinker.relinked(TextFile(text), place).text for text in texts)
                for name, texts in record.wording.items()
            }
            data = path.read_bytes()
            if wording != record.wording:
                data = format_record(replace(record, wording=wording)).encode()
            new_path = record_path(folder, self.new) if path.stem == self.puzzle.slug else path
            self._put(path, new_path, data)

    def _plan_solvers(self) -> None:
        old, new = (solver_path(self.site.root, slug) for slug in (self.puzzle.slug, self.new))
        if old != new and new.exists():
            raise UsageError(f"{new} is in the way; move it, or choose another slug")
        if not old.exists():
            return
        for path in sorted(old.parent.rglob("[!.]*.py")):
            data = with_new_import(path, old.stem, new.stem)
            self._put(path, self._moved_code.get(path, path), data)

    def _plan_figures(self) -> None:
        """Renames the figure's files, and their mentions in templates, styles and figures."""
        theme, old = load_theme(self.site.root), self.puzzle.slug
        figures = [name for name in theme.under("figures/") if composed(Path(name).stem) == old]
        own = {Path(theme.paths[name]) for name in theme.own_names}
        for path in sorted({*own, *self._own_figures()}):
            data = path.read_bytes()
            if path.suffix in TEXT_FILES:
                for name in figures:
                    new_name = f"figures/{self.new}{Path(name).suffix}"
                    data = data.replace(name.encode(), new_name.encode())
            self._put(path, self._moved_code.get(path, path), data)

    def _own_figures(self) -> Iterator[Path]:
        for base in (self.site.root, templates_folder(self.site.root, None)):
            paths = sorted((base / FIGURES_FOLDER).glob("*"))
            yield from (p for p in paths if composed(p.stem) == self.puzzle.slug and p.is_file())

    def _plan_settings(self) -> None:
        if not (path := self.site.root / SETTINGS_FILE).exists():
            return
        code, folder = next(iter(self.site.folders.items()))
        place = Reference("", False, str(folder / "-"), 1, page_path(code), str(folder / "-"))
        file = self._relinker.relinked(read_file(path), place)
        featured = re.search(r"""(?m)^[ \t]*featured\s*=\s*["']([^"']*)""", file.text)
        if featured and self.site.settings.featured == self.puzzle.slug:
            file = file.replaced(*featured.span(1), self.new)
        self._put(path, path, file.data)


def _with_fields(file: TextFile, document: Document, values: Mapping[str, object]) -> TextFile:
    """Returns the file with these fields, or refuses: in some YAML a line can't be set."""
    if document.is_pasted:
        raise UsageError(f"{document.path} has a table for its front matter; rewrite that as YAML")
    typed = {name: json.dumps(value, ensure_ascii=False) for name, value in values.items()}
    try:
        file = file.spliced(
            field_splices(file.text, parse_again(document, file.text, Report()), typed)
        )
        parse_again(document, file.text, Report())
    except ContentError:
        mend = "write each of its fields on one line, at the margin, as name: value"
        raise UsageError(f"can't edit the front matter of {document.path}; {mend}") from None
    return file
