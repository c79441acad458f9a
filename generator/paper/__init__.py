"""`cocco print`: a *pack* of worksheets or its *key*, or numbered *variants* of either."""

from dataclasses import replace
from pathlib import Path

from generator.model.problems import Report, UsageError
from generator.model.site import Site
from generator.paper.order import Order
from generator.paper.pack import MARK, render_pack
from generator.paper.variety import Variety, varieties_of
from generator.render.editions import edition_of
from generator.render.queue import RenderQueue
from generator.render.sources import Sources
from generator.solve import solve_site
from generator.system.cache import Cache
from generator.system.files import write_atomically
from generator.system.workers import Workers
from generator.theme import Theme


def write_pack(
    site: Site, theme: Theme, order: Order, output: Path, report: Report
) -> dict[str, Variety]:
    """Writes the sheets to `output`, and refuses to replace any other file.

    Returns how each puzzle varies, by slug, if variants are asked for.
    """
    if output.exists() and output.stat().st_size and MARK not in output.read_bytes():
        raise UsageError(f"'{output}' is there already, and is no pack; choose another --output")
    solved = solve_site(replace(site, puzzles=order.puzzles), report)
    sources = Sources(site, solved, theme, order.today, with_answers=order.is_key)
    editions = [edition_of(puzzle, order.language, sources, report) for puzzle in order.puzzles]
    varieties = varieties_of(editions, solved, report) if order.variants else {}
    if report.failed:
        return varieties
    with Workers() as workers:
        queue = RenderQueue(Cache(), workers)
        data = render_pack(sources, order, editions, varieties, queue, report)
    if not report.failed:
        output.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(output, data)
    return varieties
