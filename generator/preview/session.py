"""The preview's builds, and what the server may show of them."""

import time
from dataclasses import dataclass

from generator.build import BuildOptions, BuildResult, build
from generator.model.problems import Problem, UsageError
from generator.model.site import Site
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
        )
        return result
