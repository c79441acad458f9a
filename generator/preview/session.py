"""The preview's builds, and what the server may show of them."""

import contextlib
import re
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from generator.build import BuildResult, build
from generator.desk.last_build import LastBuild
from generator.model.builds import BuildOptions
from generator.model.pages import RenderedPage, SiteFiles
from generator.model.problems import UsageError
from generator.preview.open_pages import NotingQueue, Recipes, saved_pages
from generator.render.queue import RenderQueue
from generator.system.cache import Cache
from generator.system.workers import Progress, Workers

MOST_OPEN_PAGES = 4
NO_PART_OF_A_PAGE = re.compile(r"index\.html$|\.xml$|^assets/search/")


@dataclass(frozen=True)
class Latest(LastBuild):
    """What the server shows. It is replaced whole, so that the server's thread needs no lock."""

    files: SiteFiles = field(default_factory=dict)
    early_stamps: Mapping[str, str] = field(default_factory=dict)  # of pages shown ahead of it
    cache: Cache = field(default_factory=Cache)  # that the last good build filled
    days: tuple[str, ...] = ()  # today, then each on which more comes out
    day: str = ""  # as of which readers get these files; empty if they show everything

    def stamp_of(self, path: str) -> str:
        """Returns a page's stamp. A browser loads the page again when this changes."""
        return self.early_stamps.get(path, self.stamp)


class Session:
    """The preview's builds, kept in memory. After a failed one, the last good one is served."""

    def __init__(self, options: BuildOptions, workers: Workers) -> None:
        self.latest = Latest()
        self.on_change: Callable[[], None] = lambda: None
        self._options, self._cache, self._workers = options, Cache(), workers
        self._last_good: SiteFiles = {}
        self._recipes: Recipes = {}  # of the last build, unless it failed
        self._open_pages: tuple[str, ...] = ()  # the latest that were asked for

    def note_visit(self, path: str) -> None:
        self._open_pages = tuple(dict.fromkeys((path, *self._open_pages)))[:MOST_OPEN_PAGES]

    def rebuild(self, progress: Progress | None = None) -> BuildResult:
        """Shows the open pages that were saved, then builds the whole site and shows that."""
        before, queue = self.latest, NotingQueue(self._cache, self._workers, progress)
        with contextlib.suppress(OSError):  # the build will meet it too
            for pages in saved_pages(self._open_pages, self._recipes, queue):
                self._show_early(pages)
        result = attempted_build(self._options, queue)
        self._recipes = {} if result.report.failed else queue.recipes
        if not result.report.failed:
            result.written = len(_changed(self._last_good, result.files))
            self._last_good = result.files
            self._cache = self._cache.carried_over()  # not after a failure, which uses only a part
        built = Latest(
            stamp=_new_stamp(),
            problems=tuple(result.report.problems),
            site=result.site or before.site,
            theme=result.theme or before.theme,
            solved=result.solved,
            files=self._last_good,
            cache=before.cache if result.report.failed else queue.cache,
            days=(f"{self._options.day}", *result.days_to_come),
        )
        self._show(replace(built, early_stamps=_stamps_to_keep(before, self.latest, built)))
        return result

    def _show_early(self, pages: Mapping[str, RenderedPage]) -> None:
        if files := {path: page.data for path, page in pages.items() if page.data is not None}:
            stamps = {**self.latest.early_stamps, **dict.fromkeys(files, _new_stamp())}
            self._show(
                replace(self.latest, files={**self.latest.files, **files}, early_stamps=stamps)
            )

    def _show(self, latest: Latest) -> None:
        self.latest = latest
        self.on_change()


def attempted_build(options: BuildOptions, queue: RenderQueue) -> BuildResult:
    try:
        return build(options, queue)
    except (UsageError, OSError) as error:  # a folder was moved away; it may come back
        result = BuildResult()
        result.report.error(options.content, 1, "unreadable", str(error))
        return result


def _stamps_to_keep(before: Latest, shown: Latest, built: Latest) -> dict[str, str]:
    """Returns the stamps of the early pages that the build has left just as they were shown."""
    changed = _changed(shown.files, built.files)
    is_said_alike = len(before.problems) == len(built.problems) and all(
        problem.severity == "warning" for problem in (*before.problems, *built.problems)
    )
    if not is_said_alike or not all(map(NO_PART_OF_A_PAGE.search, changed)):
        return {}
    early = shown.early_stamps.items() - before.early_stamps.items()
    return {path: stamp for path, stamp in early if path in built.files and path not in changed}


def _changed(old: SiteFiles, new: SiteFiles) -> list[str]:
    return [name for name, contents in new.items() if old.get(name) != contents]


def _new_stamp() -> str:
    return uuid.uuid4().hex
