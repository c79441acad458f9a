"""A build: read, solve, render, publish."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator.model.pages import SiteFiles
from generator.model.problems import Report, UsageError
from generator.model.site import Puzzle, Site
from generator.model.solved import Solved
from generator.publish import publish
from generator.read import read_site
from generator.render import Sources, render_site
from generator.render.queue import RenderQueue
from generator.solve import solve_site
from generator.system import installation
from generator.system.cache import Cache, cache_path
from generator.system.files import write_atomically
from generator.system.paths import is_inside
from generator.system.workers import Progress, Workers
from generator.theme import Theme, load_theme

if TYPE_CHECKING:
    from generator.render.pack import PackOptions


@dataclass(frozen=True)
class BuildOptions:
    content: Path
    templates: Path
    output: Path | None  # None renders everything and writes nothing
    strict: bool = False
    drafts: bool = False
    base_url: str = ""  # in place of the setting


@dataclass
class BuildResult:
    report: Report = field(default_factory=Report)
    site: Site | None = None
    theme: Theme | None = None
    solved: Mapping[str, Solved | None] = field(default_factory=dict)
    pages: int = 0
    written: int = 0
    seconds: float = 0


def build_once(options: BuildOptions, use_cache: bool, progress: Progress | None) -> BuildResult:
    """With the cache that the last such build stored beside the output folder."""
    stored = cache_path(options.output) if options.output and use_cache else None
    cache = Cache.load(stored) if stored else Cache()
    with Workers() as workers:
        result = build(options, cache, workers, progress)
    if stored and not result.report.failed:
        cache.save(stored)
    return result


def build(
    options: BuildOptions, cache: Cache, workers: Workers, progress: Progress | None
) -> BuildResult:
    result, started = BuildResult(), time.monotonic()
    report, output = result.report, options.output
    _check_output(options, report)

    site = result.site = read_site(options.content, report, cache, workers)
    if options.base_url:
        site = replace(site, settings=replace(site.settings, base_url=options.base_url))
    solved = result.solved = solve_site(site, report, cache)
    files: SiteFiles = {}
    with report.catching():
        result.theme = load_theme(options.content, options.templates)
        sources = Sources(site, solved, result.theme, options.drafts)
        files = render_site(sources, RenderQueue(cache, workers, progress), report)
    result.pages = sum(name.endswith(("index.html", "404.html")) for name in files)
    if options.strict:
        report.make_strict()
    if output and not report.failed:
        result.written = publish(files, output, report)
    result.seconds = time.monotonic() - started
    return result


def write_pack(
    site: Site,
    theme: Theme,
    puzzles: Sequence[Puzzle],
    options: "PackOptions",
    output: Path,
    report: Report,
) -> None:
    """It replaces only an earlier pack."""
    from generator.render.pack import MARK, render_pack

    if output.exists() and output.stat().st_size and MARK not in output.read_bytes():
        raise UsageError(f"'{output}' is there already, and is no pack; choose another --output")
    solved = solve_site(replace(site, puzzles=tuple(puzzles)), report)
    with Workers() as workers:
        sources, queue = (
            Sources(site, solved, theme, with_drafts=False),
            RenderQueue(Cache(), workers),
        )
        data = render_pack(sources, puzzles, options, queue, report)
    if not report.failed:
        output.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(output, data)


def _check_output(options: BuildOptions, report: Report) -> None:
    if not (output := options.output):
        return
    inputs = (options.content, options.templates, installation.TEMPLATES)
    for folder in filter(Path.exists, inputs):
        if is_inside(output, folder) or is_inside(folder, output):
            message = f"the output folder overlaps '{folder}'; choose another with --output"
            report.error(output, 1, "output-overlaps", message)
            return
