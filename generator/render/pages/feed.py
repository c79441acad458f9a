"""A language's Atom feed of its dated puzzles."""

import uuid
from collections.abc import Iterable, Iterator, Mapping

from generator.model.documents import Document
from generator.model.pages import Card
from generator.model.site import Settings
from generator.render.pages import Page


def feed_pages(
    code: str, cards: Iterable[Card], sources: Mapping[str, Document], settings: Settings
) -> Iterator[Page]:
    """None if no puzzle has a date."""
    dated = [
        (card, sources[card.slug]) for card in cards if card.is_puzzle and sources[card.slug].date
    ]
    entries = [
        {"card": card, "date": source.date, "id": _identifier(code, _lasting_name(source))}
        for card, source in sorted(dated, key=lambda pair: pair[1].date, reverse=True)
    ]
    if entries:
        variables = {
            "entries": entries,
            "id": _identifier(code, settings.base_url or settings.title),
        }
        yield Page(f"{code}/feed.xml", "feed.xml", code, variables)


def _lasting_name(source: Document) -> str:
    """A renamed puzzle must not come to subscribers as a new one."""
    return source.meta("id") or next(iter(source.aliases), source.slug)


def _identifier(code: str, name: str) -> str:
    return uuid.uuid5(uuid.NAMESPACE_URL, f"cocco/{code}/{name}").urn
