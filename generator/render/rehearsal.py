"""Renders what is still to come of the sealed puzzles, and publishes none of it.

So a fault shows today, and not in the unattended build that should bring the answer out.
"""

import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote

from generator.model.pages import RenderedPage, SiteFiles
from generator.model.problems import Report
from generator.model.publication import sealed_puzzles
from generator.model.site import STATIC_FOLDER
from generator.render.editions import edition_of
from generator.render.links import check_links, linker_of, page_path
from generator.render.pages.puzzle import PuzzlePage
from generator.render.queue import RenderQueue
from generator.render.renderer import Renderer
from generator.render.sources import Sources

MAY_NAME_A_FILE = (".html", ".css", ".js")


@dataclass(frozen=True)
class _Rehearsal(PuzzlePage):
    def render(self, renderer: Renderer, report: Report) -> RenderedPage:
        before, after = (replace(self.edition, is_sealed=is_sealed) for is_sealed in (True, False))
        replace(self, edition=before).view(renderer, report)
        links = replace(self, edition=after).view(renderer, report).links
        return RenderedPage(b"", links=links, is_partial=True)


def rehearse(whole: Sources, queue: RenderQueue, report: Report) -> set[str]:
    """Reports the problems of the sealed puzzles, and returns the static files that they name."""
    if not (pages := list(_rehearsals(whole))):
        return set()
    site = whole.site
    renderer = Renderer(
        site.settings, tuple(site.folders), site.catalogs, whole.theme, linker_of(site)
    )
    rendered = queue.render(renderer, pages)
    report.extend(problem for page in rendered.values() for problem in page.problems)
    check_links(rendered, report)
    targets = (target for page in rendered.values() for target in page.links.values())
    names = (target.static or target.attachment for target in targets)
    prefix = f"{STATIC_FOLDER}/"
    return {name.removeprefix(prefix) for name in names if name.startswith(prefix)}


def _rehearsals(whole: Sources) -> Iterator[_Rehearsal]:
    for puzzle in sealed_puzzles(whole.site, whole.today):
        solved = whole.solved.get(puzzle.slug)
        if puzzle.slug in whole.solved and not solved:
            continue  # its solver has failed
        for code in (file.language for file in puzzle.documents if file.has_its_day):
            edition = edition_of(puzzle, code, whole, Report())
            yield _Rehearsal(page_path(code, puzzle.slug), "", code, {}, edition, solved)


def without_unused(files: SiteFiles, static_names: Collection[str]) -> SiteFiles:
    """Leaves out each of these static files, unless a page, a style or a script names it."""
    if not static_names:
        return files
    texts = [
        data.read_bytes() if isinstance(data, Path) else data
        for name, data in files.items()
        if name.endswith(MAY_NAME_A_FILE) and name not in static_names
    ]

    def is_named(name: str) -> bool:
        own = posixpath.basename(name)
        pattern = rf"(?:{re.escape(own)}|{re.escape(quote(own))})(?![\w.-])"
        hits = (hit for text in texts for hit in re.finditer(pattern.encode(), text))
        return any(hit.string[hit.start() - 1] in b"/\"'(" for hit in hits)

    return {
        name: data for name, data in files.items() if name not in static_names or is_named(name)
    }
