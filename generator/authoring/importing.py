"""Takes back the file of `cocco export`. It overwrites nothing that has changed since."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import polib

from generator.authoring.bilingual import (
    INTERFACE,
    Collection,
    collect,
    context_of,
    digest_of,
    exported_digests,
    forms_of,
    read_bilingual,
)
from generator.authoring.language_folder import LanguageFolder
from generator.authoring.prose_file import TranslatedProse
from generator.authoring.settings import record_source_language
from generator.authoring.units import MESSAGES, Refused, Unit
from generator.i18n.languages import base_language, language_code
from generator.i18n.po_file import PoFile
from generator.markup.wording import unwrapped
from generator.model.passages import Passage
from generator.model.problems import ContentError, Report, excerpt
from generator.model.site import Site
from generator.read.matching import natural_key
from generator.system.files import Transaction

UnitIndex = dict[tuple[str, str], list[Unit]]  # by a section or a message's context, and a text


@dataclass
class Imported:
    texts: int = 0
    removed: int = 0  # from the site since the export, and not put back
    puzzles: list[str] = field(default_factory=list)  # those that changed
    drafts: list[str] = field(default_factory=list)  # those of them that are not whole yet
    left_out: Report = field(default_factory=Report)


@dataclass(frozen=True)
class _Edit:
    unit: Unit
    forms: tuple[str, ...]
    line: int


def import_file(site: Site, code: str, path: Path, report: Report) -> Imported:
    po, collection = read_bilingual(path), collect(site, code, report)
    _check_header(po, path, collection)
    live = [(entry, place) for entry, place in po.entries if entry.msgid and not entry.obsolete]
    importer = _Importer(collection, path, [entry for entry, _ in live], Imported())
    for entry, place in live:
        importer.consider(entry, place.line)
    importer.write(LanguageFolder(site, code))
    return importer.done


def _check_header(po: PoFile, path: Path, collection: Collection) -> None:
    code, stated = collection.messages.code, po.header.get("Language", "")
    line = po.header_entry[1].line if po.header_entry else 1
    found = language_code(stated) or code
    if code not in (found, base_language(found)) and found != base_language(code):
        message = f"this file is for '{excerpt(stated)}', not '{code}'; import it as that language"
        raise ContentError(path, line, "import-language", message)
    if not any("/" in (e.msgctxt or "") or any(exported_digests(e)) for e, _ in po.entries):
        message = "this is not a file of Cocco's export; start from one of those"
        raise ContentError(path, line, "import-language", message)


@dataclass
class _Importer:
    collection: Collection
    path: Path
    entries: Sequence[polib.POEntry]
    done: Imported
    edits: dict[str, list[_Edit]] = field(default_factory=lambda: defaultdict(list))  # by slug
    given: set[tuple[str, Unit]] = field(default_factory=set)  # those that the file has a text for

    @cached_property
    def _contexts(self) -> dict[str, str]:
        units = self.collection.units
        contexts = (context_of(slug, unit) for slug in units for unit in units[slug])
        return {digest_of([context]): context for context in contexts}

    @cached_property
    def _twins(self) -> dict[tuple[str, str], list[str]]:
        """The contexts that the file has for one text in one section, in the source's order."""
        twins = defaultdict(list)
        for entry in sorted(self.entries, key=lambda entry: natural_key(self._context_of(entry))):
            context = self._context_of(entry)
            twins[context.rpartition("/")[0], entry.msgid].append(context)
        return twins

    def _context_of(self, entry: polib.POEntry) -> str:
        stated = entry.msgctxt or ""
        return self._contexts.get(exported_digests(entry)[1], stated)

    def consider(self, entry: polib.POEntry, line: int) -> None:
        then, context, forms = exported_digests(entry)[0], self._context_of(entry), forms_of(entry)
        slug = context.partition("/")[0]
        if not any(form.strip() for form in forms):
            return
        unit = self._unit_of(slug, context, entry)
        if unit and not entry.fuzzy:
            self.given.add((slug, unit))
        theirs = digest_of(forms)
        ours = digest_of(unit.text) if unit else None
        is_reviewed = unit and unit.is_fuzzy and not entry.fuzzy and ours == theirs
        if theirs in (then, ours) and not is_reviewed:
            if unit and not any(unit.text) and forms != unit.source:
                self.done.removed += 1
            return
        if unit and self._stands_in_file(slug, unit, forms[0], has_changed=ours != then):
            return
        if not unit:
            reason = "its source text has gone, or gained or lost a twin; export again"
            self._leave_out(line, reason)
        elif entry.fuzzy:
            self._leave_out(line, "it is marked as needing work; review it and remove the mark")
        elif ours != (then or digest_of([])) and not is_reviewed:
            since = "has changed since the export" if then else "may be newer"
            text = excerpt(" / ".join(unit.text))
            self._leave_out(line, f"the site's translation {since} ('{text}'); choose by hand")
        else:
            self.edits[slug].append(_Edit(unit, forms, line))

    def _stands_in_file(self, slug: str, unit: Unit, text: str, *, has_changed: bool) -> bool:
        """Tells whether the file has this text already, though not as the unit's own."""
        # An earlier import may have put it there, with a paragraph that pairs up elsewhere.
        own, text = unit.text[0], text.strip()
        overlaps = own in text or (has_changed and text in own)
        if unit.section == MESSAGES or not own or not overlaps:
            return False
        return f"\n\n{text}\n\n" in f"{self.collection.puzzles[slug].prose.file.text}\n\n"

    def _unit_of(self, slug: str, context: str, entry: polib.POEntry) -> Unit | None:
        """Finds an entry's unit by its source text, as paragraphs may move; twins, by order."""
        section = context.rpartition("/")[0]
        is_message = slug == INTERFACE or context.startswith(f"{slug}/{MESSAGES}/")
        group = context if is_message else section
        same = self._by_source[group, entry.msgid]
        # The record still marks such a unit as outdated, so its translation may come in.
        same = same or self._by_wording[group, _plain(entry.msgid)]
        twins = [context] if is_message else self._twins[section, entry.msgid]
        return same[twins.index(context)] if len(same) == len(twins) else None

    @cached_property
    def _by_source(self) -> UnitIndex:
        return self._indexed(lambda unit: {unit.source[0]})

    @cached_property
    def _by_wording(self) -> UnitIndex:
        """The units by their unwrapped source, today's or recorded. It is slow to make."""
        return self._indexed(lambda unit: {_plain(unit.source[0]), _plain(unit.was or "")})

    def _indexed(self, texts_of: Callable[[Unit], set[str]]) -> UnitIndex:
        index: UnitIndex = defaultdict(list)
        for slug, units in self.collection.units.items():
            for unit in units:
                context = context_of(slug, unit)
                group = context if unit.section == MESSAGES else context.rpartition("/")[0]
                for text in texts_of(unit):
                    index[group, text].append(unit)
        return index

    def _leave_out(self, line: int, reason: str) -> None:
        self.done.left_out.warn(self.path, line, "not-imported", f"this was left out: {reason}")

    def write(self, folder: LanguageFolder) -> None:
        before, accepted = self.collection.messages, []
        with Transaction() as changes:
            for slug, edits in self.edits.items():
                count = self.done.texts
                accepted += [edit for edit in edits if self._is_a_fit_message(edit)]
                if slug != INTERFACE:
                    self._write_puzzle(slug, edits, folder, changes)
                    if self.done.texts > count:
                        self.done.puzzles.append(slug)
            if accepted:
                after = before.with_forms((edit.unit, edit.forms) for edit in accepted)
                folder.write(Path(after.catalogs[0].path), before.data, after.data, changes)
            if self.done.texts and folder.code not in folder.site.folders:
                site = folder.site
                record_source_language(site.root, site.settings.source_language, changes)

    def _is_a_fit_message(self, edit: _Edit) -> bool:
        if not _is_message(edit):
            return False
        try:
            self.collection.messages.checked_forms(edit.unit, edit.forms)
        except Refused as refusal:
            self._leave_out(edit.line, str(refusal))
            return False
        self.done.texts += 1
        return True

    def _write_puzzle(
        self, slug: str, edits: Sequence[_Edit], folder: LanguageFolder, changes: Transaction
    ) -> None:
        opened, has_messages = self.collection.puzzles[slug], any(map(_is_message, edits))
        count = len(self.done.left_out.found)
        prose_edits = [edit for edit in edits if not _is_message(edit)]
        prose, fit = self._with_edits_that_fit(opened.prose, prose_edits)
        self.done.texts += sum(opened.prose.is_changed_by(e.unit, e.forms[0]) for e in fit)
        if prose is opened.prose:
            if has_messages and folder.needs_draft(opened):
                self.done.drafts.append(slug)
                folder.write_prose(opened, prose, changes)
            return
        units = [unit for unit in self.collection.units[slug] if unit.section != MESSAGES]
        is_whole = all((slug, unit) in self.given for unit in units)
        was_begun = not any(unit.is_untranslated for unit in units)
        if is_whole and not was_begun and count == len(self.done.left_out.found):
            prose = prose.without_draft_mark()
        if prose.document.draft:
            self.done.drafts.append(slug)
        folder.write_prose(opened, prose, changes)

    def _with_edits_that_fit(
        self, prose: TranslatedProse, edits: list[_Edit]
    ) -> tuple[TranslatedProse, list[_Edit]]:
        """Returns the file with the edits that fit, and those edits. Halving finds the rest."""
        try:
            return prose.with_texts({edit.unit: edit.forms[0] for edit in edits}), edits
        except Refused as refusal:
            reason = str(refusal)
        if half := len(edits) // 2:
            fit = self._with_edits_that_fit(prose, edits[:half])[1]
            fit += self._with_edits_that_fit(prose, edits[half:])[1]
            if len(fit) < len(edits):
                return self._with_edits_that_fit(prose, fit)
        for edit in edits:
            self._leave_out(edit.line, reason)
        return prose, []


def _is_message(edit: _Edit) -> bool:
    return edit.unit.section == MESSAGES


def _plain(text: str) -> str:
    return unwrapped(Passage(text, 1))
