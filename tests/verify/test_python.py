"""What the runner makes of a test of Python code."""

import sys

import pytest

from generator.solve.live_imports import LACKING
from tests.verify.test_runner import PASS, PY_TWICE


@pytest.mark.parametrize(
    ("code", "test", "expected"),
    [
        (PY_TWICE, "assert twice(2) == '4'", {"expected": "'4'", "actual": "4"}),
        (PY_TWICE, "assert 5 == twice(2), 'why'", {"expected": "5", "message": "why"}),
        ("import sys\nsys.stdin.readline()", "1", {"cause": "input", "line": 2}),
        ("import numpy", "1", {"cause": "module", "line": 1}),
        (PY_TWICE, "assert twice(2) is None", {"expected": "None", "actual": "4"}),
        (
            PY_TWICE,
            "assert abs(twice(2) - 5) < 1",
            {"condition": "abs(twice(2) - 5) < 1", "actual": "4"},
        ),
        (PY_TWICE, "assert not twice(1), 'why'", {"condition": "not twice(1)", "message": "why"}),
        ("def f():\n    assert False", "f()", {"message": "AssertionError", "line": 2}),
        ("\ndef f(:", "f()", {"status": "syntax", "line": 2}),
        ("if True:\n\tx = 1\n        y = 2", "x", {"status": "syntax", "line": 3}),
        ("while True:\n try: input()\n except Exception: pass", "1", {"cause": "input", "line": 2}),
        ("import sys\nsys.exit(3)", "1", {"message": "SystemExit: 3", "line": 2}),
        ("def f():\n    return f()", "f()", {"line": 2}),
        ("import os\nos._exit(0)", "1", {"cause": "crash"}),
        ("class A:\n  def __repr__(self): return 1", "assert A() == 1", {"expected": "1"}),
    ],
)
def test_a_python_failure_is_explained(py, code, test, expected):
    result, expected = py(code, test), {"status": "fail", **expected}
    assert {key: result.get(key) for key in expected} == expected
    assert py(PY_TWICE, "assert twice(2) == 4") == PASS


def test_a_traceback_has_only_the_readers_lines(py):
    result = py("import json\n\ndef f():\n    return json.loads('{')", "f()")
    assert [line for line in result["traceback"].splitlines() if "File" in line] == [
        'File "main.py", line 4, in f'
    ]
    assert result["message"].startswith("json.decoder.JSONDecodeError")


def test_each_python_test_starts_clean(py):
    code = """
        import builtins, collections, decimal, json, math, os, random, sys
        state = [hasattr(builtins, "mine"), math.pi == 3, os.path.exists("/tmp/a"), "old" in dir(),
                 hasattr(collections.Counter, "mine"), decimal.getcontext().prec == 5,
                 sys.getrecursionlimit() == 500]
        first = random.random()
        builtins.mine = collections.Counter.mine = old = math.pi = 3
        decimal.getcontext().prec = 5
        sys.setrecursionlimit(500)
        open("/tmp/a", "w").close()
    """
    results = [py(code, "assert not any(state)\nassert first == 0") for _ in range(3)]
    assert len({result["actual"] for result in results if result.get("expected") == "0"}) == 3


def test_python_reaches_no_file_of_the_user(py, tmp_path):
    (secret := tmp_path / "secret").write_text("mine")
    result = py(f"open({str(secret)!r})", "1")
    assert result["message"].startswith("FileNotFoundError")


@pytest.mark.parametrize(
    ("test", "status"),
    [
        ("({test: () => { runPython(`assert twice('\\\\n') == '\\\\n' * 2`) }})", "pass"),
        ("({test: () => { runPython(`\n  assert twice('\\ud83d\\ude00') == '😀😀'`) }})", "pass"),
        ("({test: () => assert.equal(runPython(`twice(${1 + 1})`), 4)})", "pass"),
        ("({test: () => assert.equal(runPython('twice(2)'), 5)})", "fail"),
        ("({test: () => { const n = 2; runPython(`assert twice(${n}) == 5`) }})", "fail"),
        ("({test: () => assert(runPython(`'def' in _code`))})", "pass"),
        ("assert.throws(() => runPython('twice()'), /TypeError/)", "pass"),
        ("await null; assert.deepEqual(runPython('twice([1])').toJs(), [1, 1])", "pass"),
        (
            "({test: () => { pyodide.FS.writeFile('/home/pyodide/mine.py', code);"
            " assert(runPython('import mine; mine.twice(2) == 4')) }})",
            "pass",
        ),
        ("assert.match(code, /def twice/)", "pass"),
        ("assert.match(code, /lambda/)", "fail"),
    ],
)
def test_freecodecamps_forms_of_a_python_test(py, test, status):
    assert py(PY_TWICE, f"```js\n{test}\n```\n\n")["status"] == status


CASE = "import unittest\nclass T(unittest.TestCase):\n  def test(self): assert twice(2) == {}\n"


@pytest.mark.parametrize(
    ("ending", "test", "status"),
    [
        ("exit()", "assert twice(2) == 4", "pass"),
        ("import sys; sys.stdout.reconfigure(encoding='utf-8')", "assert twice(2) == 4", "pass"),
        ("import unittest; unittest.main()", "assert twice(2) == 4", "pass"),
        ("twice = lambda n: exit()", "assert twice(2) == 4", "fail"),
        ("", CASE.format(4) + "unittest.main()", "pass"),
        ("", CASE.format(5) + "unittest.main()", "fail"),
        ("", CASE.format(5) + "unittest.main(exit=False)", "fail"),
        (
            "import functools\ntotal = functools.cache(lambda n: n and n + total(n - 1))",
            "assert total(900) == 405450",
            "pass",
        ),
        (
            "def add():\n    global count\n    count += 1",
            "count = 5\nadd()\nassert count == 6",
            "pass",
        ),
    ],
)
def test_python_as_pupils_and_teachers_write_it(py, ending, test, status):
    assert py(f"{PY_TWICE}\n{ending}", test, before_each="import math")["status"] == status


def test_the_build_knows_which_modules_a_live_game_can_import(py):
    harmless = sys.stdlib_module_names - {"antigravity", "this"}
    names = sorted(name for name in harmless | LACKING if not name.startswith("_"))
    code = """
        import warnings
        warnings.simplefilter("ignore")
        def lacks(name):
            try: __import__(name)
            except ImportError: return True
    """
    test = f"assert sorted(filter(lacks, {names})) == {sorted(LACKING)}"
    assert py(code, test) == PASS
