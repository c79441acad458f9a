"""What keeps a file or its answer from being published: a draft's mark, or a day that is to come.

Authors bring the habits of other tools, and make slips. A doubt counts against publishing.
"""

import contextlib
import datetime
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from generator.markup.blocks import outside_code, trimmed
from generator.model.documents import NEVER
from generator.model.passages import Passage
from generator.model.problems import Report, excerpt, slip_for

YES, NO = ("true", "yes", "on"), ("false", "no", "off", "")
LOOSELY_YES = (*YES, "y", "1", "sì", "si", "vero")
LOOSELY_NO = (*NO, "n", "0", "falso")
DRAFT_WORDS = ("draft", "bozza", "unpublished", "unlisted", "hidden", "private", "wip", "headless")
PUBLISHED_WORDS = (
    "published",
    "publish",
    "public",
    "visible",
    "pubblicato",
    "pubblica",
    "dgpublish",
)
STATUS_NAMES = ("status", "state", "stato", "visibility")
DATE_NAMES = ("date", "publishdate", "publisheddate", "pubdate", "publishedat", "publishon")
MAY_HOLD_A_DATE = (*PUBLISHED_WORDS, "data")
REVEAL_NAME = re.compile(
    r"(?:reveal(?:s|ed)?|(?:answer|solution)s?(?=date|day))(?:date|day|on|at)?"
)
MAY_HOLD_A_REVEAL = re.compile(r"answers|solutions?|risposte|soluzion[ei]|(?:rive|sve)la\w*")
FIELD_OUT_OF_PLACE = re.compile(
    r"(?m)(?:^reveal|\A(?:\w+:.*\n)*date): *[\"']?\d{4}-\d\d?-\d|\A(?:\w+:.*\n)*draft: *true"
)
EXPIRY_NAMES = ("expirydate", "unpublishdate")
# Hugo's, in YAML or in TOML: a whole group of fields, and what in it holds a page back.
FIELD_GROUP = re.compile(
    r"(?m)^(?:(cascade|_?build)\b.*(?:\n[ \t-].*)*|\[++(cascade|_?build)\b.*(?:\n(?!\[).*)*)"
)
HOLD_IN_A_GROUP = re.compile(r"draft\W++true|render\W++(?:never|false|link)")
YEAR = re.compile(r"\d{4}")
DRAFT_FOLDERS = ("drafts", "draft", "bozze")


@lru_cache(maxsize=256)  # a site's files have the same few fields
def plain_name(name: str) -> str:
    """Returns a field's name in a form that is the same for `isDraft`, `_draft` and `Draft`."""
    return re.sub(r"[\W_]", "", name.casefold()).removeprefix("is")


def draft_marks(fields: Mapping[str, Passage]) -> tuple[str, ...]:
    """Returns the names of the fields which say that the file is a draft."""
    return tuple(name for name, value in fields.items() if _says_draft(name, value.text.casefold()))


def _says_draft(typed_name: str, value: str) -> bool:
    name = plain_name(typed_name)
    if name in ("draft", "bozza"):
        return value not in LOOSELY_NO
    if name in PUBLISHED_WORDS:
        return bool(value) and value in LOOSELY_NO
    if name in EXPIRY_NAMES:
        return bool(value)
    if name in (*STATUS_NAMES, "cascade", "build"):
        return value in DRAFT_WORDS
    return value in LOOSELY_YES and (name in DRAFT_WORDS or _is_like(name, "draft"))


def holds_in_groups(front_matter: Passage) -> dict[str, Passage]:
    """Returns each group of fields that holds its file back, as one field that says "draft"."""
    return {
        group[1] or group[2]: Passage(
            "draft", front_matter.line_at(group.start()), front_matter.start + group.start()
        )
        for group in FIELD_GROUP.finditer(front_matter.text)
        if HOLD_IN_A_GROUP.search(group[0])
    }


def first_day(fields: Mapping[str, Passage], folders: Iterable[str]) -> str:
    """Returns the first day to publish the file, in ISO form; empty if any day will do."""
    return NEVER if any(map(holds_drafts, folders)) else max(_days(fields), default="")


def holds_drafts(folder: str) -> bool:
    return plain_name(folder) in DRAFT_FOLDERS


def _days(fields: Mapping[str, Passage]) -> Iterator[str]:
    for typed_name, value in fields.items():
        name = plain_name(typed_name)
        ends_in_a_year = name in MAY_HOLD_A_DATE and re.search(r"[ /.-]\d{4}$", value.text)
        if (name in DATE_NAMES and value.text) or ends_in_a_year:
            yield iso_day(value.text) or _after_its_year(value.text)
        elif name in MAY_HOLD_A_DATE:
            yield iso_day(value.text)


def reveal_of(fields: Mapping[str, Passage], path: str, report: Report) -> tuple[str, int]:
    """Returns the day of a file's answer in ISO form, and its line. The day is empty if none."""
    found, date = [("", 1)], max(_days(fields), default="")
    for name, value in fields.items():
        if not _names_the_reveal(plain_name(name), value.text, date):
            continue
        if not (day := iso_day(value.text)):
            typed = f"'{excerpt(value.text)}' is not" if value.text else f"{name} lacks"
            message = f"{typed} a year, a month and a day; write reveal: 2030-01-31"
            report.error(path, value.line, "reveal", message)
        found.append((day or NEVER, value.line))
    return max(found)


def _names_the_reveal(name: str, value: str, date: str) -> bool:
    if MAY_HOLD_A_REVEAL.fullmatch(name):
        return iso_day(value) > date  # an earlier day may be the answer itself
    return bool(REVEAL_NAME.fullmatch(name) or (_is_like(name, "reveal") and YEAR.search(value)))


@lru_cache(maxsize=256)
def _is_like(name: str, meant: str) -> bool:
    return slip_for(name, [meant]) is not None


def check_holds_are_fields(body: Passage, path: str, report: Report) -> None:
    """Refuses a day or a draft's mark that has slipped below the front matter."""
    may_have_one = any(f"{name}:" in body.text for name in ("reveal", "date", "draft"))
    if may_have_one and (text := trimmed(body)):
        message = "this line holds nothing back here; move it up, between the two lines of ---"
        for found in outside_code(FIELD_OUT_OF_PLACE, text):
            report.error(path, text.line_at(found.end()), "field", message)


def iso_day(text: str) -> str:
    """Returns the year, month and day that a text starts with, in ISO form; empty if none."""
    if day := re.match(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:$|[T ])", text):
        with contextlib.suppress(ValueError):
            return datetime.date(*map(int, day.groups())).isoformat()
    return ""


def _after_its_year(unreadable: str) -> str:
    """Returns the day after an unreadable date's year, by when it has come; else NEVER."""
    year = re.search(r"(?<!\d)[12]\d{3}(?!\d)", unreadable)
    return f"{int(year[0]) + 1}-01-01" if year else NEVER
