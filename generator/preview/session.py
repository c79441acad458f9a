"""The preview's builds, and what the server may show of them."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.authoring.catalog_update import needed_entries
from generator.build import BuildResult, build
from generator.i18n.po_editing import Entry
from generator.model.builds import BuildOptions
from generator.model.pages import RenderedPage, SiteFiles
from generator.model.problems import Problem, UsageError
from generator.model.site import Site
from generator.model.solved import Solved
from generator.system.cache import Cache
from generator.system.workers import Progress, Workers
from generator.theme import Theme

MOST_OPEN_PAGES = 4


@dataclass(frozen=True)
class Latest:
    """Replaced whole after each build, so that the server's thread needs no lock."""

    stamp: str = ""  # tells a page whether it is from the latest build
    problems: tuple[Problem, ...] = ()
    site: Site | None = None
    theme: Theme | None = None
    solved: Mapping[str, Solved | None] = field(default_factory=dict)
    files: SiteFiles = field(default_factory=dict)

    @cached_property
    def needed(self) -> list[Entry]:
        """The messages that each language should have."""
        if not (self.site and self.theme and self.site.settings.source_language):
            return []
        return needed_entries(self.site, self.solved, self.theme)


class Session:
    """The site is kept in memory. After a failed build, the last good one is served."""

    def __init__(self, options: BuildOptions, workers: Workers) -> None:
        self.latest = Latest()
        self.on_change: Callable[[], None] = lambda: None
        self._options, self._cache, self._workers = options, Cache(), workers
        self._last_good: SiteFiles = {}
        self.open_pages: tuple[str, ...] = ()  # the latest that were asked for

    def note_visit(self, path: str) -> None:
        self.open_pages = tuple(dict.fromkeys((path, *self.open_pages)))[:MOST_OPEN_PAGES]

    def show_early(self, pages: Mapping[str, RenderedPage]) -> None:
        files = {path: page.data for path, page in pages.items() if page.data is not None}
        self._show(replace(self.latest, files={**self.latest.files, **files}))

    def rebuild(self, progress: Progress | None = None) -> BuildResult:
        try:
            result = build(self._options, self._cache, self._workers, progress, self)
            self._cache = self._cache.carried_over()
        except (UsageError, OSError) as error:  # a folder was moved away; it may come back
            result = BuildResult()
            result.report.error(self._options.content, 1, "unreadable", str(error))
        if not result.report.failed:
            before, self._last_good = self._last_good, result.files
            result.written = sum(before.get(name) != new for name, new in result.files.items())
        self._show(
            Latest(
                problems=tuple(result.report.problems),
                site=result.site or self.latest.site,
                theme=result.theme or self.latest.theme,
                solved=result.solved,
                files=self._last_good,
            )
        )
        return result

    def _show(self, latest: Latest) -> None:
        self.latest = replace(latest, stamp=str(time.time_ns()))
        self.on_change()
