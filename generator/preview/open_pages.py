"""The pages that someone is looking at, which need not wait for the rest of the site."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from generator.model.documents import Document
from generator.model.pages import RenderedPage
from generator.model.problems import Report
from generator.read.documents import PuzzleFile, read_documents
from generator.render.pages import Page
from generator.render.pages.puzzle import PuzzlePage
from generator.render.queue import RenderQueue
from generator.render.renderer import Renderer
from generator.system.cache import Cache
from generator.system.paths import is_inside

MOST_OPEN_PAGES = 4


class OpenPages:
    def __init__(self, show: Callable[[Mapping[str, RenderedPage]], None]) -> None:
        self.paths: tuple[str, ...] = ()  # the latest that were asked for
        self._show = show
        self._last_made: dict[str, tuple[Renderer, PuzzlePage]] = {}

    def note_visit(self, path: str) -> None:
        self.paths = tuple(dict.fromkeys((path, *self.paths)))[:MOST_OPEN_PAGES]

    def remember(self, renderer: Renderer, pages: Iterable[Page]) -> None:
        self._last_made |= {p.path: (renderer, p) for p in pages if isinstance(p, PuzzlePage)}

    def show_early(self, pages: Mapping[str, RenderedPage]) -> None:
        self._show(pages)

    def show_saved(self, queue: RenderQueue) -> None:
        """Each one whose own file has changed, with all else as the last build found it.

        That is nearly always the page that the next build makes, which then finds it in the cache.
        """
        last_made, self._last_made = self._last_made, {}
        for renderer, page in filter(None, map(last_made.get, self.paths)):
            edition = page.edition
            if text := _saved(edition.text, renderer, queue.cache):
                source = text if edition.source is edition.text else edition.source
                edition = replace(edition, source=source, text=text)
                self._show(queue.render(renderer, [replace(page, edition=edition)]))


def _saved(old: Document, renderer: Renderer, cache: Cache) -> Document | None:
    """None if it has not changed, or in a way that only a whole build can judge."""
    if not (os.path.isfile(old.path) and is_inside(old.path, renderer.linker.root)):
        return None
    file = PuzzleFile(old.path, old.language, old.folders)
    new = read_documents([file], cache, None, Report())[file]
    if not new or new.has_errors or new.fingerprint == old.fingerprint:
        return None
    was, now = ((file.slug, file.kind, file.draft, file.first_day) for file in (old, new))
    return new if now == was else None
