"""What the runner makes of a test, in V8. The page's worker has the same scripts."""

import json
import sys
import textwrap

import pytest

from generator.model.challenge import challenges_of
from generator.model.problems import Report
from generator.read.puzzle_file import parse_document
from generator.render.helper_check import HELPERS
from generator.solve.live_imports import LACKING
from generator.theme import load_theme
from generator.verify.engine import Engine, engine_script
from tests.support import CONTENT, coding

TWICE = "function twice(n) { return 2 * n; }"
PY_TWICE = "def twice(n):\n    return 2 * n"


@pytest.fixture(scope="module")
def engine():
    with Engine(engine_script(load_theme(CONTENT)), 20) as engine:
        yield engine


@pytest.fixture
def js(engine):
    def run(code, test, language="js", **sections):
        text = coding(test, language=language, **sections)
        (challenge,) = challenges_of(parse_document(text, "a.md", "en", (), Report()), None)
        written_in = "js" if challenge.scripted else language
        job = {**vars(challenge), "code": code, "test": challenge.tests[0]}
        result = engine.run({**job, "testLanguage": written_in})
        return {key: value for key, value in result.items() if value and key != "spent"}

    return run


@pytest.fixture
def py(js):
    return lambda code, test, **sections: js(
        textwrap.dedent(code), test, "py", **{"starter": "pass", **sections}
    )


PASS = {"status": "pass"}


@pytest.mark.parametrize(
    ("code", "test"),
    [
        ("export function twice(n) { return 2 * n; }", "assert.equal(twice(2), 4)"),
        ("const a = 1\nexport { a };\nexport default () => a\n(a)", "assert.match(code, /export/)"),
        ("throw new Error('no')", "assert.include(code, 'throw')"),
        ("let = = 1", "assert.include(code, '= =')"),
        ("import a from 'b';", "assert.match(editableContents, /import/)"),
        (
            "const f = () => console.log(4)",
            "const seen = []; console.log = (x) => seen.push(x); f(); assert.deepEqual(seen, [4])",
        ),
        (
            "const f = (n) => Math.abs(n)",
            """const spy = __helpers.spyOn(Math, 'abs'); f(-2); spy.restore(); f(-3);
            assert.deepEqual([spy.calls, spy.returns], [[[-2]], [2]]);""",
        ),
        (
            "a = '// kept' /* gone */ + /[//]/.source // gone\nb = `/* ${1 /* gone */} */`",
            r"""assert.equal(__helpers.removeJSComments(code),
            "a = '// kept'  + /[//]/.source \nb = `/* ${1 } */`")""",
        ),
        (
            "const copy = structuredClone(new Map([[1, [new Date(5)]]]))",
            "assert.equal(copy.get(1)[0].getTime(), 5)",
        ),
        (
            "const bytes = new TextEncoder().encode('è€')",
            "assert.deepEqual([bytes.length, new TextDecoder().decode(bytes)], [5, 'è€'])",
        ),
        (
            "const url = new URL('../b?c=d%20e', 'https://example.org/x/y/z')",
            "assert.deepEqual([url.pathname, url.searchParams.get('c'), atob(btoa('a'))],"
            " ['/x/b', 'd e', 'a'])",
        ),
        (
            "let n = 0; const timer = setInterval(() => ++n == 3 && clearInterval(timer), 1)",
            "while (n < 3) await new Promise((go) => setTimeout(go, 1));"
            "assert.isNumber(performance.now())",
        ),
        ("const assert = 1, code = { assert };", "assert.include(code, 'const')"),
    ],
)
def test_javascript_that_freecodecamp_accepts(js, code, test):
    assert js(code, test) == PASS


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        ("function f(a, b = 'x, y') { return (c) => c; }", [["a", None], ["b", "x, y"]]),
        ("const f = async ({ a, b = 2 }, [c]) => 1", [["a", None], ["b", "2"], ["c", None]]),
        ("n => n", [["n", None]]),
        ("function (n) {}", [["n", None]]),
        ("method(n) {}", [["n", None]]),
        ("const none = 1", []),
    ],
)
def test_a_functions_parameters(js, function, expected):
    found = f"__helpers.getFunctionParams({json.dumps(function)})"
    test = f"assert.deepEqual({found}.map((p) => [p.name, p.defaultValue ?? null]), "
    assert js("", test + f"{json.dumps(expected)})") == PASS


def test_the_build_knows_the_runners_helpers(js):
    assert js("", f"assert.sameMembers(Object.keys(__helpers), {json.dumps(HELPERS)})") == PASS


def test_the_editable_region(js):
    mark = "--fcc-editable-region--"
    starter = f"const a = 1;\n{mark}\n\n{mark}\nconst z = 1;"
    code = "const a = 1;\nlet mine;\nconst z = 1;\n"
    assert js(code, "assert.equal(editableContents, 'let mine;\\n')", starter=starter) == PASS


