"""Adds entries to a `messages.po`. polib writes what is new, and the rest keeps its every byte."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import polib

from generator.i18n.plurals import header_of
from generator.i18n.po_file import key_of, parse_po
from generator.i18n.words import placeholders
from generator.model.documents import Passage
from generator.model.messages import Catalog, MessageId
from generator.model.text_file import TextFile

WIDTH = 96


@dataclass(frozen=True)
class Entry:
    key: MessageId
    plural: str
    forms: tuple[str, ...]
    note: str = ""  # for the translator


def with_entries(data: bytes, catalog: Catalog, code: str, entries: Sequence[Entry]) -> TextFile:
    """The file becomes UTF-8 if its own charset lacks a character of the new entries."""
    po = parse_po(data, catalog.path)
    file, new = po.file, {entry.key: entry for entry in entries}
    # gettext allows no entry beside its obsolete twin, so the twin comes back to life.
    for old, place in reversed(po.entries):
        if old.obsolete and key_of(old) in new:
            del new[key_of(old)]
            file = _revived(file, place)
    file = file.extended("".join(f"\n{_formatted(entry)}" for entry in new.values()))
    try:
        file.typed.encode(file.encoding)
    except UnicodeEncodeError:
        file = replace(file, encoding="utf-8")
    return _with_full_header(file, catalog, code)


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


def _with_full_header(file: TextFile, catalog: Catalog, code: str) -> TextFile:
    """Adds the fields that `msgfmt -c` asks for, and states the true charset."""
    po = parse_po(replace(file, typed=f"\ufeff{file.text}", encoding="utf-8").data, catalog.path)
    header = {
        "Project-Id-Version": "Cocco",
        "PO-Revision-Date": f"{datetime.date.today()} 00:00+0000",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": header_of(catalog.plural_rule, catalog.plural_count),
    }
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
