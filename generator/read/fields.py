"""What the fields of the front matter mean, and the slips that they invite."""

import os
import re
import unicodedata
from collections.abc import Mapping

from generator.model.documents import DIFFICULTIES
from generator.model.passages import FieldValue, Passage
from generator.model.problems import ContentError, Report, excerpt, slip_for, suggest
from generator.model.site import FEED_FILE
from generator.model.text_file import composed
from generator.read.holds import NO, YES, iso_day, plain_name
from generator.system.paths import REFUSES_RESERVED_NAMES, is_reserved

FIELDS = ("id", "title", "answer", "dashedName", "summary", "difficulty", "order", "case", "draft")
# Authors have fields of their own, such as "data", so only these slips point to the later ones.
SINGULARS = {"tag": "tags", "alias": "aliases"}
FREECODECAMP_FIELDS = ("challengeType", "forumTopicId", "videoId", "demoType")
SLUG_PUNCTUATION = " .,'()+-_\u200c\u200d"  # Persian and Hindi words hold the last two
MAX_SLUG_BYTES = 200


def check_fields(fields: Mapping[str, Passage], path: str, report: Report) -> None:
    meant_fields = set()
    for name, value in fields.items():
        if plain_name(name) == "draft":
            if value.text.lower() not in YES + NO:
                message = "draft is neither true nor false; write draft: true, or remove the line"
                report.error(path, value.line, "field", message)
        elif name not in FIELDS and name not in FREECODECAMP_FIELDS and (meant := _near_miss(name)):
            meant_fields.add(meant)
            complain = report.error if meant == "title" and meant not in fields else report.warn
            message = f"unknown field '{excerpt(name)}'; did you mean '{meant}'?"
            complain(path, value.line, "unknown-field", message)
    title = fields.get("title")
    if not (title.text if title else "title" in meant_fields):
        message = 'the puzzle has no title; add title: "…" to the front matter'
        report.error(path, title.line if title else 1, "no-title", message)
    if (level := fields.get("difficulty")) and level.text not in DIFFICULTIES:
        message = f"unknown difficulty '{excerpt(level.text)}'; {suggest(level.text, DIFFICULTIES)}"
        report.warn(path, level.line, "field", message)
    if (order := fields.get("order")) and not order.text.isdecimal():
        report.warn(path, order.line, "field", "order is not a whole number; write order: 1")


def _near_miss(name: str) -> str | None:
    """Returns the field that a name mistypes, if any. Other names are the author's own."""
    if name.casefold() != name and name.casefold() in ("tags", "aliases", "date", "kind"):
        return name.casefold()
    return SINGULARS.get(name.casefold()) or slip_for(name, FIELDS)


def listed(fields: Mapping[str, Passage], name: str) -> tuple[str, ...]:
    """Returns a field's items, from a YAML list or from words with commas between them."""
    value = fields.get(name, Passage("", 1))
    items = value.items if isinstance(value, FieldValue) else None
    texts = re.split("[,、，،]", value.text) if items is None else items
    return tuple(dict.fromkeys(filter(None, (composed(" ".join(text.split())) for text in texts))))


def aliases_of(fields: Mapping[str, Passage], path: str, report: Report) -> tuple[str, ...]:
    aliases = [alias.strip("/") for alias in listed(fields, "aliases")]
    for alias in aliases:
        _refuse_the_feeds_name(alias, path, fields["aliases"].line, "remove this alias")
    unfit = [
        a
        for a in aliases
        if len(a.encode()) > MAX_SLUG_BYTES or not _is_address(a) or is_reserved(a)
    ]
    for alias in unfit:
        message = f"the alias '{excerpt(alias)}' is not a slug; write only the puzzle's earlier one"
        report.warn(path, fields["aliases"].line, "field", message)
    return tuple(alias for alias in aliases if alias not in unfit)


def date_of(fields: Mapping[str, Passage], path: str, report: Report) -> str:
    if not (date := fields.get("date")) or not date.text:
        return ""
    if day := iso_day(date.text):
        return day
    message = f"'{excerpt(date.text)}' is not a year, a month and a day; write date: 2030-01-31"
    report.warn(path, date.line, "field", message)
    return ""


def _is_address(slug: str) -> bool:
    """Tells whether a slug can be an address: letters, digits, vowel marks, some punctuation."""
    words = [character for character in slug if character not in SLUG_PUNCTUATION]
    if not all(unicodedata.category(character)[0] in "LMN" for character in words):
        return False
    return re.fullmatch(r"\w.*(?<![ .])", slug) is not None and slug.lower() != "index.html"


def slug_of(fields: Mapping[str, Passage], path: str, report: Report) -> str:
    slug = fields.get("dashedName")
    if not slug or not slug.text:
        stem = os.path.splitext(os.path.basename(path))[0]
        slug = Passage(composed(stem), 1)
    if len(slug.text.encode()) > MAX_SLUG_BYTES or not _is_address(slug.text):
        mend = f"set dashedName to letters, digits and hyphens, {MAX_SLUG_BYTES} bytes at most"
        message = f"'{excerpt(slug.text)}' can't be a page's address; {mend}"
        raise ContentError(path, slug.line, "bad-slug", message)
    _refuse_the_feeds_name(slug.text, path, slug.line, "set another dashedName")
    if is_reserved(slug.text):
        message = f"Windows allows no folder named '{slug.text}'; set another dashedName"
        complain = report.error if REFUSES_RESERVED_NAMES else report.warn
        complain(path, slug.line, "reserved-name", message)
    return slug.text


def _refuse_the_feeds_name(name: str, path: str, line: int, mend: str) -> None:
    if name.casefold() == FEED_FILE:
        raise ContentError(path, line, "bad-slug", f"'{name}' is the address of the feed; {mend}")