def test_a_hook_sees_the_readers_functions(js):
    hook = "twice.bonus = 1; const make = () => new Box();"
    test = "assert.equal(twice(2) + twice.bonus + make().size, 7)"
    assert js(f"{TWICE} class Box {{ size = 2 }}", test, before_each=hook) == PASS


@pytest.mark.parametrize(
    "hook", ["before_all", "before_each", "before_user_code", "after_user_code"]
)
def test_a_reader_may_use_a_name_of_the_hidden_code(js, py, hook):
    code = """const solution = 3; var { other } = { other: 1 };
        function twice(n) { const both = { solution, other }; return n + both.solution - other; }"""
    hidden = {hook: "const solution = 4, other = 0;"}
    assert js(code, "assert.equal(twice(2), solution + other)", **hidden) == PASS
    code = "solution = 2\ndef twice(n):\n    return n * solution"
    assert py(code, "assert twice(2) == solution", **{hook: "solution = 4"}) == PASS


def test_a_name_that_the_starter_asks_for_is_the_readers(js, py):
    hook = "const twice = () => 0;"
    assert js(TWICE, "assert.equal(twice(2), 4)", before_each=hook, starter=TWICE) == PASS
    assert py(PY_TWICE, "assert twice(2) == 4", before_each="twice = 0", starter=PY_TWICE) == PASS


@pytest.mark.parametrize(
    ("code", "test", "expected"),
    [
        ("let a;\nconst f = () =>\n  a.b;", "f()", {"line": 3}),
        ("\nnope();", "assert.throws(() => f())", {"line": 2}),
        ("\nnope();", "assert.include(code, 'yes')", {"line": 2}),
        ("\n\nimport a from 'b';", "f()", {"status": "syntax", "line": 3}),
        (TWICE, "assert(twice(2) >\n 5)", {"condition": "twice(2) > 5"}),
        (TWICE, "const check = assert; check(false)", {"message": None}),
        (TWICE, "assert.isAbove(twice(2), 5)", {"message": "expected 4 to be above 5"}),
    ],
)
def test_a_javascript_failure_is_explained(js, code, test, expected):
    result = js(code, test, before_each="// two\n// lines")
    expected = {"status": "fail", **expected}
    assert {key: result.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    ("actual", "expected", "difference"),
    [
        ([[0] * 30, [1, 2, 4]], [[0] * 30, [1, 2, 3]], ["[1][2]", "", "3", "4"]),
        ([7] * 30, [7] * 31, ["[30]", "", "7", ""]),
        ({"b": "x" * 50, "a": 1}, {"a": 2, "b": "x" * 50}, ["['a']", "", "2", "1"]),
        ("a" * 30_000 + "b", "a" * 30_000 + "c", ["", "…" + "a" * 20, "c'", "b'"]),
    ],
    ids=["nested", "shorter", "keys", "text"],
)
def test_long_values_show_where_they_differ(js, py, actual, expected, difference):
    given, wanted = json.dumps(actual), json.dumps(expected)
    for result in (
        js(f"const f = () => ({given})", f"assert.deepEqual(f(), {wanted})"),
        py(f"f = lambda: {given}", f"assert f() == {wanted}"),
        py(
            f"f = lambda: {given}",
            f"import unittest\nunittest.TestCase().assertEqual(f(), {wanted})",
        ),
    ):
        assert [*result["difference"].values()] == difference
        assert len(result["actual"]) >= min(len(given) - 2, 20_000)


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


BIG = 3**40


@pytest.mark.parametrize(
    ("code", "wanted", "cause"),
    [
        ("function f() { console.log(5) }", 4, "printed"),
        ("function f() { console.log('a'); return 0 }", "'a'", "printed"),
        ("function f() { console.log('here'); return 0 }", 4, None),
        ("function f() {}\nconsole.log(4)", 4, "nothing"),
        ("const f = () => prompt('n?')", 4, "prompt"),
        ("const f = () => prompter()", 4, None),
        ("alert(4)", 4, "page"),
        ("const f = () => 3 ** 40", f"{BIG}n", "inexact"),
        ("const f = () => 4", "4n", "number"),
        ("const f = () => 4n", 4, "bigint"),
        ("const f = () => 3n + 1", "4n", "mixed"),
        ("const f = () => Math.floor(4n)", "4n", "mixed"),
    ],
)
def test_the_usual_slips_in_javascript_are_known(js, code, wanted, cause):
    result = js(code, f"assert.strictEqual(f(), {wanted})")
    assert (result["status"], result.get("cause")) == ("fail", cause)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def f():\n    print(3**40)", "printed"),
        ("def f():\n    pass\nprint(3**40)", "nothing"),
        ("n = prompt('n?')", "input"),
        ("def f():\n    return 3**41 / 3", "float"),
        ("def f():\n    return 3**39", None),
    ],
)
def test_the_usual_slips_in_python_are_known(py, code, cause):
    result = py(code, f"assert f() == {BIG}")
    assert (result["status"], result.get("cause")) == ("fail", cause)
