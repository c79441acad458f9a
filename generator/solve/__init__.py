"""Step two: runs each puzzle's solver over its cases.

Solvers are trusted code, but may hang or crash, so each has a process of its own.
"""

import locale
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from generator.model.problems import ContentError, Report, closest
from generator.model.site import SOLVERS_FOLDER, Site, solver_path
from generator.model.solved import Solved
from generator.system.cache import Cache
from generator.system.fingerprints import fingerprint, state_of_path


def solver_slugs(root: Path) -> list[str]:
    paths = sorted((root / SOLVERS_FOLDER).glob("[!._#]*.py"))
    return [path.stem.replace("_", "-") for path in paths]


def solve_site(site: Site, report: Report, cache: Cache | None = None) -> dict[str, Solved | None]:
    """By slug, for each puzzle that has a solver; None where the solver failed."""
    paths = _solver_paths(site, report)
    cache = cache or Cache()
    keys = {slug: _key(path) for slug, path in paths.items()}
    solved = {slug: _recall(key, cache) for slug, key in keys.items()}
    if stale := [slug for slug in paths if not solved[slug]]:
        from generator.solve.runs import solve_all_cases  # with processes, slow to import

        for slug, run in zip(stale, solve_all_cases([paths[s] for s in stale]), strict=True):
            if isinstance(run, ContentError):
                report.extend([run.problem])
                continue
            solved[slug], inputs = run
            cache.keep(keys[slug], None if inputs is None else run)
    return solved


def _key(path: Path) -> str:
    """Names a solver with what decides how it finds and reads files, and how Python computes."""
    python = locale.getpreferredencoding(), sys.flags, os.getenv("PYTHONHASHSEED")
    return fingerprint("solver", os.path.abspath(path), os.getcwd(), python)


def _recall(key: str, cache: Cache) -> Solved | None:
    solved, inputs = cache.recall(key) or (None, {})
    is_current = all(state_of_path(path) == state for path, state in inputs.items())
    return solved if is_current else None


def _solver_paths(site: Site, report: Report) -> dict[str, Path]:
    unused = set(solver_slugs(site.root))
    paths = {}
    for puzzle in site.puzzles:
        if (name := puzzle.slug.replace("_", "-")) in unused:
            unused.remove(name)
            paths[puzzle.slug] = solver_path(site.root, puzzle.slug)
    unsolved = [puzzle.slug for puzzle in site.puzzles if puzzle.slug not in paths]
    for name in () if site.unread else unused:
        if meant := closest(name, unsolved, cutoff=0.9):
            mend = f"rename it to {solver_path(site.root, meant).name}"
            message = f"no puzzle has this solver's name; if it is for '{meant}', {mend}"
            report.warn(solver_path(site.root, name), 1, "unused-solver", message)
    return paths
