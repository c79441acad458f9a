"""Puzzles in Python, in JavaScript, in both and in neither."""

import pytest

from tests.support import SOLVER, coding, fence, words

JS_TEST, PY_TEST = fence("js", "assert.equal(double(2), 4)"), fence("py", "assert twice(2) == 4")
JS, PY = "const double = (n) => 2 * n;", "def twice(n):\n    return 2 * n"
STARTERS = fence("js", "function double(n) {}") + fence("python", "def twice(n):\n    pass")


def both(python=PY, *tests):
    solutions = fence("js", JS) + fence("py", python)
    return coding(JS_TEST + PY_TEST, *tests, starter=STARTERS, solution=solutions)


def test_each_language_is_proved_against_its_tests_and_the_solver(project, one_engine):
    for slug, python in {"a": PY, "b": PY.replace("2 * n", "n * n"), "c": "def twice(:"}.items():
        project.write(f"en/{slug}.md", both(python))
        project.write(f"solvers/{slug}.py", SOLVER)
    run = project.run("verify", "--json")
    assert [(e["verdict"], *e["languages"].values()) for e in run.json] == [
        ("pass", "pass", "pass"),
        ("fail", "pass", "fail"),
        ("fail", "pass", "fail"),
    ]
    assert (run.status, run.json[0]["cases_reached"]) == (1, [3, 3])
    assert "disagrees with the solver on twice(3) (expected 6, got 9)" in run.err
    assert "c.md:39: error: the solution is not valid Python" in run.err


@pytest.mark.parametrize(
    ("text", "verdict", "languages"),
    [
        (coding("x", language="ruby", solution="1"), "not-run", {"ruby": "not-run"}),
        (
            coding(JS_TEST, language="html", starter="<p>", solution="<b>"),
            "not-run",
            {"html": "not-run"},
        ),
        (
            coding(JS_TEST, solution=fence("js", JS) + fence("py", PY)),
            "pass",
            {"js": "pass", "py": "not-run"},
        ),
    ],
    ids=["ruby", "html", "untested"],
)
def test_code_that_cannot_be_run_is_reported(project, text, verdict, languages):
    project.write("en/a.md", text)
    run = project.run("verify", "--json")
    assert (run.status, run.codes) == (0, ["not-run"])
    assert (run.json[0]["verdict"], run.json[0]["languages"]) == (verdict, languages)


def test_only_a_site_with_python_publishes_it(project):
    def published():
        assert project.build("--strict").status == 0
        licences = (project.site / "assets/vendor/LICENSES.txt").read_text()
        size = sum(path.stat().st_size for path in project.site.rglob("*"))
        return size > 5_000_000, "Mozilla Public License" in licences

    project.write("en/a.md", both())
    assert published() == (True, True)
    project.write("en/a.md", coding(JS_TEST, solution=fence("py", PY) + fence("js", JS)))
    assert published() == (False, False)


def test_without_scripts_both_languages_show_with_their_names(project):
    project.write("en/a.md", both())
    project.build()
    page = project.page("en/a")
    for place in (".starter", "#hints", "#solutions"):
        assert [words(label) for label in page.select(f"{place} .eyebrow")] == [
            "JavaScript",
            "Python",
        ]


def test_freecodecamps_python_test_shows_as_python(project):
    test = fence("js", "({test: () => { runPython(`\nassert f('a\\\\nb') == \"\\`\"`)\n}})")
    project.write("en/a.md", coding(test, language="py", starter="def f(s):\n    pass"))
    assert project.build("--strict").status == 0
    shown = project.page("en/a").select_one("#hints pre")
    assert shown.get_text() == "assert f('a\\nb') == \"`\""
    assert shown.select_one(".keyword").get_text() == "assert"


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        (both(PY, JS_TEST), 21, "test-missing"),
        (coding(JS_TEST, starter=STARTERS), 23, "test-missing"),
        (coding(PY_TEST + PY_TEST), 17, "hint-without-sentence"),
        (coding("1;\n__helpers.removeJsComments(code)"), 15, "unknown-helper"),
        (coding("const { spyOn, Explorer: E } = __helpers;"), 14, "unknown-helper"),
        (coding("1", before_each="__helpers['python']"), 20, "unknown-helper"),
        (coding("assert _Node(_code)", language="py"), 14, "unknown-helper"),
    ],
    ids=lambda value: value if len(str(value)) < 30 else "",
)
def test_a_gap_in_the_tests_is_reported_by_the_build(project, text, line, code):
    project.write("en/a.md", text)
    run = project.build()
    assert run.codes == [code]
    assert f"a.md:{line}: " in run.err


def test_a_python_solutions_comments_can_be_translated(project):
    commented = "def twice(n):\n    if n:\n        n += n  # {}\n{}return n"
    project.write("en/a.md", both(commented.format("add", " " * 4)))
    for indent, shown, codes in ((4, "somma", []), (8, "add", ["code-differs"])):
        copy = fence("py", commented.format("somma", " " * indent))
        project.write("it/a.md", coding(JS_TEST, solution=copy).replace(JS_TEST, ""))
        project.build()
        assert f"# {shown}" in project.page("it/a").select_one("#solutions").get_text()
        assert [code for code in project.run("check").codes if "code" in code] == codes
