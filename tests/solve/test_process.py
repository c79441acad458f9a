"""Whatever a solver does, it costs an error with its name, or nothing."""

import json
import os
import py_compile
import subprocess
from pathlib import Path

import pytest

from generator.solve import hosting
from tests.support import COCCO, SOLVER, puzzle, words

pytestmark = pytest.mark.workers


@pytest.fixture
def solver(project):
    """Writes a solver whose `answer` first runs a line of code."""
    project.write("en/a.md", puzzle())

    def write(line="pass", top=""):
        text = SOLVER.replace("    return 2 * n", f"    {line}\n    return 2 * n")
        return project.write("solvers/a.py", top + text)

    return write


def command(project, *arguments):
    return subprocess.run([*COCCO, *arguments], cwd=project.root, capture_output=True, text=True)


def answers(project):
    run = project.build()
    assert run.status == 0, run.err
    return words(project.page("en/a").select_one("#answers td"))


def test_what_it_prints_goes_to_standard_error(project, solver):
    solver("print('said', end=''); os.write(1, b'wrote')", "import os")
    for arguments in (["check"], ["verify"], ["solve", "a", "2"]):
        run = command(project, *arguments, "--json")
        assert json.loads(run.stdout) is not None
        assert "said" in run.stderr
        assert "wrote" in run.stderr


def test_a_change_of_directory_moves_neither_the_site_nor_another_solver(project, solver):
    solver("import _helper", "import os; os.chdir(os.path.dirname(__file__))")
    project.write("solvers/_helper.py", "")
    project.write("en/b.md", puzzle())
    project.write("solvers/b.py", SOLVER + "open('content/en/b.md').close()")
    assert command(project, "build").returncode == 0
    assert (project.site / "en/b/answers.json").exists()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (
            "import os; os._exit(0)",
            ":12: error: the solver ended its process (exit status 0), in answer(2)",
        ),
        ("import ctypes; ctypes.string_at(0)", ":12: error: the solver ended its process"),
        ("raise KeyboardInterrupt", ":13: error: the solver raised KeyboardInterrupt"),
        ("input()", ":13: error: the solver raised EOFError"),
        ("answer(n)", ":13: error: the solver raised RecursionError"),
    ],
)
def test_an_exit_or_a_crash_is_an_error_at_the_solver(project, solver, line, said):
    solver(line)
    for arguments in (["build"], ["solve", "a", "2"]):
        run = command(project, *arguments)
        assert run.returncode == 1
        assert run.stderr.startswith(f"{Path('content/solvers/a.py')}{said}")


@pytest.mark.parametrize(
    "line", ["import queue; queue.Queue().get()", "while True: pass", "n = 9**9**9"]
)
def test_a_solver_that_blocks_or_spins_is_stopped(project, solver, monkeypatch, line):
    monkeypatch.setattr(hosting, "MAX_SECONDS", 0.5)
    path = solver(line)
    assert (
        f"{path}:12: error: the solver was stopped after 0.5 s, in answer(2)" in project.build().err
    )


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("(2, 3, 5000)", "range(1, 201)", ""),
        ("(2, 3, 5000)", "range(1, 202)", "1 to 200 whole numbers"),
        ("(2, 3, 5000)", "__import__('itertools').count(1)", "1 to 200 whole numbers"),
        ("yield Step(n)", "yield from map(Step, range(4999))", ""),
        ("yield Step(n)", "yield from map(Step, range(5000))", "limit of 5,000 steps"),
        ("yield Step(n)", "while True: yield Step(n)", "limit of 5,000 steps"),
    ],
)
def test_the_limits_on_cases_and_steps_are_exact(project, solver, old, new, said):
    solver()
    project.edit("solvers/a.py", old, new)
    run = project.build()
    assert (run.status, said in run.err) == (1 if said else 0, True)


@pytest.mark.parametrize("helper", ["_helper.py", "helper.py", "shared/deep.py"])
def test_an_edit_to_a_helper_always_shows(project, solver, helper):
    solver(f"from {helper[:-3].replace('/', '.')} import K; n += K")
    path = project.write(f"solvers/{helper}", "K = 1")
    py_compile.compile(path)
    stamp = path.stat().st_mtime_ns
    assert answers(project) == "6"
    path.write_text("K = 2")
    os.utime(path, ns=(stamp, stamp))
    assert answers(project) == "8"


def test_a_solver_runs_again_only_when_a_file_that_it_read_has_changed(project, solver):
    data = project.write("../data.txt", "1")
    solver(f"print('ran'); n += int(open({str(data)!r}).read())")
    runs = [command(project, "build") for _ in range(3)]  # the first changes the folder's listing
    assert ["ran" in run.stderr for run in (runs[0], runs[2])] == [True, False]
    data.write_text("5")
    assert answers(project) == "14"


def test_a_solver_that_asks_another_program_always_runs(project, solver):
    data = project.write("../data.txt", "1")
    solver(f"n += int(subprocess.check_output(['cat', {str(data)!r}]))", "import subprocess")
    assert answers(project) == "6"
    data.write_text("5")
    assert answers(project) == "14"


@pytest.mark.parametrize("text", ["\n1 // 0", "\ndef ("])
def test_a_fault_in_a_helper_is_shown_there(project, solver, text):
    solver(top="import _helper")
    helper = project.write("solvers/_helper.py", text)
    assert project.build().err.startswith(f"{helper}:2: error: the solver a.py raised")


def test_a_solver_does_not_hide_the_standard_library(project):
    project.write("en/colorsys.md", puzzle())
    project.write("solvers/colorsys.py", "from colorsys import rgb_to_hsv" + SOLVER)
    assert project.build().status == 0
