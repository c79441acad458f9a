"""A set's page: its introduction, and its puzzles with those of the sets within it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from generator.model.pages import Card, RenderedPage, activities_among
from generator.model.problems import Report
from generator.model.site import Folders, trail_to
from generator.render.editions import Edition
from generator.render.labels import Labels
from generator.render.links import page_path
from generator.render.renderer import Page, Renderer
from generator.render.text import Text

RELATIVE_ADDRESS = re.compile(r'(<(?:a|img)\b[^<>]*? (?:href|src)=")(?![#?]|[A-Za-z][\w+.-]*:)')


@dataclass(frozen=True)
class SetPage(Page):
    introduction: Edition | None

    @property
    def inputs(self) -> tuple[object, ...]:
        return super().inputs, self.introduction and self.introduction.inputs

    def render(self, renderer: Renderer, report: Report) -> RenderedPage:
        page, view, text = RenderedPage(), None, None
        if self.introduction:
            from generator.render.puzzle_view import PuzzleView  # with Markdown, slow to import

            view = PuzzleView(self.introduction, None, renderer, report)
            page.links = view.links
            if text := view.sections.get("description"):
                text = self._from_here(text)
        with report.catching():
            page.data = renderer.fill_template(self, introduction=view, text=text)
        return page

    def _from_here(self, text: Text) -> Text:
        """Mends the links of an introduction, which start from the index that shows it too."""
        way_up = "../" * (self.path.count("/") - 1)
        return Text(Markup(RELATIVE_ADDRESS.sub(rf"\1{way_up}", str(text.html))), text.language)


def set_pages(cards: Iterable[Card], labels: Labels) -> Iterator[SetPage]:
    members: dict[Folders, list[Card]] = {}
    for card in (card for card in cards if card.is_puzzle):
        for folders in trail_to(card.folders):
            members.setdefault(folders, []).append(card)
    for folders, own in members.items():
        code, trail = labels.words.language, labels.trail(folders)
        groups = groupby(own, lambda card: card.folders)
        variables = {
            "trail": trail,
            "groups": [(labels.trail(inner)[len(folders) :], list(some)) for inner, some in groups],
            "count": len(own),
            "has_grids": any(card.grid for card in own),
            "activities": activities_among(own),
            "tags": {tag: labels.tag(tag) for card in own for tag in card.tags},
        }
        path = page_path(code, trail[-1].address)
        yield SetPage(path, "set.html", code, variables, labels.introductions.get(folders))
