"""All of a language's text as one `.po` file, for tools such as Poedit and Weblate.

Each entry notes a digest of its translation as it was exported. On the way back, that tells the
translator's changes from those made here meanwhile.
"""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import polib

from generator.authoring.catalog_update import needed_entries
from generator.authoring.language_folder import LanguageFolder, OpenPuzzle
from generator.authoring.message_file import TranslatedMessages
from generator.authoring.standing_texts import with_standing_texts
from generator.authoring.units import MESSAGES, Unit
from generator.i18n.po_editing import full_header
from generator.i18n.po_file import PoFile, parse_po
from generator.i18n.words import placeholders
from generator.markup.comments import closed_comments, formula_for_readers
from generator.markup.hidden_html import without_hidden
from generator.markup.spans import find_spans
from generator.model.documents import Document
from generator.model.problems import ContentError, Report, UsageError, excerpt
from generator.model.publication import why_held
from generator.model.site import Site
from generator.model.text_file import composed, read_bytes
from generator.solve import solve_site
from generator.system.files import write_atomically
from generator.system.fingerprints import digest
from generator.system.paths import is_inside
from generator.theme import load_theme

MAX_BYTES = 50_000_000
INTERFACE = "-"  # in a context, where a slug would stand
EXPORTED = re.compile(r"cocco-exported:\s*+([0-9a-f]{12})\s++([0-9a-f]{12})")


@dataclass(frozen=True)
class Collection:
    """A language's units, by slug."""

    messages: TranslatedMessages
    puzzles: dict[str, OpenPuzzle]
    units: dict[str, list[Unit]]


def collect(site: Site, code: str, report: Report) -> Collection:
    if code == site.settings.source_language:
        raise UsageError(f"'{code}' is the source language; name one that is translated from it")
    folder = LanguageFolder(site, code)
    needed = needed_entries(site, solve_site(site, report), load_theme(site.root))
    messages = folder.open_messages(with_standing_texts(needed, site, code))
    puzzles = {p.slug: folder.open_puzzle(p) for p in site.puzzles if p.source.language != code}
    units = {INTERFACE: messages.of_interface()}
    for slug, opened in puzzles.items():
        units[slug] = [unit for unit in opened.prose.pairs if unit.source and unit.has_words]
        units[slug] += messages.of_puzzle(slug, opened.puzzle.versions.get(code))
    return Collection(messages, puzzles, units)


def context_of(slug: str, unit: Unit) -> str:
    """Returns a unit's msgctxt, such as "nim/description/2" or "-/interface"."""
    # A key that holds its text may be a paragraph long.
    name = digest_of([unit.name]) if unit.key.wording else unit.name
    if slug != INTERFACE:
        return f"{slug}/{unit.section}/{name}"
    return f"{slug}/{unit.context}/{name}" if unit.context else f"{slug}/interface"


def digest_of(forms: Iterable[str]) -> str:
    """Returns a text's digest, which stays the same if a tool trims it or composes its accents."""
    return digest("\0".join(composed(form.strip()) for form in forms).strip("\0").encode())[:12]


def exported_digests(entry: polib.POEntry) -> tuple[str, str]:
    """Returns the noted digests of an entry's translation and context; empty if lost."""
    # The context has one because some converters drop msgctxt.
    found = EXPORTED.search(entry.comment or "")
    return (found[1], found[2]) if found else ("", "")


def forms_of(entry: polib.POEntry) -> tuple[str, ...]:
    return tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)


def read_bilingual(path: Path) -> PoFile:
    return parse_po(read_bytes(path, MAX_BYTES), str(path))


def export(site: Site, code: str, output: Path, report: Report) -> Sequence[polib.POEntry]:
    if output.exists() and not output.is_file():
        raise UsageError(f"'{output}' is not a file; name one with --output")
    if is_inside(output, site.root):
        raise UsageError(f"'{output}' is in the content folder; choose another place with --output")
    collection = collect(site, code, report)
    catalog = collection.messages.catalogs[0]
    po = polib.POFile(wrapwidth=0)
    po.metadata = full_header(" ".join(site.settings.title.split()), code, catalog)
    po.metadata["X-Source-Language"] = site.settings.source_language.replace("-", "_")
    po.extend(_entries(collection))
    if output.exists():
        _refuse_to_lose_work(output, po)
    output.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(output, str(po).encode())
    return po


def unpublished_in(
    entries: Iterable[polib.POEntry], site: Site, code: str, today: datetime.date
) -> list[str]:
    """Lists the files whose exported text readers can't see, each with the reason."""
    exported = defaultdict(list)
    for entry in entries:
        exported[(entry.msgctxt or "").partition("/")[0]].append(entry)
    found = []
    for puzzle in (puzzle for puzzle in site.puzzles if puzzle.slug in exported):
        own = exported[puzzle.slug]
        sides = [(puzzle.source, [entry.msgid for entry in own])]
        if translation := puzzle.translations.get(code):
            sides.append((translation, [form for entry in own for form in forms_of(entry) if form]))
        for file, texts in sides:
            if texts and file.is_held(today):
                found.append(f"{file.path} ({why_held(file)})")
            elif texts and (any(map(_has_comment, texts)) or _has_hidden_html(file)):
                found.append(f"{file.path} (comments or hidden text)")
    return found


def _has_comment(text: str) -> bool:
    formulae = (span.inside for span in find_spans(text) if span.kind != "code")
    return bool(closed_comments(text)) or any(formula_for_readers(f) != f for f in formulae)


def _has_hidden_html(file: Document) -> bool:
    """Tells whether a file hides HTML. The entries may lack its tags, which have no words."""
    return any(without_hidden(passage.text)[0] != passage.text for passage in file.passages)


def _entries(collection: Collection) -> Iterator[polib.POEntry]:
    for slug, units in collection.units.items():
        opened = collection.puzzles.get(slug)
        for unit in units:
            where = f"{opened.prose.source.title.text}: {unit.section}" if opened else ""
            context = context_of(slug, unit)
            digests = f"cocco-exported: {digest_of(unit.text)} {digest_of([context])}"
            notes = (where, " ".join(unit.note.split()), digests)
            entry = polib.POEntry(
                msgctxt=context,
                occurrences=[(quote(context), "")],
                msgid=unit.source[0],
                comment="\n".join(filter(None, notes)),
            )
            if unit.is_plural:
                entry.msgid_plural = unit.source[-1]
                entry.msgstr_plural = dict(enumerate(unit.text))
            else:
                entry.msgstr = unit.text[0]
            if any(unit.text) and (unit.is_fuzzy or unit.was is not None):
                entry.flags.append("fuzzy")
                entry.previous_msgid = unit.was or None
            if unit.section == MESSAGES and not unit.context and placeholders(unit.source[-1]):
                entry.flags.append("python-format")
            yield entry


def _refuse_to_lose_work(output: Path, fresh: Sequence[polib.POEntry]) -> None:
    """Raises if `output` has a translation that the site neither holds nor has replaced."""
    known = {digest_of(forms_of(entry)) for entry in fresh} | {digest_of([])}
    blank = {entry.msgid for entry in fresh if not any(forms_of(entry))}
    for entry, place in read_bilingual(output).entries:
        own = digest_of(forms_of(entry))
        is_superseded = own == exported_digests(entry)[0] and entry.msgid not in blank
        if entry.msgid and own not in known and not is_superseded:
            trouble = f"'{excerpt(forms_of(entry)[0], 40)}' is not in the site, and would be lost"
            message = f"{trouble}; import this file or delete it, or export to another"
            raise ContentError(output, place.line, "not-imported", message)
