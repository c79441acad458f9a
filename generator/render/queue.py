"""Renders lists of pages, and skips each one that the cache holds and that is still right."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.model.pages import RenderedPage
from generator.render.pages import Page
from generator.render.renderer import Renderer
from generator.system.cache import Cache
from generator.system.fingerprints import fingerprint
from generator.system.workers import Progress, map_jobs

PAGES_PER_WORKER = 40


@dataclass(frozen=True)
class RenderQueue:
    cache: Cache
    progress: Progress | None = None

    def render(self, renderer: Renderer, pages: Iterable[Page]) -> dict[str, RenderedPage]:
        """By path, in the order given."""
        keyed = {fingerprint(renderer.fingerprint, page.fingerprint): page for page in pages}
        stale = [key for key in keyed if not self._is_cached(key, renderer)]
        results = map_jobs(renderer, [keyed[key] for key in stale], PAGES_PER_WORKER)
        for done, (key, rendered) in enumerate(zip(stale, results, strict=True), 1):
            self.cache.keep(key, rendered)
            if self.progress:
                self.progress(done, len(stale))
        return {page.path: self.cache.recall(key) for key, page in keyed.items()}

    def _is_cached(self, key: str, renderer: Renderer) -> bool:
        known: RenderedPage | None = self.cache.recall(key)
        if not known or known.data is None:
            return False
        resolve = renderer.linker.resolve
        return all(resolve(reference) == target for reference, target in known.links.items())
