"""Runs jobs, and skips each one whose file is already published and still right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from generator.model.pages import Notes
from generator.render.jobs import Job, Renderer
from generator.system.cache import Cache, digest
from generator.system.workers import Progress, map_jobs

PAGES_PER_WORKER = 40


@dataclass
class Batch:
    renderer: Renderer
    cache: Cache
    published: Callable[[str], bytes | None]
    files: dict[str, bytes] = field(default_factory=dict)
    done: list[tuple[Job, Notes]] = field(default_factory=list)

    def run(self, jobs: Sequence[Job], progress: Progress | None = None) -> None:
        shared = self.renderer.fingerprint
        keys = {job.path: digest(f"{shared}{job!r}") for job in jobs}
        results = {job.path: self._recall(keys[job.path], job.path) for job in jobs}
        stale = [job for job in jobs if not results[job.path]]
        for index, (data, notes) in enumerate(map_jobs(self.renderer, stale, PAGES_PER_WORKER)):
            path = stale[index].path
            results[path] = data, notes
            self.cache.keep(keys[path], notes)
            if progress:
                progress(index + 1, len(stale))
        for job in jobs:
            data, notes = results[job.path] or (None, Notes())
            self.done.append((job, notes))
            if data is not None:
                self.files[job.path] = data

    def _recall(self, key: str, path: str) -> tuple[bytes | None, Notes] | None:
        """The cache holds a page's digest only; its bytes come from the published site."""
        notes: Notes | None = self.cache.recall(key)
        if not notes or (data := self.published(path)) is None or digest(data) != notes.digest:
            return None
        resolve = self.renderer.linker.resolve
        same_links = all(resolve(reference) == target for reference, target in notes.links.items())
        return (data, notes) if same_links else None
