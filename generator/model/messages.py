"""Interface words and puzzles' words, as a `messages.po` holds them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

FOLDER, TAG = "folder", "tag"
SETTING = "-site"  # of the site's title and its footer; no slug starts with a hyphen
SHARED_CONTEXTS = ("", FOLDER, TAG, SETTING)  # those that are no puzzle's
COMMENT = "comment: "  # starts the key of a comment in a puzzle's code, whose text follows


class MessageId(NamedTuple):
    context: str  # a puzzle's slug, or one of SHARED_CONTEXTS
    text: str

    @classmethod
    def of_comment(cls, slug: str, text: str) -> "MessageId":
        return cls(slug, COMMENT + text)

    @property
    def is_comment(self) -> bool:
        return bool(self.context) and self.text.startswith(COMMENT)

    @property
    def wording(self) -> str:
        """The source's text of a comment or a setting, which its key holds; else empty."""
        is_worded = self.is_comment or self.context == SETTING
        return self.text.removeprefix(COMMENT) if is_worded else ""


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

    def keys_in(self, context: str) -> Sequence[MessageId]:
        return self._keys_by_context.get(context, ())

    @cached_property
    def _keys_by_context(self) -> Mapping[str, list[MessageId]]:
        found: dict[str, list[MessageId]] = {}
        for key in self.messages:
            found.setdefault(key.context, []).append(key)
        return found
