"""A language's list of puzzles, with the introductions to it and to its folders."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from generator.model.pages import Card, RenderedPage, activities_among
from generator.model.problems import Report
from generator.model.site import Folders, trail_to
from generator.render.editions import Edition
from generator.render.labels import Labels
from generator.render.links import page_path
from generator.render.renderer import Page, Renderer


@dataclass(frozen=True)
class IndexPage(Page):
    introductions: Mapping[Folders, Edition]
    first_slugs: Mapping[Folders, str]  # of the puzzle that each folder starts with

    @property
    def inputs(self) -> tuple[object, ...]:
        own = [(folders, edition.inputs) for folders, edition in self.introductions.items()]
        return super().inputs, own

    def render(self, renderer: Renderer, report: Report) -> RenderedPage:
        page, views = RenderedPage(), {}
        for folders, edition in self.introductions.items():
            from generator.render.puzzle_view import PuzzleView  # with Markdown, slow to import

            views[folders] = view = PuzzleView(edition, None, renderer, report)
            page.links |= view.links
        by_slug: dict[str, list[object]] = {}
        for folders, slug in self.first_slugs.items():
            by_slug.setdefault(slug, [])
            if folders in views:
                by_slug[slug].append(views[folders])
        with report.catching():
            page.data = renderer.fill_template(
                self, introduction=views.get(()), introductions=by_slug
            )
        return page


def newest_of(cards: Iterable[Card]) -> Card | None:
    """Returns the latest of the dated puzzles that are out; of one moment's, the first."""
    dated = (card for card in cards if card.is_puzzle and card.date and not card.is_held)
    return max(dated, key=lambda card: datetime.fromisoformat(card.moment), default=None)


def _easy_start(cards: Sequence[Card]) -> Card | None:
    """Returns the first easy puzzle that can be tried today, unless all are easy."""
    easy = [card for card in cards if card.difficulty == "easy"]
    ready = (card for card in easy if not (card.is_held or card.reveal))
    return next(ready, None) if len(easy) < len(cards) else None


def index_page(cards: Iterable[Card], labels: Labels, featured: str) -> Page:
    puzzles, code = [card for card in cards if card.is_puzzle], labels.words.language
    groups, trails, first_slugs = [], {}, dict[Folders, str]()
    for folders, group in groupby(puzzles, lambda card: card.folders):
        trail, own = labels.trail(folders), list(group)
        groups.append(([link.title for link in trail], own))
        trails[own[0].slug] = trail
        for above in trail_to(folders):
            first_slugs.setdefault(above, own[0].slug)
    newest = newest_of(puzzles)
    tags = {tag: labels.tag(tag) for card in puzzles for tag in card.tags}
    variables = {
        "groups": groups,
        "trails": trails,
        "newest": newest,
        "newest_trail": labels.trail(newest.folders) if newest else [],
        "count": len(puzzles),
        "has_grids": any(card.grid for card in puzzles),
        "tags": dict(sorted(tags.items(), key=lambda tag: tag[1].casefold())),
        "difficulties": sorted({card.difficulty for card in puzzles if card.difficulty}),
        "activities": activities_among(puzzles),
        "easy_start": _easy_start(puzzles),
        "featured": next((card for card in puzzles if card.slug == featured), None),
    }
    return IndexPage(
        page_path(code), "index.html", code, variables, labels.introductions, first_slugs
    )
