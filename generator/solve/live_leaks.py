"""Keeps a live game from publishing what belongs to another puzzle."""

import re

from generator.model.problems import Report
from generator.model.site import Site, solver_path
from generator.model.solved import Solved


def check_published_solvers(solved: dict[str, Solved | None], site: Site, report: Report) -> None:
    """Refuses a live game that would publish the solver of another puzzle, and so its answers."""
    owners = {solver_path(site.root, puzzle.slug).name: puzzle.slug for puzzle in site.puzzles}
    for slug, solution in solved.items():
        files = solution.live_files if solution else {}
        for name in (name for name in files if owners.get(name, slug) != slug):
            lines = enumerate(next(iter(files.values())).splitlines(), 1)
            named = re.compile(
                rf"""(import|from|["',])\s*{re.escape(name.removesuffix(".py"))}\b"""
            )
            line = next((number for number, text in lines if named.search(text)), 1)
            trouble = f"this live game would publish {name}, the solver of another puzzle"
            mend = "move what they share to a module whose name starts with _"
            report.error(solver_path(site.root, slug), line, "live-import", f"{trouble}; {mend}")
