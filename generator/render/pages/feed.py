"""A language's Atom feed of its dated puzzles."""

import re
import uuid
from collections.abc import Iterable, Iterator, Mapping

from generator.model.documents import Document
from generator.model.pages import Card
from generator.model.site import FEED_FILE, Settings
from generator.render.renderer import Page

RANDOM_ID = re.compile("[0-9a-f]{24}")  # as `cocco new` writes it


def feed_pages(
    code: str, cards: Iterable[Card], sources: Mapping[str, Document], settings: Settings
) -> Iterator[Page]:
    """Yields the language's feed, unless no puzzle has a date."""
    site_name = settings.id or settings.title  # never its address, since a site may move
    dated = [
        (card, sources[card.slug])
        for card in cards
        if card.is_puzzle and sources[card.slug].front.date
    ]
    entries = [
        {
            "card": card,
            "date": source.front.date,
            "id": _identifier(code, _lasting_name(source, site_name)),
        }
        for card, source in sorted(dated, key=lambda pair: pair[1].front.date, reverse=True)
    ]
    if entries:
        variables = {"entries": entries, "id": _identifier(code, site_name)}
        yield Page(f"{code}/{FEED_FILE}", FEED_FILE, code, variables)


def _lasting_name(source: Document, site_name: str) -> str:
    """Returns a name that outlives a rename. Only a random id is unique without the site's."""
    own = source.meta("id") or next(iter(source.front.aliases), source.slug)
    return own if RANDOM_ID.fullmatch(source.meta("id")) else f"{site_name}/{own}"


def _identifier(code: str, name: str) -> str:
    return uuid.uuid5(uuid.NAMESPACE_URL, f"cocco/{code}/{name}").urn
