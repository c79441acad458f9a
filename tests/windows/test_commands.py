"""The commands under Windows' own Python, with Cocco installed in it.

`COCCO_WINDOWS_PYTHON` names a program that starts that Python, as a rule under Wine.
"""

import os
import re
import shutil
import subprocess
import urllib.request

import pytest

from tests.support import (
    CONTENT,
    ENDLESS_TEMPLATE,
    PNG,
    SOLVER,
    Project,
    Run,
    cocco,
    puzzle,
    snapshot,
)

pytestmark = pytest.mark.skipif(
    not os.environ.get("COCCO_WINDOWS_PYTHON"), reason="COCCO_WINDOWS_PYTHON is not set"
)


def start(folder, *arguments, **variables):
    command = [os.environ["COCCO_WINDOWS_PYTHON"], "-m", "generator", *arguments]
    environment = os.environ | {"LC_ALL": "C.UTF-8"} | variables  # Wine reads names by the locale
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=folder, env=environment, **pipes)


def on_windows(folder, *arguments, **variables):
    process = start(folder, *arguments, **variables)
    out, err = (
        text.decode("latin-1").replace("\r\n", "\n") for text in process.communicate(timeout=600)
    )
    assert "Traceback" not in err, err
    return Run(process.returncode, out, err)


def without_ids(folder):
    """Each new puzzle gets a random one."""
    return {
        name: re.sub(rb"\b[0-9a-f]{24}\b", b"", data) for name, data in snapshot(folder).items()
    }


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "Rompicapi di città")


def test_a_newcomers_commands_write_what_they_write_on_linux(tmp_path, monkeypatch):
    name = "perché no"
    calls = [
        ["new", "snail"],
        ["translate", "it"],
        ["accept", "it"],
        ["check"],
        ["rename", "snail", "well"],
        ["export", "it", "--output", "it.po"],
        ["import", "it", "it.po"],
        ["print", "it", "--key", "--output", "key.html"],
        ["template", "base.html"],
        ["build"],
        ["status"],
    ]
    windows, linux = tmp_path / "windows", tmp_path / "linux"
    windows.mkdir()
    assert on_windows(windows, "init", name).status == cocco("init", linux / name).status == 0
    monkeypatch.chdir(linux / name)
    for call in calls:
        run = on_windows(windows / name, *call)
        assert (run.status, run.codes) == (0, cocco(*call).codes), call
    for folder in ("content", "site"):
        assert without_ids(windows / name / folder) == without_ids(linux / name / folder)
    assert on_windows(windows / name, "clean").status == 0
    assert list((windows / name / "site").iterdir()) == []


def test_our_site_is_the_same_byte_for_byte(project):
    shutil.copytree(CONTENT, project.content, dirs_exist_ok=True)
    project.write("it/più giù/Arte/è.png", PNG)
    links = r"![a](Arte/è.png) ![b](arte/è.png) ![c](Arte%5Cè.png) [d](../two-eggs.md) [e](nul)"
    project.write("it/più giù/caffè.md", puzzle(links).replace("\n", "\r\n"))
    run = on_windows(project.root, "build", "--output", "windows")
    assert (run.status, run.codes) == (0, project.build().codes)
    assert snapshot(project.root / "windows") == snapshot(project.site)
    assert "0 files written" in on_windows(project.root, "build", "--output", "windows").out


def test_an_old_code_page_can_show_a_problem_and_a_result(project):
    project.write("en/पहेली-è.md", puzzle("[è](猫.md)", dashedName="猫è"))
    project.write("solvers/猫è.py", SOLVER.replace("Step(n)", "Step('è猫→')"))
    for call, status in [(["check"], 1), (["translate", "de"], 0), (["solve", "猫", "2"], 0)]:
        assert on_windows(project.root, *call, PYTHONIOENCODING="cp437").status == status


def test_a_rename_that_changes_only_case_is_published(project):
    project.write("en/Fig.png", PNG)
    project.write("en/a.md", puzzle("![x](Fig.png)", dashedName="Page"))
    assert on_windows(project.root, "build").status == 0
    (project.content / "en/Fig.png").rename(project.content / "en/fig.png")
    project.write("en/a.md", puzzle("![x](fig.png)", dashedName="page"))
    assert on_windows(project.root, "build", "--strict").status == 0
    project.run("build", "--output", project.root / "linux")
    assert snapshot(project.site) == snapshot(project.root / "linux")


def test_time_limits_and_reserved_names_are_errors(project):
    project.write("en/a.md", puzzle())
    project.write("solvers/a.py", "import queue; queue.Queue().get()")
    project.template("index.html", ENDLESS_TEMPLATE)
    project.write("en/c.md", puzzle(dashedName="aux"))
    run = on_windows(project.root, "build", "--templates", "templates")
    assert (run.status, run.codes) == (1, ["reserved-name", "solver", "template"])
    assert run.err.count(" was stopped after ") == 2
    assert run.err.count(": error: ") == 3


def test_builds_at_once_leave_one_whole_site(project):
    project.write("en/a.md", puzzle())
    builds = [start(project.root, "build") for _ in range(3)]
    assert [(build.communicate()[1], build.returncode) for build in builds] == [(b"", 0)] * 3
    project.run("build", "--output", project.root / "linux")
    assert snapshot(project.site) == snapshot(project.root / "linux")


def test_the_preview_shows_a_save_and_reviews_it(project):
    project.write("en/a.md", puzzle("The monkey has 30 nuts."))
    project.write("it/a.md", puzzle("La scimmia ha 40 noci."))
    server = start(project.root, "serve", "--port", "0")
    try:
        found = (re.search(rb"http://127.0.0.1:\d+", line) for line in server.stdout)
        address = next(filter(None, found))[0].decode()

        def fetch(path):
            with urllib.request.urlopen(f"{address}/{path}", timeout=120) as response:
                return response.read().decode()

        assert "monkey" in fetch("en/a")
        project.edit("en/a.md", "monkey", "parrot")
        assert any(b"Built" in line and "parrot" in fetch("en/a/") for line in server.stdout)
        assert "the number 40 is 30" in fetch("__cocco__/review/it/a")
    finally:
        server.kill()
        print(server.communicate()[1].decode("latin-1"))  # pytest shows it if the test fails
