"""Interface words and puzzles' words, as a `messages.po` holds them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

FOLDER, TAG = "folder", "tag"
SHARED_CONTEXTS = ("", FOLDER, TAG)  # those that are no puzzle's


class MessageId(NamedTuple):
    context: str  # a puzzle's slug, or one of SHARED_CONTEXTS
    text: str


@dataclass(frozen=True)
class Message:
    forms: tuple[str, ...]  # one for each plural form
    line: int
    plural: str = ""  # the English plural, if the message counts something
    fuzzy: bool = False


@dataclass(frozen=True)
class Catalog:
    """One `messages.po`."""

    path: str
    plural_rule: str  # gettext's expression in n
    plural_count: int
    messages: Mapping[MessageId, Message] = field(default_factory=dict)
    fingerprint: str = ""  # of the file's text
