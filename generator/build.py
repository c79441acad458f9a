"""A build: read, solve, render, publish."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.model.builds import BuildOptions
from generator.model.pages import SiteFiles
from generator.model.problems import Report
from generator.model.publication import answers_held_back, days_to_come, held_back, published
from generator.model.site import Site
from generator.model.solved import Solved
from generator.publish import publish
from generator.read import read_site
from generator.render import render_site
from generator.render.queue import RenderQueue
from generator.render.rehearsal import rehearse
from generator.render.sources import Sources
from generator.render.waiting_files import without_unused
from generator.solve import solve_site
from generator.system import installation
from generator.system.paths import is_inside
from generator.theme import Theme, load_theme


@dataclass
class BuildResult:
    """What a build made, and what it has to report."""

    report: Report = field(default_factory=Report)
    pages: int = 0
    written: int = 0  # files
    seconds: float = 0
    held_back: list[str] = field(default_factory=list)  # files, each with the reason
    answers_held_back: list[str] = field(default_factory=list)  # files, each with its day
    days_to_come: list[str] = field(default_factory=list)  # on which a build will publish more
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
    site = site.at(options.base_url)
    solved = result.solved = solve_site(site, report, queue.cache)
    today = options.day
    result.days_to_come = days_to_come(site, today)
    if not options.drafts:
        result.held_back = held_back(site, today)
        result.answers_held_back = answers_held_back(site, today)
    with report.catching():
        result.theme = load_theme(options.content, options.templates)
        whole = Sources(site, solved, result.theme, today, with_answers=True)
        result.files = _rendered(whole, queue, report, for_readers=not options.drafts)
    result.pages = sum(name.endswith(("index.html", "404.html")) for name in result.files)
    if options.strict:
        report.make_strict()
    if output and not report.failed:
        result.written = publish(result.files, output, report)
    result.seconds = time.monotonic() - started
    return result


def _rendered(whole: Sources, queue: RenderQueue, report: Report, for_readers: bool) -> SiteFiles:
    static_to_come = rehearse(whole, queue, report)
    if not for_readers:
        return render_site(whole, queue, report)
    public = replace(whole, site=published(whole.site, whole.today), with_answers=False)
    return without_unused(render_site(public, queue, report), static_to_come)


def _check_output(options: BuildOptions, report: Report) -> None:
    if not (output := options.output):
        return
    inputs = (options.content, options.templates, installation.TEMPLATES)
    for folder in filter(Path.exists, inputs):
        if is_inside(output, folder) or is_inside(folder, output):
            message = f"the output folder overlaps '{folder}'; choose another with --output"
            report.error(output, 1, "output-overlaps", message)
            return
