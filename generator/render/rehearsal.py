"""Renders what is still to come, be it a whole file or its answer, and publishes none of it.

So a fault shows today, and not in the unattended build that should bring it out.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.model.pages import RenderedPage
from generator.model.problems import Report
from generator.model.site import STATIC_FOLDER
from generator.render.editions import edition_of
from generator.render.link_check import check_links
from generator.render.links import linker_of, page_path
from generator.render.pages.puzzle import PuzzlePage
from generator.render.queue import RenderQueue
from generator.render.renderer import Renderer
from generator.render.sources import Sources


@dataclass(frozen=True)
class _Rehearsal(PuzzlePage):
    def render(self, renderer: Renderer, report: Report) -> RenderedPage:
        # An ordinary page waits whole, so it is never shown sealed.
        if self.edition.reveal and self.edition.source.kind != "page":
            replace(self, edition=replace(self.edition, is_sealed=True)).view(renderer, report)
        links = self.view(renderer, report).links
        return RenderedPage(b"", links=links, is_partial=True)


def rehearse(whole: Sources, queue: RenderQueue, report: Report) -> set[str]:
    """Reports the problems of what is to come, and returns the static files that it names."""
    if not (pages := list(_rehearsals(whole))):
        return set()
    rendered = queue.render(Renderer.of(whole.site, whole.theme, linker_of(whole.site)), pages)
    report.extend(problem for page in rendered.values() for problem in page.problems)
    check_links(rendered, report)
    targets = (target for page in rendered.values() for target in page.links.values())
    names = (target.static or target.attachment for target in targets)
    prefix = f"{STATIC_FOLDER}/"
    return {name.removeprefix(prefix) for name in names if name.startswith(prefix)}


def _rehearsals(whole: Sources) -> Iterator[_Rehearsal]:
    for puzzle in whole.site.puzzles:
        source, today = puzzle.source, whole.today
        if not (source.has_its_day and (source.is_held(today) or source.is_sealed(today))):
            continue
        solved = whole.solved.get(puzzle.slug)
        if puzzle.slug in whole.solved and not solved:
            continue  # its solver has failed
        for code in (file.language for file in puzzle.documents if file.has_its_day):
            edition = edition_of(puzzle, code, whole, Report())
            yield _Rehearsal(page_path(code, puzzle.slug), "", code, {}, edition, solved)
