"""The list of addresses for search engines."""

from collections.abc import Iterable, Mapping, Sequence

from generator.render.editions import Edition
from generator.render.renderer import Page


def sitemap_page(
    language: str, editions: Mapping[str, Sequence[Edition]], sets: Iterable[str]
) -> Page:
    paged = {
        code: [edition for edition in own if edition.source.kind != "introduction"]
        for code, own in editions.items()
    }
    variables = {
        "slugs": [edition.slug for edition in paged[language]],
        "sets": list(sets),
        "written": {
            code: [e.slug for e in own if e.state != "missing"] for code, own in paged.items()
        },
    }
    return Page("sitemap.xml", "sitemap.xml", language, variables)
