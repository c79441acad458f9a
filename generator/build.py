"""A build: read, solve, render, publish."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.model.pages import SiteFiles
from generator.model.problems import Report
from generator.model.site import Site
from generator.model.solved import Solved
from generator.publish import publish
from generator.read import read_site
from generator.render import Sources, render_site
from generator.render.queue import RenderQueue
from generator.solve import solve_site
from generator.system import installation
from generator.system.cache import Cache, cache_path
from generator.system.paths import is_inside
from generator.system.workers import Progress, Workers
from generator.theme import Theme, load_theme


@dataclass(frozen=True)
class BuildOptions:
    content: Path
    templates: Path
    output: Path | None  # None renders everything and writes nothing
    strict: bool = False
    drafts: bool = False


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


def _check_output(options: BuildOptions, report: Report) -> None:
    if not (output := options.output):
        return
    inputs = (options.content, options.templates, installation.TEMPLATES)
    for folder in filter(Path.exists, inputs):
        if is_inside(output, folder) or is_inside(folder, output):
            message = f"the output folder overlaps '{folder}'; choose another with --output"
            report.error(output, 1, "output-overlaps", message)
            return
