"""Renders what is still to come, be it a whole file or its answer, and publishes none of it.

So a fault shows today, and not in the unattended build that should bring it out.
"""

import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote_to_bytes

from generator.model.pages import RenderedPage, SiteFiles
from generator.model.problems import Report
from generator.model.site import STATIC_FOLDER
from generator.render.editions import edition_of
from generator.render.link_check import check_links
from generator.render.links import linker_of, page_path
from generator.render.pages.puzzle import PuzzlePage
from generator.render.queue import RenderQueue
from generator.render.renderer import Renderer
from generator.render.sources import Sources

MAY_NAME_A_FILE = (".html", ".css", ".js")
THIRD_PARTY = "assets/vendor/"  # large, and with no word of a site's own files
MAY_BE_AN_ADDRESS = re.compile(rb"""["'(]([^"'()<>?#\n]+)""")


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


def without_unused(files: SiteFiles, static_names: Collection[str]) -> SiteFiles:
    """Leaves out each of these static files, unless a page, a style or a script names it."""
    if not static_names:
        return files
    naming = (name for name in files if name.endswith(MAY_NAME_A_FILE) and name not in static_names)
    endings = tuple(posixpath.basename(name).encode() for name in static_names)
    used = {
        named
        for name in naming
        if not name.startswith(THIRD_PARTY)
        for named in _files_named_in(name, files[name], endings)
    }
    unused = {name for name in static_names if name.encode() not in used}
    return {name: data for name, data in files.items() if name not in unused}


def _files_named_in(name: str, data: bytes | Path, endings: tuple[bytes, ...]) -> Iterator[bytes]:
    """Yields the path within the site of all that may be an address with one of these endings."""
    # As bytes, since a static file is published in whatever encoding it has.
    content = data.read_bytes() if isinstance(data, Path) else data
    folder = posixpath.dirname(name).encode()
    typed = set(MAY_BE_AN_ADDRESS.findall(content))
    addresses = (unquote_to_bytes(own) if b"%" in own else own for own in typed)
    for address in (address for address in addresses if address.endswith(endings)):
        # A script's addresses start from whichever page runs it.
        if address.startswith(b"/") or name.endswith(".js"):
            yield address.lstrip(b"./")
        else:
            yield posixpath.normpath(posixpath.join(folder, address))
