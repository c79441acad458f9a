"""The front page, where a reader chooses a language."""

from collections.abc import Iterable, Mapping

from generator.model.pages import Card
from generator.model.site import Site
from generator.render.pages.index import newest_of
from generator.render.renderer import Page


def front_page(site: Site, cards: Mapping[str, Iterable[Card]]) -> Page:
    variables = {
        "count": sum(puzzle.source.kind == "puzzle" for puzzle in site.puzzles),
        "titles": {code: site.settings.in_language(code).title for code in site.folders},
        "newest": {code: newest_of(own) for code, own in cards.items()},
    }
    return Page("index.html", "front.html", next(iter(site.folders)), variables)
