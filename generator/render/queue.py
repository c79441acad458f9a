"""Renders lists of pages, and skips each one that the cache holds and that is still right."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from generator.model.pages import RenderedPage
from generator.model.problems import Problem, crash_at
from generator.render.renderer import Page, Renderer
from generator.system.cache import Cache
from generator.system.fingerprints import fingerprint
from generator.system.workers import Progress, Stopped, Workers

PAGES_PER_WORKER = 40  # for fewer, a second one saves little time and takes much memory


@dataclass(frozen=True)
class RenderQueue:
    cache: Cache
    workers: Workers
    progress: Progress | None = None

    def render(self, renderer: Renderer, pages: Iterable[Page]) -> dict[str, RenderedPage]:
        """Returns the pages by path, in the order given. Only the stale ones are rendered."""
        keyed = {fingerprint(renderer.fingerprint, page.inputs): page for page in pages}
        stale = {key: page for key, page in keyed.items() if not self._is_cached(key, renderer)}
        self._render_anew(renderer, stale)
        return {page.path: self.cache.recall(key) for key, page in keyed.items()}

    def _render_anew(self, renderer: Renderer, keyed: Mapping[str, Page]) -> None:
        results = self.workers.map(renderer, list(keyed.values()), PAGES_PER_WORKER)
        for done, (key, rendered) in enumerate(zip(keyed, results, strict=True), 1):
            if isinstance(rendered, Stopped):
                rendered = RenderedPage(problems=[_problem_of(rendered, keyed[key])])
            self.cache.keep(key, rendered)
            if self.progress:
                self.progress(done, len(keyed))

    def _is_cached(self, key: str, renderer: Renderer) -> bool:
        known: RenderedPage | None = self.cache.recall(key)
        if not known or known.data is None:
            return False
        resolve = renderer.linker.resolve
        return all(resolve(reference) == target for reference, target in known.links.items())


def load_libraries() -> None:
    """Imports and sets up what rendering any page needs, which takes longer than many pages."""
    from generator.markup.extensions import shared_parser
    from generator.render import environment, puzzle_view  # noqa: F401

    shared_parser()


def _problem_of(stopped: Stopped, page: Page) -> Problem:
    if not stopped.place:
        return crash_at(page.path)
    path, line, activity = stopped.place
    if not stopped.overdue:
        return crash_at(path, line)
    if activity == "template":
        message = f"the template was stopped after {stopped.allowed:g} s; look for an endless loop"
        return Problem(path, line, "error", "template", message)
    mend = "split it, or look here for thousands of unmatched brackets or emphasis marks"
    limit = f"{stopped.allowed:g} s, the limit for a file of this size"
    message = f"rendering was stopped after {limit}; {mend}"
    return Problem(path, line, "error", "too-slow", message)
