"""A solver is run again unless its result is sure to be the same."""

import pytest

from generator.solve.purity import is_pure
from tests.support import CONTENT, ROOT, puzzle

pytestmark = pytest.mark.workers

READS_FILE = 'from pathlib import Path\nFILE = Path(__file__).with_name("n.txt")\n'


@pytest.mark.parametrize(
    "code",
    [
        READS_FILE + "N = 2 if FILE.exists() else 1",
        READS_FILE + 'N = 1 + len(list(FILE.parent.glob("n.txt")))',
        READS_FILE + "try: N = int(FILE.read_text())\nexcept OSError: N = 1",
        'from os.path import *\nN = 1 + isfile(dirname(__file__) + "/n.txt")',
        "try: from later import N\nexcept ImportError: N = 1",
        'import os\nN = int(os.environ["N"])',
        'N = int(__import__("os").getenv("N"))',
        "from _settings import N",
    ],
)
def test_a_solver_sees_a_new_file_and_the_environment(project, monkeypatch, code):
    project.write("en/a.md", puzzle("It is {{ answer(1) }}."))
    project.write("solvers/_settings.py", 'from os import environ\nN = int(environ["N"])')
    project.write("solvers/a.py", f"{code}\nCASES = (1,)\ndef answer(n): return N")
    for number in "12":
        monkeypatch.setenv("N", number)
        assert project.build().status == 0
        assert f"It is {number}." in project.page("en/a").text
        project.write("solvers/n.txt", "2")
        project.write("solvers/later.py", "N = 2")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import time", False),
        ("import random", False),
        ("import numpy", False),
        ("from datetime import date\ndate.today()", False),
        ("from sys import *", False),
        ("hash('a')", False),
        ("from datetime import date\ndate(2000, 1, 1).weekday()", True),
        ("import sys, collections.abc\nsys.setrecursionlimit(9999)", True),
        (READS_FILE + "FILE.read_text()", True),
    ],
)
def test_which_solvers_may_be_cached(project, code, expected):
    path = project.write("solvers/a.py", code)
    assert is_pure(path, [str(path)]) == expected


def test_our_solvers_may_be_cached():
    paths = [*CONTENT.glob("solvers/*.py"), *ROOT.glob("templates/scaffold/**/solver.py")]
    assert [is_pure(path, [str(path)]) for path in paths] == [True] * len(paths) != []
