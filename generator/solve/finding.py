"""Finds each puzzle's solver by its file's name."""

from pathlib import Path

from generator.model.problems import Report, closest
from generator.model.site import SOLVERS_FOLDER, Site, solver_path


def solver_slugs(root: Path) -> list[str]:
    paths = sorted((root / SOLVERS_FOLDER).glob("[!._#]*.py"))
    return [path.stem.replace("_", "-") for path in paths]


def find_solvers(site: Site, report: Report) -> dict[str, Path]:
    """Returns the solvers' paths by slug, and warns of any that seems to be misnamed."""
    unused, paths = set(solver_slugs(site.root)), {}
    for puzzle in site.puzzles:
        if (name := puzzle.slug.replace("_", "-")) in unused:
            unused.remove(name)
            paths[puzzle.slug] = solver_path(site.root, puzzle.slug)
    if not site.unread:  # else an unused solver may belong to a file that can't be read
        unsolved = [puzzle.slug for puzzle in site.puzzles if puzzle.slug not in paths]
        _warn_of_misnamed(unused, unsolved, site.root, report)
    return paths


def _warn_of_misnamed(unused: set[str], unsolved: list[str], root: Path, report: Report) -> None:
    for name in unused:
        if meant := closest(name, unsolved, cutoff=0.9):
            mend = f"rename it to {solver_path(root, meant).name}"
            message = f"no puzzle has this solver's name; if it is for '{meant}', {mend}"
            report.warn(solver_path(root, name), 1, "unused-solver", message)
