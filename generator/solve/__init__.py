"""Step two: runs each puzzle's solver over its cases.

Solvers are trusted code, but may hang or crash, so each has a process of its own.
"""

from generator.model.problems import ContentError, Report
from generator.model.site import Site
from generator.model.solved import Solved
from generator.solve.caching import keep_cases, recall_cases
from generator.solve.finding import find_solvers
from generator.solve.live_leaks import check_published_solvers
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
    check_published_solvers(solved, site, report)
    return solved
