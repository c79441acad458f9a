"""What stands around every page of a language: the links to ordinary pages, and the footer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

from generator.i18n.words import is_usable
from generator.model.pages import Reference
from generator.model.problems import Report, excerpt
from generator.model.publication import news_of
from generator.model.site import SETTINGS_FILE, Site
from generator.render.editions import Edition
from generator.render.links import Linker
from generator.render.sources import Sources

LINK = re.compile(r"\[([^\[\]]+)\]\(\s*((?:[^\s()]|\([^\s()]*\))+)\s*\)")


class Neighbour(NamedTuple):
    slug: str
    title: str
    language: str

    @classmethod
    def of(cls, edition: Edition) -> "Neighbour":
        return cls(edition.slug, edition.title, edition.text.language)


class Stretch(NamedTuple):
    """A stretch of the footer's text, which may be a link."""

    text: str
    address: str = ""  # from the site's root, unless it is absolute
    is_absolute: bool = False


@dataclass(frozen=True)
class Frame:
    pages: list[Neighbour]
    footer: list[Stretch]
    has_feed: bool


def frame_of(
    sources: Sources, code: str, editions: Iterable[Edition], linker: Linker, report: Report
) -> Frame:
    site = sources.site
    return Frame(
        [Neighbour.of(edition) for edition in editions if edition.source.kind == "page"],
        list(_footer(site, code, linker, report)),
        any(news_of(puzzle.source, sources.today) for puzzle in site.puzzles),
    )


def _footer(site: Site, code: str, linker: Linker, report: Report) -> Iterator[Stretch]:
    """Yields the footer's stretches. Links start from the source language's folder."""
    settings, (path, line) = site.settings.in_language(code), _place_of_footer(site, code)
    beside = str(next(iter(site.folders.values())) / "-")
    texts = LINK.split(settings.footer)
    yield Stretch(texts[0])
    for label, typed, after in zip(texts[1::3], texts[2::3], texts[3::3], strict=True):
        target = linker.resolve(Reference(typed, False, beside, line, f"{code}/index.html", beside))
        trouble = target.trouble
        if target.attachment:
            trouble = "is not published; put the file in static/"
        if trouble:
            report.warn(path, line, "broken-link", f"the link '{excerpt(typed)}' {trouble}")
        href = "" if trouble else target.href or ""
        is_absolute = bool(urlsplit(href).scheme)
        yield Stretch(label, href if is_absolute or not href else f"{code}/{href}", is_absolute)
        yield Stretch(after)


def _place_of_footer(site: Site, code: str) -> tuple[str, int]:
    """Returns the file and the line that a language's footer comes from."""
    catalog, key = site.catalogs[code][0], site.settings.message_keys.get("footer")
    if key and (message := catalog.messages.get(key)) and is_usable(key, message, catalog):
        return catalog.path, message.line
    return str(site.root / SETTINGS_FILE), site.settings.lines.get("footer", 1)
