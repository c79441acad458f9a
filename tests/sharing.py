"""Work that is done once, for all the tests that need its result."""

import compileall
import gc
import os
import pickle
import shutil
from contextlib import nullcontext
from pathlib import Path

import pytest
import resvg_py
from filelock import FileLock

from generator.i18n.words import Words
from generator.model.solved import SolverRun
from generator.render.environment import Templates
from generator.solve import runs
from generator.system.fingerprints import state_of_path
from generator.theme import load_theme
from tests.support import CHALLENGE, CONTENT, ROOT, Project, puzzle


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


class NoWorkers(nullcontext):
    """Stands in for `Workers`, and does their jobs in this process, with no time limit."""

    def __enter__(self):
        return self

    def prepare(self, _):
        pass

    def map(self, work, jobs, *_):
        return map(work, jobs)


def work_here(monkeypatch):
    """Forking this process takes longer than a small build."""
    for module in ("cli.commands.build", "cli.commands.accept", "check", "paper"):
        monkeypatch.setattr(f"generator.{module}.Workers", NoWorkers)


_SOLVED = {}  # in this process


def _key_of(solver):
    return solver.name, solver.read_bytes()


def solve_once(monkeypatch, known=_SOLVED):
    """A solver that reads no other file is run for the first test that has it, and no more."""
    solve = runs.solve_all_cases

    def run_of(path):
        key, read = _key_of(path), {os.path.abspath(path): state_of_path(path)}
        if key not in known:
            (run,) = solve([path])
            if not isinstance(run, SolverRun) or run.files_read != read:
                return run
            known[key] = run.solved
        return SolverRun(known[key], read)

    monkeypatch.setattr(runs, "solve_all_cases", lambda paths: list(map(run_of, paths)))


def solve_ours(folder):
    paths = sorted((CONTENT / "solvers").glob("*.py"))
    done = zip(paths, runs.solve_all_cases(paths), strict=True)
    (folder / "cases").write_bytes(pickle.dumps({_key_of(path): run.solved for path, run in done}))


def reuse_solved(folder, monkeypatch):
    """An unchanged copy of one of our solvers is not run again. None of them reads a file."""
    solve_once(monkeypatch, pickle.loads((folder / "cases").read_bytes()))


def draw_once(monkeypatch):
    """The same SVG gives the same picture."""
    draw, drawn = resvg_py.svg_to_bytes, {}

    def remembered(text, path, **options):
        key = text or Path(path).read_bytes()
        return drawn.get(key) or drawn.setdefault(key, draw(text, path, **options))

    monkeypatch.setattr(resvg_py, "svg_to_bytes", remembered)


def warm_up(folder):
    """Renders a site in this process, so that a forked worker has nothing to import or compile."""
    compileall.compile_dir(ROOT / "generator", quiet=2)  # for the commands that start afresh
    site, theme = Project(folder), load_theme(folder)
    site.write("en/a.md", puzzle("*One* $x$ <b>y</b>", CHALLENGE + "```py\npass\n```"))
    with pytest.MonkeyPatch.context() as patch:
        work_here(patch)
        assert site.build().status == 0
    templates = Templates(theme, Words("en", "en", {"en": ()}), {})
    for name in theme.paths:
        if name.endswith((".html", ".xml")) and not name.startswith(("desk/", "preview/")):
            templates.environment.get_template(name)
    gc.freeze()  # else each worker's collector would touch, and so copy, all of this memory
