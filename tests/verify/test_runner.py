"""What the runner makes of a test, in V8. The page's worker has the same scripts."""

import json

import pytest

from generator.render.helper_check import HELPERS

TWICE = "function twice(n) { return 2 * n; }"
PY_TWICE = "def twice(n):\n    return 2 * n"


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
