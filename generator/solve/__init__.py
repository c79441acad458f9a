"""Step two: runs each puzzle's solver over its cases.

Solvers are trusted code, but may hang or crash, so each has a process of its own.
"""

import re

from generator.model.problems import ContentError, Report
from generator.model.site import Site, solver_path
from generator.model.solved import Solved
from generator.solve.caching import keep_cases, recall_cases
from generator.solve.finding import find_solvers
from generator.system.cache import Cache


def solve_site(site: Site, report: Report, cache: Cache | None = None) -> dict[str, Solved | None]:
    """Returns the cases of each puzzle that has a solver, by slug; None where the solver failed."""
    paths, cache = find_solvers(site, report), cache or Cache()
    solved = {slug: recall_cases(path, cache) for slug, path in paths.items()}
    if stale := [slug for slug in paths if not solved[slug]]:
        from generator.solve.runs import solve_all_cases  # with processes, slow to import

        for slug, run in zip(stale, solve_all_cases([paths[slug] for slug in stale]), strict=True):
            if isinstance(run, ContentError):
                report.extend([run.problem])
            else:
                solved[slug] = run.solved
                keep_cases(paths[slug], run, cache)
    _check_published_solvers(solved, site, report)
    return solved


def _check_published_solvers(solved: dict[str, Solved | None], site: Site, report: Report) -> None:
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
