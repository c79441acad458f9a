"""A build: read, solve, render, publish."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.model.problems import Report
from generator.model.site import Site
from generator.publish import publish
from generator.read import read_site
from generator.render import Sources, render_site
from generator.render.queue import RenderQueue
from generator.solve import solve_site
from generator.system import installation
from generator.system.cache import Cache
from generator.system.paths import is_inside
from generator.system.workers import Progress
from generator.theme import load_theme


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
    pages: int = 0
    written: int = 0


def build(options: BuildOptions, cache: Cache, progress: Progress | None = None) -> BuildResult:
    result = BuildResult()
    report, output = result.report, options.output
    _check_output(options, report)

    site = result.site = read_site(options.content, report, cache)
    solved = solve_site(site, report)
    files: dict[str, bytes] = {}
    with report.catching():
        sources = Sources(
            site, solved, load_theme(options.content, options.templates), options.drafts
        )
        files = render_site(sources, RenderQueue(cache, progress), report)
    result.pages = sum(name.endswith(("index.html", "404.html")) for name in files)
    if options.strict:
        report.make_strict()
    if output and not report.failed:
        result.written = publish(files, output, report)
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
