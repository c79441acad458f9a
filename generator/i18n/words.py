"""Looks up interface words. Messages come from contributors, so they are always plain text."""

import gettext
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from generator.i18n.languages import base_language, language
from generator.i18n.numbers import Number, format_number
from generator.model.messages import Catalog, Message, MessageId

PLACEHOLDER = re.compile(r"%\((\w+)\)[sd]|%%")


@lru_cache(maxsize=4096)
def placeholders(text: str) -> frozenset[str]:
    return frozenset(filter(None, PLACEHOLDER.findall(text)))


def is_usable(key: MessageId, message: Message, catalog: Catalog) -> bool:
    if message.fuzzy or not all(map(str.strip, message.forms)):
        return False
    if message.plural and len(message.forms) != catalog.plural_count:
        return False
    # A puzzle's messages go by short keys, which say nothing of their placeholders.
    offered = placeholders(key.text + message.plural)
    return bool(key.context) or placeholders(" ".join(message.forms)) <= offered


class Words:
    """The words of one language. What it lacks comes from English, then the source language."""

    def __init__(
        self, language: str, source: str, catalogs: Mapping[str, tuple[Catalog, ...]]
    ) -> None:
        self.language = language
        self._is_english = base_language(language) == "en"
        self._own = catalogs.get(language, ())
        self._english = catalogs["en"]
        self._source = catalogs.get(source, ())

    def text(self, key: MessageId, count: int = 1, plural: str = "", is_label: bool = False) -> str:
        """Returns a message unfilled, or else its key. A label's key is a name in Python."""
        if found := self.optional(key, count):
            return found
        text = plural if plural and count != 1 else key.text
        return self._foreign(text.replace("_", " ").capitalize() if is_label else text)

    def optional(self, key: MessageId, count: int = 1) -> str | None:
        """Returns a message unfilled, or None if no language has it."""
        if found := _find(key, count, self._own):
            return found
        found = _find(key, count, self._english)
        if self._is_english and (found or not key.context):
            return found
        found = found or _find(key, count, self._source)
        return found and self._foreign(found)

    def falls_back(self, key: MessageId) -> bool:
        """Tells whether `text` shows this message in another language."""
        if self.own(key):
            return False
        if not self._is_english:
            return True
        return not _find(key, 1, self._english) and self.optional(key) is not None

    def _foreign(self, text: str) -> str:
        """Isolates another language's text on a right-to-left page, so it keeps its order."""
        return f"\u2068{text}\u2069" if language(self.language).direction == "rtl" else text

    def of_puzzle(self, slug: str) -> dict[str, str]:
        catalogs = (*self._own, *self._english, *self._source)
        keys = {key for catalog in catalogs for key in catalog.keys_in(slug)}
        messages = (key for key in sorted(keys) if not key.is_comment)
        return {key.text: found for key in messages if (found := self.optional(key))}

    def own(self, key: MessageId) -> str | None:
        """Returns a message unfilled, if this very language has it."""
        return _find(key, 1, self._own)

    def comments_of(self, slug: str) -> dict[str, str]:
        """Returns the translations of a puzzle's comments, by the source's text."""
        keys = (key for own in self._own for key in own.keys_in(slug) if key.is_comment)
        return {key.wording: found for key in keys if (found := self.own(key))}

    def number(self, number: Number) -> str:
        return format_number(number, self.language)

    def fill(
        self, text: str, values: Mapping[str, object], write: Callable[[object], str] = str
    ) -> str:
        def filled(match: re.Match[str]) -> str:
            if match[1] not in values:
                return match[0] if match[1] else "%"
            value = values[match[1]]
            return write(self.number(value) if isinstance(value, int) else value)

        return PLACEHOLDER.sub(filled, text) if "%" in text else text


def _find(key: MessageId, count: int, catalogs: tuple[Catalog, ...]) -> str | None:
    for catalog in catalogs:
        if (message := catalog.messages.get(key)) and is_usable(key, message, catalog):
            form = _plural_rule(catalog.plural_rule)(count) if message.plural else 0
            return message.forms[min(form, len(message.forms) - 1)]
    return None


@cache
def _plural_rule(expression: str) -> Callable[[int], int]:
    return gettext.c2py(expression)
