"""Offers the translation that the same source text has elsewhere.

Hints often differ only in their code and numbers, so those are set aside, and put back.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from generator.markup.alignment import align
from generator.markup.flow import flowed
from generator.markup.spans import find_spans
from generator.markup.wording import unwrapped
from generator.model.documents import Document
from generator.model.site import Site, Wording

Twin = tuple[str, str]  # a source text, and its translation

MOST_OFFERED = 3
NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def translated_paragraphs(
    source: Document, translation: Document, recorded: Wording | None
) -> Iterator[Twin]:
    for pair in (pair for own in align(source, translation, recorded).values() for pair in own):
        if pair.was and pair.translation:
            yield pair.was, flowed(pair.translation[0].text)
        elif pair.was is None and len(pair.source) == len(pair.translation):
            for old, new in zip(pair.source, pair.translation, strict=True):
                if unwrapped(old) != unwrapped(new):
                    yield flowed(old.text), flowed(new.text)


def translated_messages(site: Site, code: str) -> Iterator[Twin]:
    sources = site.catalogs.get(site.settings.source_language, ())
    for key, message in site.catalogs[code][0].messages.items():
        models = (c.messages[key].forms[0] for c in sources if key.context and key in c.messages)
        if message.forms[0] and not message.plural and not message.fuzzy:
            yield key.wording or next(models, key.text), message.forms[0]


class Memory:
    def __init__(self, twins: Iterable[Twin]) -> None:
        self._known: dict[tuple[str, ...], list[Twin]] = defaultdict(list)
        for source, translation in dict.fromkeys(twins):
            self._known[_words(source)].append((source, translation))

    def offers(self, source: str) -> list[str]:
        """Returns the translations to offer for `source`, those of the very same text first."""
        known = sorted(self._known.get(_words(source), ()), key=lambda pair: pair[0] != source)
        offers: dict[str, None] = {}
        for other, translation in known:
            if len(offers) < MOST_OFFERED and (offer := _adapted(translation, other, source)):
                offers[offer] = None
        return list(offers)


def _cut(text: str) -> list[str]:
    """Cuts a text into words and values (code, formulae, placeholders, numbers) in turn."""
    parts, position = [], 0
    for start, end in [*((span.start, span.end) for span in find_spans(text)), (len(text), None)]:
        parts += re.split(f"({NUMBER.pattern})", text[position:start])
        if end is not None:
            parts.append(text[start:end])
            position = end
    return parts


@lru_cache(maxsize=50_000)  # each desk asks again for all of a language
def _words(text: str) -> tuple[str, ...]:
    return tuple(" ".join(words.split()) for words in _cut(text)[::2])


def _adapted(translation: str, old_source: str, new_source: str) -> str | None:
    """Returns the translation with the new source's values, or None if they can't be placed."""
    changes = set(zip(_cut(old_source)[1::2], _cut(new_source)[1::2], strict=True))
    parts, new_values = _cut(translation), dict(changes)
    is_lost = any(old != new and old not in parts[1::2] for old, new in changes)
    if is_lost or len(new_values) < len(changes):
        return None
    parts[1::2] = [new_values.get(value, value) for value in parts[1::2]]
    return "".join(parts)
