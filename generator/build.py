"""A build: read, solve, render, publish."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator.model.builds import BuildOptions
from generator.model.pages import SiteFiles
from generator.model.problems import Report, UsageError
from generator.model.publication import held_back, published
from generator.model.site import Puzzle, Site
from generator.model.solved import Solved
from generator.publish import publish
from generator.read import read_site
from generator.render import Sources, render_site
from generator.render.queue import RenderQueue
from generator.solve import solve_site
from generator.system import installation
from generator.system.cache import Cache
from generator.system.files import write_atomically
from generator.system.paths import is_inside
from generator.system.workers import Workers
from generator.theme import Theme, load_theme

if TYPE_CHECKING:
    from generator.render.pack import PackOptions


@dataclass
class BuildResult:
    """What a build made, and what it has to report."""

    report: Report = field(default_factory=Report)
    pages: int = 0
    written: int = 0  # files
    seconds: float = 0
    held_back: list[str] = field(default_factory=list)  # files, each with the reason
    site: Site | None = None
    theme: Theme | None = None
    solved: Mapping[str, Solved | None] = field(default_factory=dict)
    files: SiteFiles = field(default_factory=dict)


def build(options: BuildOptions, queue: RenderQueue) -> BuildResult:
    """Builds the site, with the queue's cache and workers. After an error it publishes nothing."""
    result, started = BuildResult(), time.monotonic()
    report, output = result.report, options.output
    _check_output(options, report)

    site = result.site = read_site(options.content, report, queue.cache, queue.workers)
    if options.base_url:
        site = replace(site, settings=replace(site.settings, base_url=options.base_url))
    solved = result.solved = solve_site(site, report, queue.cache)
    today = options.day
    if not options.drafts:
        site, result.held_back = published(site, today), held_back(site, today)
    with report.catching():
        result.theme = load_theme(options.content, options.templates)
        sources = Sources(site, solved, result.theme, today)
        result.files = render_site(sources, queue, report)
    result.pages = sum(name.endswith(("index.html", "404.html")) for name in result.files)
    if options.strict:
        report.make_strict()
    if output and not report.failed:
        result.written = publish(result.files, output, report)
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
    """Writes the worksheets to `output`, and refuses to replace any other file."""
    from generator.render.pack import MARK, render_pack

    if output.exists() and output.stat().st_size and MARK not in output.read_bytes():
        raise UsageError(f"'{output}' is there already, and is no pack; choose another --output")
    solved = solve_site(replace(site, puzzles=tuple(puzzles)), report)
    with Workers() as workers:
        sources = Sources(site, solved, theme, options.today)
        data = render_pack(sources, puzzles, options, RenderQueue(Cache(), workers), report)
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
