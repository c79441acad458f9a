"""Work that is done once, for all the tests that need its result."""

import gc
import os
import pickle
import shutil

import pytest
from filelock import FileLock

from generator.i18n.words import Words
from generator.render.environment import Templates
from generator.solve import runs
from generator.system.workers import Workers
from generator.theme import load_theme
from tests.support import CHALLENGE, CONTENT, Project, puzzle


def made_once(tmp_path_factory, name, make):
    """The folder that `make` has filled, in this process of the run or in another."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with FileLock(f"{folder}.lock"):
        if not (done := folder.with_suffix(".done")).exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            done.touch()
    return folder


def warm_up(folder):
    """Renders a site in this process, so that a forked worker has nothing to import or compile."""
    site, theme = Project(folder), load_theme(folder)
    site.write("en/a.md", puzzle("*One* $x$ <b>y</b>", CHALLENGE + "```py\npass\n```"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Workers, "map", lambda _, work, jobs, *__: map(work, jobs))
        assert site.build().status == 0
    templates = Templates(theme, Words("en", "en", {"en": ()}), {})
    for name in theme.paths:
        if name.endswith((".html", ".xml")) and not name.startswith("preview/"):
            templates.environment.get_template(name)
    gc.freeze()  # else each worker's collector would touch, and so copy, all of this memory


def solve_ours(folder):
    paths = sorted((CONTENT / "solvers").glob("*.py"))
    solved = {
        p.read_bytes(): run[0] for p, run in zip(paths, runs.solve_all_cases(paths), strict=True)
    }
    (folder / "by-source").write_bytes(pickle.dumps(solved))


def reuse_solved(folder, monkeypatch):
    """An unchanged copy of one of our solvers is not run again. None of them reads a file."""
    known, solve = pickle.loads((folder / "by-source").read_bytes()), runs.solve_all_cases

    def solve_unknown(paths):
        others = iter(solve([path for path in paths if path.read_bytes() not in known]))
        found = (known.get(path.read_bytes()) for path in paths)
        return [(solved, None) if solved else next(others) for solved in found]

    monkeypatch.setattr(runs, "solve_all_cases", solve_unknown)
