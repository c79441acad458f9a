import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from generator.system import processes
from tests.support import CONTENT, Project, unavailable

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def forked(monkeypatch):
    """Workers see what the test has patched."""
    monkeypatch.setattr(processes, "start_method", lambda: "fork")


@pytest.fixture
def ours(tmp_path):
    """A copy of this repository's content, free to edit."""
    shutil.copytree(CONTENT, tmp_path / "content")
    return Project(tmp_path)


@pytest.fixture(scope="session")
def our_site(tmp_path_factory):
    """This repository's content, built once, as for https://example.org/puzzles/."""
    root = tmp_path_factory.mktemp("ours")
    shutil.copytree(CONTENT, root / "content")
    built = Project(root)
    with (built.content / "site.toml").open("a") as file:
        file.write('base_url = "https://example.org/puzzles"\n')
    run = built.build("--strict")
    assert run.status == 0, run.err
    return built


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
    built = Project(tmp_path_factory.mktemp("samples"))
    built.content = samples / "freecodecamp"
    built.first_run = built.build()
    assert built.first_run.status == 0, built.first_run.err
    return built
