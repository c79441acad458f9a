"""A puzzle's page, and an ordinary page, which is a puzzle with nothing but its description."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.model.pages import RenderedPage
from generator.model.problems import Report
from generator.model.site import Folders
from generator.model.solved import Solved
from generator.render.editions import Edition
from generator.render.frame import Neighbour
from generator.render.labels import Labels
from generator.render.links import page_path
from generator.render.previews import preview_path
from generator.render.renderer import Page, Renderer
from generator.theme import Theme

if TYPE_CHECKING:
    from generator.render.puzzle_view import PuzzleView


@dataclass(frozen=True)
class PuzzlePage(Page):
    edition: Edition
    solved: Solved | None

    @property
    def inputs(self) -> tuple[object, ...]:
        return super().inputs, self.edition.inputs, self.solved and self.solved.fingerprint

    def view(self, renderer: Renderer, report: Report, *, with_ids: bool = True) -> "PuzzleView":
        from generator.render.puzzle_view import PuzzleView  # with Markdown, slow to import

        found = Report()
        view = PuzzleView(self.edition, self.solved, renderer, found, with_ids=with_ids)
        # What a seal has cut may be missed, as a footnote's citation. The rehearsal warns instead.
        report.extend(p for p in found.found if p.severity == "error" or not view.is_sealed)
        return view

    def render(self, renderer: Renderer, report: Report) -> RenderedPage:
        view = self.view(renderer, report)
        page = RenderedPage(links=view.links, card=view.card, search_text=view.search_text)
        page.is_partial = view.is_sealed
        with report.catching():
            page.data = renderer.fill_template(self, **{self.edition.source.kind: view})
        return page


def puzzle_pages(
    editions: Mapping[str, Sequence[Edition]],
    solved: Mapping[str, Solved | None],
    labels: Mapping[str, Labels],
    theme: Theme,
) -> Iterator[PuzzlePage]:
    """Yields the pages, a puzzle's languages together, so one worker highlights its code once."""
    places = {code: dict(_places(own)) for code, own in editions.items()}
    for translations in zip(*editions.values(), strict=True):
        source = translations[0].source
        solver_failed = source.slug in solved and not solved[source.slug]
        if source.kind == "introduction" or solver_failed:
            continue
        for edition in translations:
            slug, code = edition.slug, edition.language
            variables = {
                **places[code].get(slug, {}),
                "trail": labels[code].trail(source.folders) if source.kind == "puzzle" else [],
                "written_in": written_in(translations),
                "preview": preview_path(slug, theme),
                "tags": {tag: labels[code].tag(tag) for tag in source.front.tags},
            }
            template, path = f"{source.kind}.html", page_path(code, slug)
            yield PuzzlePage(path, template, code, variables, edition, solved.get(slug))


def written_in(translations: Sequence[Edition]) -> list[str]:
    """Lists the languages whose page is more than the source's text, the source's first."""
    own = (edition for edition in translations if edition.state != "missing")
    return [e.language for e in sorted(own, key=lambda e: e.text is not e.source)]


def _places(editions: Sequence[Edition]) -> Iterator[tuple[str, dict[str, object]]]:
    """Yields each puzzle's slug, with its place and its neighbours within its own folder."""
    puzzles = (edition for edition in editions if edition.source.kind == "puzzle")
    rows: dict[Folders, list[Neighbour]] = {}
    for edition in puzzles:
        rows.setdefault(edition.source.folders, []).append(Neighbour.of(edition))
    for folders, row in rows.items():
        padded = [None, *row, None]
        for number, own in enumerate(row, 1):
            place = (number, len(row)) if folders else None
            yield (
                own.slug,
                {"previous": padded[number - 1], "next": padded[number + 1], "place": place},
            )
