"""The preview's builds, and what the server may show of them."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.authoring.catalog_update import needed_entries
from generator.build import BuildOptions, BuildResult, build
from generator.i18n.po_editing import Entry
from generator.model.problems import Problem, UsageError
from generator.model.site import Site
from generator.model.solved import Solved
from generator.system.cache import Cache
from generator.system.workers import Progress, Workers
from generator.theme import Theme


@dataclass(frozen=True)
class Latest:
    """Replaced whole after each build, so that the server's thread needs no lock."""

    stamp: str = ""  # tells a page whether it is from the latest build
    problems: tuple[Problem, ...] = ()
    site: Site | None = None
    theme: Theme | None = None
    solved: Mapping[str, Solved | None] = field(default_factory=dict)

    @cached_property
    def needed(self) -> list[Entry]:
        """The messages that each language should have."""
        if not (self.site and self.theme and self.site.settings.source_language):
            return []
        return needed_entries(self.site, self.solved, self.theme)


class Session:
    def __init__(self, options: BuildOptions, workers: Workers) -> None:
        assert options.output
        self.options, self.output = options, options.output
        self.latest = Latest()
        self._cache, self._workers = Cache(), workers

    def rebuild(self, progress: Progress | None = None) -> BuildResult:
        try:
            result = build(self.options, self._cache, self._workers, progress)
            self._cache = self._cache.carried_over()
        except (UsageError, OSError) as error:  # a folder was moved away; it may come back
            result = BuildResult()
            result.report.error(self.options.content, 1, "unreadable", str(error))
        problems = tuple(result.report.problems)
        self.latest = Latest(
            str(time.time_ns()),
            problems,
            result.site or self.latest.site,
            result.theme or self.latest.theme,
            result.solved,
        )
        return result
