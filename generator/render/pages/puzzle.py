"""A puzzle's page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from generator.model.pages import RenderedPage
from generator.model.problems import Report
from generator.model.solved import Solved
from generator.render.editions import Edition
from generator.render.links import page_path
from generator.render.pages import Page
from generator.system.fingerprints import fingerprint

if TYPE_CHECKING:
    from generator.render.renderer import Renderer


class Neighbour(NamedTuple):
    slug: str
    title: str
    language: str


@dataclass(frozen=True)
class PuzzlePage(Page):
    edition: Edition
    solved: Solved | None

    @property
    def fingerprint(self) -> str:
        solved = self.solved and self.solved.fingerprint
        return fingerprint(super().fingerprint, self.edition.fingerprint, solved)

    def render(self, renderer: "Renderer", report: Report) -> RenderedPage:
        from generator.render.puzzle_view import PuzzleView  # with Markdown, slow to import

        view = PuzzleView(self.edition, self.solved, renderer, report)
        page = RenderedPage(links=view.links, card=view.card, search_text=view.search_text)
        with report.catching():
            page.data = renderer.fill_template(self, puzzle=view)
        return page


def puzzle_pages(
    editions: Mapping[str, Sequence[Edition]], solved: Mapping[str, Solved | None]
) -> Iterator[PuzzlePage]:
    """A puzzle's languages come together, so that one worker highlights its code once."""
    for index, translations in enumerate(zip(*editions.values(), strict=True)):
        for edition in translations:
            slug, code = edition.slug, edition.language
            if slug in solved and not solved[slug]:
                continue  # its solver failed
            variables = {
                "previous": _neighbour(editions[code], index - 1),
                "next": _neighbour(editions[code], index + 1),
            }
            path = page_path(code, slug)
            yield PuzzlePage(path, "puzzle.html", code, variables, edition, solved.get(slug))


def _neighbour(editions: Sequence[Edition], index: int) -> Neighbour | None:
    if not 0 <= index < len(editions):
        return None
    text = editions[index].text
    return Neighbour(editions[index].slug, text.title.text, text.language)
