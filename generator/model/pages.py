"""What rendering gives back. The cache stores these, so they hold only plain data."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.model.grids import Grid
from generator.model.problems import Problem

# The bytes of each file of a site, or the file to copy there, by its path in the site.
SiteFiles = Mapping[str, bytes | Path]
ACTIVITIES = ("play", "answer", "code")
WIKI_ADDRESS = re.compile(r"\[\[([^#]*?)(?:#(.*))?\]\]")  # a name, and an anchor


class Reference(NamedTuple):
    """An address as an author wrote it."""

    address: str
    is_image: bool
    path: str  # of the file that holds it
    line: int
    page: str
    source_path: str  # a translation may use the images beside its source


@dataclass(frozen=True)
class Target:
    """Where a reference leads."""

    href: str | None  # None if it is broken
    trouble: str = ""
    page: str = ""
    anchor: str = ""
    attachment: str = ""  # a file to copy, by its path within the content folder
    static: str = ""  # the same for a file that is published anyway


@dataclass(frozen=True)
class Card:
    """A puzzle as its language's index shows it."""

    slug: str
    title: str
    summary: str
    language: str  # of its text
    difficulty: str
    illustration: str | None
    grid: Grid | None  # the start of its game, with each piece as its text
    folders: tuple[str, ...]
    tags: tuple[str, ...]
    activities: tuple[str, ...]  # those of ACTIVITIES that its page offers
    is_puzzle: bool  # and not an ordinary page
    date: str  # this and the next two are in ISO form, or empty
    moment: str  # the date with its time
    reveal: str  # the day of its answer, while that is to come
    is_held: bool  # so only the preview shows it


def activities_among(cards: Iterable[Card]) -> list[str]:
    """Lists what the puzzles offer to do; nothing if they are all alike, as that says nothing."""
    kinds = {card.activities for card in cards}
    return [name for name in ACTIVITIES if len(kinds) > 1 and any(name in own for own in kinds)]


@dataclass
class RenderedPage:
    data: bytes | None = None  # None if an error stopped it
    problems: list[Problem] = field(default_factory=list)
    links: dict[Reference, Target] = field(default_factory=dict)
    card: Card | None = None
    search_text: str = ""
    is_partial: bool = False  # it lacks some of the anchors that the whole page has
