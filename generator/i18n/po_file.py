"""Reads a `messages.po` through polib, in the charset that it declares."""

import codecs
import contextlib
import itertools
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import polib

from generator.i18n.plurals import header_of, parse_rule, usual_rule
from generator.i18n.po_layout import Layout, lay_out
from generator.model.documents import Passage
from generator.model.messages import Catalog, Message, MessageId
from generator.model.problems import ContentError, excerpt
from generator.model.text_file import TextFile, composed, decode, line_after, refuse_conflicts
from generator.system.fingerprints import fingerprint

ENTRY_SHAPE = "each is a msgid line, then a msgstr line for each plural form of the header"


@dataclass(frozen=True)
class PoFile:
    file: TextFile
    header: Mapping[str, str]
    header_place: tuple[int, int]  # its start and end in the text, which are 0 if there is none
    entries: Sequence[tuple[polib.POEntry, Passage]]  # each with its text, comments aside


def declared_codec(data: bytes) -> str:
    """UTF-8 unless the header names another charset. ASCII is part of UTF-8."""
    header = re.sub(rb'"\s*+"', b"", data[:20_000]).decode("latin-1")
    name = codecs.lookup(polib.detect_encoding(f"\n{header}")).name
    return name if "msgid".encode(name) == b"msgid" and name != "ascii" else "utf-8"


def parse_po(data: bytes, path: str) -> PoFile:
    codec = declared_codec(data)
    _refuse_wrong_charset(data, codec, path)
    file = decode(data, path, codec)
    refuse_conflicts(file.text, path)
    layout = lay_out(file, path)
    try:
        parsed = polib.pofile(layout, encoding="utf-8", klass=_WithHeaderEntry)
    except OSError as error:
        raise ContentError(
            path, _line_of(error, layout), "po", f"this entry is not whole; {ENTRY_SHAPE}"
        ) from None
    starts = [(entry.linenum or 1) - 1 for entry in parsed]
    entries = []
    for entry, (first, after) in zip(parsed, itertools.pairwise(starts), strict=False):
        tokens = [token for token in layout.places[first:after] if not token.text.startswith("#")]
        if tokens:
            start, end = tokens[0].start, tokens[-1].end
            entries.append((entry, Passage(file.text[start:end], tokens[0].line, start)))
    _refuse_repeats(entries, path)
    for entry, place in entries:
        if key_of(entry) == ("", "") and not entry.obsolete:
            fields = (line.partition(":") for line in entry.msgstr.split("\n"))
            header = {name.strip(): value.strip() for name, colon, value in fields if colon}
            return PoFile(file, header, (place.start, place.end), entries)
    return PoFile(file, {}, (0, 0), entries)


def _refuse_wrong_charset(data: bytes, codec: str, path: str) -> None:
    """An editor may save a catalog as UTF-8, and leave its header as it was."""
    if data.isascii() or data.startswith(codecs.BOM_UTF8) or codec == "utf-8":
        return
    with contextlib.suppress(UnicodeDecodeError):
        line = line_after(data.decode().partition("charset=")[0])
        trouble = f"the header says {codec}, but the file was saved as UTF-8"
        raise ContentError(path, line, "po-charset", f"{trouble}; write charset=UTF-8 here")


class _WithHeaderEntry(polib.POFile):
    """Leaves the header among the entries, where its place is known."""

    def find(self, *_: Any, **__: Any) -> None:
        return None


def key_of(entry: polib.POEntry) -> MessageId:
    return MessageId(composed(entry.msgctxt or ""), composed(entry.msgid))


def _line_of(error: OSError, layout: Layout) -> int:
    """If an entry starts too soon, the fault is in the one before it."""
    found = re.search(r"\(line (\d+)\)", str(error))
    index = int(found[1]) - 1 if found else 0
    if re.match(r"(?:#~ )?(?:#[,.]|msgid |msgctxt )", layout.lines[index]):
        index -= 1
    return layout.places[max(0, min(index, len(layout.places) - 1))].line


def _refuse_repeats(entries: Iterable[tuple[polib.POEntry, Passage]], path: str) -> None:
    lines: dict[tuple[MessageId, bool], int] = {}
    for entry, place in entries:
        if entry.obsolete:
            continue
        # To gettext, an empty context is not the same as none.
        if (key := (key_of(entry), entry.msgctxt is None)) in lines:
            message = (
                f"'{excerpt(key[0].text)}' is already on line {lines[key]}; keep one of the two"
            )
            raise ContentError(path, place.line, "po-duplicate", message)
        lines[key] = place.line


@lru_cache(maxsize=64)
def parse_catalog(data: bytes, path: str, code: str) -> Catalog:
    po = parse_po(data, path)
    messages: dict[MessageId, Message] = {}
    for entry, place in po.entries:
        gives_way = entry.msgctxt == "" and key_of(entry) in messages  # to the one with no context
        if entry.msgid and not entry.obsolete and not gives_way:
            forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            composed_forms = tuple(map(composed, forms))
            messages[key_of(entry)] = Message(
                composed_forms, place.line, entry.msgid_plural, entry.fuzzy
            )
    return Catalog(path, *_plural_rule(po, path, code), messages, fingerprint(po.file.text))


def _plural_rule(po: PoFile, path: str, code: str) -> tuple[str, int]:
    stated = po.header.get("Plural-Forms", "")
    if not stated or "INTEGER" in stated:  # as a template leaves it
        return usual_rule(code)
    if rule := parse_rule(stated):
        return rule
    line = po.file.text.count("\n", 0, max(0, po.file.text.find("Plural-Forms"))) + 1
    message = f"the plural rule is not valid; write {header_of(*usual_rule(code))}"
    raise ContentError(path, line, "po", message)
