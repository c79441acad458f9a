"""Keeps a live game from publishing what belongs to another puzzle."""

import re

from generator.model.problems import Report
from generator.model.site import Site, solver_path
from generator.model.solved import Solved


def check_published_solvers(solved: dict[str, Solved | None], site: Site, report: Report) -> None:
    """Refuses a live game that would publish the solver of another puzzle, and so its answers."""
    published = {slug: s.live_files for slug, s in solved.items() if s and s.live_files}
    if not published:
        return
    owners = {solver_path(site.root, puzzle.slug).name: puzzle.slug for puzzle in site.puzzles}
    for slug, files in published.items():
        for name in (name for name in files if owners.get(name, slug) != slug):
            line = _line_importing(name.removesuffix(".py"), next(iter(files.values())))
            trouble = f"this live game would publish {name}, the solver of another puzzle"
            mend = "move what they share to a module whose name starts with _"
            report.error(solver_path(site.root, slug), line, "live-import", f"{trouble}; {mend}")


def _line_importing(module: str, source: str) -> int:
    named = re.compile(rf"""(import|from|["',])\s*{re.escape(module)}\b""")
    return next((n for n, text in enumerate(source.splitlines(), 1) if named.search(text)), 1)
