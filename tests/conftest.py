import functools
import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from generator import cli
from generator.system import processes
from tests.sharing import made_once, reuse_solved, solve_once, solve_ours, warm_up, work_here
from tests.support import CONTENT, Project, unavailable

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="session", autouse=True)
def forked(tmp_path_factory):
    """Workers start warm, and see what a test has patched. Cocco's own choice has its own test."""
    warm_up(tmp_path_factory.mktemp("warm"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cli, "parser", functools.cache(cli.parser))
        if sys.platform == "linux":
            patch.setattr(processes, "start_method", lambda: "fork")
        yield


@pytest.fixture(autouse=True)
def without_workers(request, monkeypatch):
    """Unless a test is marked `workers`, its commands work in its process and share cases."""
    if not request.node.get_closest_marker("workers"):
        work_here(monkeypatch)
        solve_once(monkeypatch)


@pytest.fixture
def one_engine(monkeypatch):
    """Python takes seconds to start in each of `verify`'s engines."""
    monkeypatch.setattr("generator.verify.cores", lambda: 1)


@pytest.fixture
def our_cases(tmp_path_factory, monkeypatch):
    reuse_solved(made_once(tmp_path_factory, "solved", solve_ours), monkeypatch)


@pytest.fixture
def ours(tmp_path, our_cases):
    """A copy of this repository's content, free to edit."""
    shutil.copytree(CONTENT, tmp_path / "content")
    return Project(tmp_path)


@pytest.fixture(scope="session")
def our_site(tmp_path_factory):
    """This repository's content, built once, as for https://example.org/puzzles/."""

    def build(root):
        shutil.copytree(CONTENT, root / "content")
        with (root / "content/site.toml").open("a") as file:
            file.write('base_url = "https://example.org/puzzles"\n')
        run = Project(root).build("--strict")
        assert run.status == 0, run.err

    return Project(made_once(tmp_path_factory, "ours", build))


@pytest.fixture(scope="session")
def samples():
    folder = os.environ.get("COCCO_SAMPLES")
    if not folder:
        pytest.skip("set COCCO_SAMPLES to the folder of sample puzzles")
    if not Path(folder, "freecodecamp").is_dir():
        unavailable(f"COCCO_SAMPLES names '{folder}', which holds no samples")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def sample_site(samples, tmp_path_factory):
    """With `warnings`, as its build printed them."""

    def site_in(root):
        site = Project(root)
        site.content = samples / "freecodecamp"
        return site

    def build(root):
        run = site_in(root).build("--no-cache")
        assert run.status == 0, run.err
        (root / "warnings").write_text(run.err)

    built = site_in(made_once(tmp_path_factory, "samples", build))
    built.warnings = (built.root / "warnings").read_text()
    return built
