"""Reads a `.po` file through polib, in the charset that it declares.

A line holds one comment, or one string with or without its keyword, as gettext's tools write it.
"""

import codecs
import contextlib
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import polib

from generator.i18n.plurals import header_of, parse_rule, usual_rule
from generator.model.messages import Catalog, Message, MessageId
from generator.model.problems import ContentError, excerpt
from generator.model.text_file import TextFile, composed, decode, line_after, refuse_conflicts
from generator.system.fingerprints import fingerprint

ENTRY_SHAPE = "each is a msgid line, then a msgstr line for each plural form of the header"
LINE = re.compile(
    r"""\s*+(?: (?P<mark>\#~\s*+\||\#[,.:|]|\#++(?!~)) (?P<comment>.*)
    | (?P<obsolete>\#~)? \s*+ (?: (?P<keyword>msg(?:ctxt|id_plural|id|str(?:\[\d\])?))? \s*+
      (?P<string>"(?:[^"\\]|\\.)*+") )? \s*+ )""",
    re.VERBOSE,
)
BYTE_ESCAPES = re.compile(r"((?:\\[0-7]{3}|\\x[0-9a-fA-F]{2})++)|\\.")  # of `msgcat --escape`
# polib takes a file's first comments for its own, and accepts a last entry that is unfinished.
PADDING = ['#~ msgid "\0"', '#~ msgstr ""']


class Place(NamedTuple):
    """Where an entry stands in its file's text, with the comments above it."""

    line: int  # of its first keyword
    start: int
    end: int


@dataclass(frozen=True)
class PoFile:
    file: TextFile
    entries: Sequence[tuple[polib.POEntry, Place]]  # the header among them

    @property
    def header_entry(self) -> tuple[polib.POEntry, Place] | None:
        live = (pair for pair in self.entries if not pair[0].obsolete)
        return next((pair for pair in live if key_of(pair[0]) == ("", "")), None)

    @property
    def header(self) -> dict[str, str]:
        lines = self.header_entry[0].msgstr.split("\n") if self.header_entry else []
        fields = (line.partition(":") for line in lines)
        return {name.strip(): value.strip() for name, colon, value in fields if colon}


def declared_codec(data: bytes) -> str:
    """Returns the codec that the header names; UTF-8 if it names none, or ASCII."""
    header = re.sub(rb'"\s*+"', b"", data[:20_000]).decode("latin-1")
    name = codecs.lookup(polib.detect_encoding(f"\n{header}")).name
    return name if "msgid".encode(name) == b"msgid" and name != "ascii" else "utf-8"


def parse_po(data: bytes, path: str) -> PoFile:
    codec = declared_codec(data)
    _refuse_wrong_charset(data, codec, path)
    file = decode(data, path, codec)
    refuse_conflicts(file.text, path)
    entries = list(_entries(file, path))
    _refuse_repeats(entries, path)
    return PoFile(file, entries)


def _entries(file: TextFile, path: str) -> Iterator[tuple[polib.POEntry, Place]]:
    typed = file.text.split("\n")
    lines = [_for_polib(line, file.encoding, path, number) for number, line in enumerate(typed, 1)]
    offsets = list(itertools.accumulate((len(line) + 1 for line in typed), initial=0))
    try:
        parsed = polib.pofile(_Lines("\n".join([*PADDING, *lines, *PADDING])), klass=_WithHeader)
    except OSError as error:
        message = f"this entry is not whole; {ENTRY_SHAPE}"
        raise ContentError(path, _line_of(error, lines), "po", message) from None
    starts = [(entry.linenum or 0) - len(PADDING) - 1 for entry in parsed[1:]]
    for entry, (first, after) in zip(parsed[1:], itertools.pairwise(starts), strict=False):
        own = [index for index in range(first, after) if re.match('(?:#~ )?[m"]', lines[index])]
        yield entry, Place(own[0] + 1, offsets[first], offsets[own[-1] + 1] - 1)


def _for_polib(line: str, encoding: str, path: str, number: int) -> str:
    """Checks a line, since polib would misread a faulty one in silence, and spaces its parts."""

    def spelt_out(escape: re.Match[str]) -> str:
        data = codecs.decode(escape[1] or "", "unicode_escape").encode("latin-1")
        return polib.escape(data.decode(encoding)) or escape[0]

    with contextlib.suppress(UnicodeError):
        if (parts := LINE.fullmatch(line)) and (mark := parts["mark"]):
            return f"{'#|' if '|' in mark else mark} {parts['comment'].strip()}"
        if parts:
            spaced = " ".join(filter(None, parts.group("obsolete", "keyword", "string")))
            return BYTE_ESCAPES.sub(spelt_out, spaced.removesuffix("#~"))
    mend = 'write one msgstr "…" to a line, in straight quotes, with \\" for a quote inside'
    raise ContentError(path, number, "po", f"can't read '{excerpt(line)}'; {mend}")


class _Lines(str):
    """Text for polib, which would otherwise also break it at a U+2028 within a message."""

    def splitlines(self, keepends: object = False) -> list[str]:
        return self.split("\n")


def _refuse_wrong_charset(data: bytes, codec: str, path: str) -> None:
    """Refuses a catalog that an editor saved as UTF-8 while its header names another charset."""
    if data.isascii() or data.startswith(codecs.BOM_UTF8) or codec == "utf-8":
        return
    with contextlib.suppress(UnicodeDecodeError):
        line = line_after(data.decode().partition("charset=")[0])
        trouble = f"the header says {codec}, but the file was saved as UTF-8"
        raise ContentError(path, line, "po-charset", f"{trouble}; write charset=UTF-8 here")


class _WithHeader(polib.POFile):
    """A catalog that leaves the header among the entries, where its place is known."""

    def find(self, *_: Any, **__: Any) -> None:
        return None


def key_of(entry: polib.POEntry) -> MessageId:
    return MessageId(composed(entry.msgctxt or ""), composed(entry.msgid))


def _line_of(error: OSError, lines: Sequence[str]) -> int:
    """Finds the line at fault. If an entry starts too soon, that is the last line before it."""
    found = re.search(r"\(line (\d+)\)", str(error))
    read = [*lines, "#"][: max(1, int(found[1]) - len(PADDING)) if found else 1]
    if re.match("#|msgid |msgctxt ", read[-1]):
        read.pop()
    return len("\n".join(read).rstrip().split("\n"))


def _refuse_repeats(entries: Iterable[tuple[polib.POEntry, Place]], path: str) -> None:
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
