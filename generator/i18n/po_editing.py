"""Edits a `messages.po`. polib writes what is new, and the rest keeps its every byte."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

import polib

from generator.i18n.plurals import header_of
from generator.i18n.po_file import PoFile, key_of, parse_po
from generator.i18n.po_layout import TOKEN
from generator.i18n.words import placeholders
from generator.model.documents import Passage
from generator.model.messages import Catalog, MessageId
from generator.model.text_file import TextFile

WIDTH = 96
COMMENT = re.compile(r"[ \t]*+#(?!~)")


@dataclass(frozen=True)
class Entry:
    key: MessageId
    plural: str
    forms: tuple[str, ...]
    note: str = ""  # for the translator


def with_entries(data: bytes, catalog: Catalog, code: str, entries: Sequence[Entry]) -> TextFile:
    """The file becomes UTF-8 if its own charset lacks a character of the new entries."""
    file = _extended(parse_po(data, catalog.path), entries)
    return _with_full_header(_encodable(file), catalog, code)


def with_forms(data: bytes, catalog: Catalog, code: str, entries: Sequence[Entry]) -> TextFile:
    """Sets the entries' translations, and clears their fuzzy marks. Those it lacks are added."""
    po = parse_po(data, catalog.path)
    file = _extended(po, [entry for entry in entries if entry.key not in catalog.messages])
    forms = {entry.key: entry.forms for entry in entries}
    for old, place in reversed(_reparsed(file, catalog.path).entries):
        if not old.obsolete and key_of(old) in forms:
            tokens = TOKEN.finditer(place.text)
            start = next(t.start() for t in tokens if (t["keyword"] or "").startswith("msgstr"))
            made = _formatted(
                Entry(MessageId("", "-"), old.msgid_plural and "-", forms[key_of(old)])
            )
            file = file.replaced(place.start + start, place.end, made[made.index("msgstr") : -1])
            file = _without_fuzzy_mark(file, place) if old.fuzzy else file
    file = _encodable(file)
    is_as_declared = data and file.encoding == po.file.encoding
    return file if is_as_declared else _with_full_header(file, catalog, code)


def with_comment(data: bytes, path: str, key: MessageId, comment: str) -> TextFile:
    po = parse_po(data, path)
    place = next(place for old, place in po.entries if key_of(old) == key and not old.obsolete)
    start = _comments_start(po.file.text, place)
    return _encodable(po.file.replaced(start, start, f"# {comment}\n"))


def with_context(data: bytes, path: str, old: str, new: str) -> TextFile:
    po = parse_po(data, path)
    file = po.file
    for entry, place in reversed(po.entries):
        if key_of(entry).context == old:
            strings = takewhile(
                lambda token: token["keyword"] != "msgid", TOKEN.finditer(place.text)
            )
            first, *others = (token for token in strings if token["string"] is not None)
            end = place.start + [first, *others][-1].end()
            file = file.replaced(place.start + first.start(), end, f'"{new}"')
    return file


def _extended(po: PoFile, entries: Sequence[Entry]) -> TextFile:
    file, new = po.file, {entry.key: entry for entry in entries}
    # gettext allows no entry beside its obsolete twin, so the twin comes back to life.
    for old, place in reversed(po.entries):
        if old.obsolete and key_of(old) in new:
            del new[key_of(old)]
            file = _revived(file, place)
    added = "".join(f"\n{_formatted(entry)}" for entry in new.values())
    return file.extended(added) if added else file


def _encodable(file: TextFile) -> TextFile:
    try:
        file.typed.encode(file.encoding)
    except UnicodeEncodeError:
        return replace(file, encoding="utf-8")
    return file


def _reparsed(file: TextFile, path: str) -> PoFile:
    """With a byte order mark, whatever charset its header still declares."""
    return parse_po(f"\ufeff{file.text}".encode(), path)


def _comments_start(text: str, place: Passage) -> int:
    start = text.rfind("\n", 0, place.start) + 1
    while start and COMMENT.match(text, above := text.rfind("\n", 0, start - 1) + 1):
        start = above
    return start


def _without_fuzzy_mark(file: TextFile, place: Passage) -> TextFile:
    """The earlier source, which a merge leaves beside the mark, goes with it."""
    start = _comments_start(file.text, place)
    comments = file.text[start : place.start]

    def other_flags(line: re.Match[str]) -> str:
        flags = [flag for flag in re.findall(r"[^\s,]+", line[1] or "") if flag != "fuzzy"]
        return f"#, {', '.join(flags)}\n" if flags else ""

    return file.replaced(
        start, place.start, re.sub(r"(?m)^#(?:,(.*)|\|.*)\n", other_flags, comments)
    )


def _revived(file: TextFile, place: Passage) -> TextFile:
    start = file.text.rfind("\n", 0, place.start) + 1
    while file.text[(above := file.text.rfind("\n", 0, max(0, start - 1)) + 1) : start].startswith(
        "#~|"
    ):
        start = above
    text = re.sub(r"(?m)^#~ ?(?!\|)", "", file.text[start : place.end]).replace("#~|", "#|")
    return file.replaced(start, place.end, text)


def _formatted(entry: Entry) -> str:
    key, forms = entry.key, entry.forms
    made = polib.POEntry(
        msgctxt=key.context or None, msgid=key.text, comment=" ".join(entry.note.split())
    )
    if entry.plural:
        made.msgid_plural, made.msgstr_plural = entry.plural, dict(enumerate(forms))
    else:
        made.msgstr = forms[0]
    # A puzzle's message goes by a key, which has no placeholders for gettext to compare.
    if placeholders(key.text + entry.plural):
        made.flags.append("python-format")
    return made.__unicode__(WIDTH)


def full_header(project: str, code: str, catalog: Catalog) -> dict[str, str]:
    """With every field that `msgfmt -c` asks for."""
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
    stated = dict(po.header)
    if "INTEGER" in stated.get("Plural-Forms", ""):
        del stated["Plural-Forms"]
    if file.encoding == "utf-8" and "utf-8" not in stated.get("Content-Type", "").lower():
        stated.pop("Content-Type", None)
    if stated.keys() >= header.keys():
        return file
    fields = (polib.escape(f"{name}: {value}\n") for name, value in (header | stated).items())
    lines = "".join(f'\n"{field}"' for field in fields)
    start, end = po.header_place
    gap = "" if end else "\n"
    return file.replaced(start, end, f'msgid ""\nmsgstr ""{lines}{gap}')
