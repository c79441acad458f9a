"""Edits a `messages.po`. polib writes each new or changed entry, and the rest keeps its bytes."""

import datetime
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import polib

from generator.i18n.plurals import header_of
from generator.i18n.po_file import Place, PoFile, key_of, parse_po
from generator.i18n.words import placeholders
from generator.model.messages import Catalog, MessageId
from generator.model.text_file import Splice, TextFile

WIDTH = 96
FIELD = re.compile(r'(?m)^[ \t]*msg.*(?:\n\s*".*)*')  # a keyword, with all the lines of its string
MARKS = ("#,", "#|")  # the comments that say what to do with an entry


@dataclass(frozen=True)
class Entry:
    key: MessageId
    plural: str
    forms: tuple[str, ...]
    note: str = ""  # for the translator


def with_entries(data: bytes, catalog: Catalog, code: str, entries: Sequence[Entry]) -> TextFile:
    """Adds the entries. The file becomes UTF-8 if its own charset lacks one of their characters."""
    file = _extended(parse_po(data, catalog.path), entries)
    return _with_full_header(_encodable(file), catalog, code)


def with_forms(data: bytes, catalog: Catalog, code: str, entries: Sequence[Entry]) -> TextFile:
    """Sets the entries' translations, and clears their fuzzy marks. Those it lacks are added."""
    before = parse_po(data, catalog.path)
    file = _extended(before, [entry for entry in entries if entry.key not in catalog.messages])
    forms = {entry.key: entry.forms for entry in entries}
    live = (pair for pair in _reparsed(file, catalog.path).entries if not pair[0].obsolete)
    changed = [(old, place) for old, place in live if key_of(old) in forms]
    for old, _ in changed:
        _set_forms(old, forms[key_of(old)])
        old.flags = [flag for flag in old.flags if flag != "fuzzy"]
        # The earlier source, which a merge leaves beside the mark, goes with it.
        old.previous_msgctxt = old.previous_msgid = old.previous_msgid_plural = None
    file = _encodable(_rewritten(file, changed))
    is_as_declared = data and file.encoding == before.file.encoding
    return file if is_as_declared else _with_full_header(file, catalog, code)


def with_comment(data: bytes, path: str, key: MessageId, comment: str) -> TextFile:
    """Adds a translator's comment above one entry."""
    po = parse_po(data, path)
    start = next(at.start for old, at in po.entries if key_of(old) == key and not old.obsolete)
    return _encodable(po.file.replaced(start, start, f"# {comment}\n"))


def with_context(data: bytes, path: str, old: str, new: str) -> TextFile:
    """Gives every entry of one context another."""
    po = parse_po(data, path)
    changed = [(entry, place) for entry, place in po.entries if key_of(entry).context == old]
    for entry, _ in changed:
        entry.msgctxt = new
    return _rewritten(po.file, changed)


def _extended(po: PoFile, entries: Sequence[Entry]) -> TextFile:
    """Appends the entries. gettext allows none beside its obsolete twin, so that is revived."""
    new, revived = {entry.key: entry for entry in entries}, []
    for old, place in po.entries:
        if old.obsolete and key_of(old) in new:
            del new[key_of(old)]
            old.obsolete = False
            revived.append((old, place))
    file = _rewritten(po.file, revived)
    added = "".join(f"\n{_formatted(entry)}" for entry in new.values())
    return file.extended(added) if added else file


def _rewritten(file: TextFile, changed: Iterable[tuple[polib.POEntry, Place]]) -> TextFile:
    return file.spliced(
        Splice(at.start, at.end, _as_typed(new, file.text[at.start : at.end]))
        for new, at in changed
    )


def _as_typed(entry: polib.POEntry, typed: str) -> str:
    """Writes an entry. What has not changed keeps its own lines, which polib would wrap anew."""
    written = entry.__unicode__(WIDTH)[:-1]
    if "#~" in typed or "#~" in written:
        return written
    own = {_meaning(field[0]): field[0] for field in FIELD.finditer(typed)}
    fields = [own.get(_meaning(field[0]), field[0]) for field in FIELD.finditer(written)]
    marks = [line for line in written.split("\n") if line.startswith(MARKS)]
    comments = [line for line in typed.split("\n") if re.match(r"\s*#(?![,|])", line)]
    return "\n".join([*comments, *marks, *fields])


def _meaning(field: str) -> str:
    """Returns a keyword with its strings joined."""
    return re.sub(r'"\s*\n\s*"', "", re.sub(r'\s*"', '"', field.strip(), count=1))


def _encodable(file: TextFile) -> TextFile:
    try:
        file.typed.encode(file.encoding)
    except UnicodeEncodeError:
        return replace(file, encoding="utf-8")
    return file


def _reparsed(file: TextFile, path: str) -> PoFile:
    """Parses an edited file's text, whatever charset its header still declares."""
    return parse_po(f"\ufeff{file.text}".encode(), path)


def _set_forms(entry: polib.POEntry, forms: Sequence[str]) -> None:
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(forms))
    else:
        entry.msgstr = forms[0]


def _formatted(entry: Entry) -> str:
    key, note = entry.key, " ".join(entry.note.split())
    made = polib.POEntry(msgctxt=key.context or None, msgid=key.text, comment=note)
    made.msgid_plural = entry.plural
    _set_forms(made, entry.forms)
    # A puzzle's message goes by a key, which has no placeholders for gettext to compare.
    if placeholders(key.text + entry.plural):
        made.flags.append("python-format")
    return made.__unicode__(WIDTH)


def full_header(project: str, code: str, catalog: Catalog) -> dict[str, str]:
    """Returns a header with every field that `msgfmt -c` asks for."""
    return {
        "Project-Id-Version": project,
        "PO-Revision-Date": f"{datetime.date.today()} 00:00+0000",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": header_of(catalog.plural_rule, catalog.plural_count),
    }


def _with_full_header(file: TextFile, catalog: Catalog, code: str) -> TextFile:
    """Adds the fields that it lacks, and states the true charset."""
    po = _reparsed(file, catalog.path)
    header = full_header("Cocco", code, catalog)
    stated = po.header
    if "INTEGER" in stated.get("Plural-Forms", ""):
        del stated["Plural-Forms"]
    if file.encoding == "utf-8" and "utf-8" not in stated.get("Content-Type", "").lower():
        stated.pop("Content-Type", None)
    if stated.keys() >= header.keys():
        return file
    entry, place = po.header_entry or (polib.POEntry(), None)
    entry.msgstr = "".join(f"{name}: {value}\n" for name, value in (header | stated).items())
    return _rewritten(file, [(entry, place)]) if place else file.replaced(0, 0, f"{entry}\n")
