"""Every problem code is provoked by a test; here are those that no feature's own tests reach."""

import ast
import shutil

import pytest

from generator.system import installation
from tests.support import CHALLENGE, ROOT, SOLVER, puzzle

REPORTERS = {"error": 2, "warn": 2, "complain": 2, "ContentError": 2, "Problem": 3}
DRAFT = puzzle(draft="true")
EXPLAINED = puzzle(rest="\n# --explanation--\n\nWhy.")
# The files, the command, and how the one message starts and ends.
CASES = [
    ({"b.md": puzzle()}, "build", "b.md:1: warning", "no-language"),
    ({"englsh/b.md": puzzle()}, "build", "englsh:1: warning", "no-language"),
    ({"english/b.md": puzzle()}, "build", "english:1: error", "repeated-language"),
    ({"en/b\a.md": puzzle()}, "build", "en/'b\\x07.md':1: error", "file-name"),
    ({"en/messages.po/x": ""}, "build", "en/messages.po:1: error", "unreadable"),
    ({"en/a.md": puzzle(titel="x")}, "build", "en/a.md:3: warning", "unknown-field"),
    ({"en/a.md": puzzle(csae=2)}, "build", "en/a.md:3: warning", "unknown-field"),
    (
        {"en/a.md": puzzle(drafts="true", tags="[a]")},
        "build",
        "en/a.md:3: warning",
        "unknown-field",
    ),
    ({"en/a.md": puzzle(title="“Eggs”")}, "build", "en/a.md:2: warning", "yaml-quotes"),
    ({"en/a.md": puzzle(title='Eggs"')}, "build", "en/a.md:2: warning", "yaml-quotes"),
    (
        {"en/a.md": puzzle(case=4), "solvers/a.py": SOLVER},
        "build",
        "en/a.md:3: warning",
        "unknown-case",
    ),
    (
        {"en/a.md": puzzle("```\n<<<<<<< a\n=======\n>>>>>>> b\n```")},
        "build",
        "en/a.md:8: warning",
        "merge-conflict",
    ),
    (
        {"en/a.md": puzzle("| a |\n|---|\n| 1 | lost |")},
        "build",
        "en/a.md:9: warning",
        "text-dropped",
    ),
    (
        {"en/a.md": puzzle('So.\n<a id="x" lost words>a</a>')},
        "build",
        "en/a.md:8: warning",
        "text-dropped",
    ),
    ({"en/a.md": puzzle("So.\n\n[^1]: Uncited.")}, "build", "en/a.md:9: warning", "text-dropped"),
    ({"en/a.md": puzzle("So.\n$\\eqref{no}$")}, "build", "en/a.md:8: warning", "formula-reference"),
    ({"en/a.md": puzzle("So.\n%% Three.")}, "build", "en/a.md:8: error", "unclosed-comment"),
    ({"en/a.md": puzzle(draft="maybe")}, "build", "en/a.md:3: error", "field"),
    ({"en/a.md": puzzle(difficulty="tough")}, "build", "en/a.md:3: warning", "field"),
    ({"en/a.md": puzzle(order="first")}, "build", "en/a.md:3: warning", "field"),
    (
        {"en/a.md": puzzle().replace("# --d", "Hi.\n# --d")},
        "build",
        "en/a.md:5: error",
        "stray-text",
    ),
    (
        {"en/a.md": puzzle(rest="# --hints--\n```js\nf()\n```")},
        "build",
        "en/a.md:9: error",
        "hint-without-sentence",
    ),
    (
        {"en/a.md": puzzle(rest="# --solutions--\nWords.")},
        "build",
        "en/a.md:9: warning",
        "text-among-code",
    ),
    (
        {"en/a.md": puzzle("So.\n\n<script>f()</script>")},
        "build",
        "en/a.md:9: warning",
        "unsafe-html",
    ),
    (
        {"en/a.md": puzzle("So.\n<b onclick='f()'>b</b>")},
        "build",
        "en/a.md:8: warning",
        "unsafe-html",
    ),
    ({"en/a.md": puzzle("[a](javascript:f)")}, "build", "en/a.md:7: warning", "unsafe-html"),
    (
        {"en/two-jugs.md": puzzle(), "solvers/two_jug.py": ""},
        "build",
        "solvers/two_jug.py:1: warning",
        "unused-solver",
    ),
    ({"en/a.md": EXPLAINED, "it/a.md": puzzle()}, "build", "it/a.md:1: warning", "section-missing"),
    ({"it/a.md": puzzle(dashedName="b")}, "translate it", "it/a.md:1: error", "in-the-way"),
    ({"it/a.md": DRAFT}, "accept it", "it/a.md:3: error", "draft"),
    ({"it/b.md": puzzle()}, "accept it a", "en/a.md:1: error", "missing"),
    (
        {"en/a.md": puzzle(rest=CHALLENGE.replace("2 * n", "n"))},
        "verify",
        "en/a.md:14: error",
        "solution-fails",
    ),
    (
        {"en/a.md": puzzle(rest=CHALLENGE.replace("2 * n", ")"))},
        "verify",
        "en/a.md:30: error",
        "syntax",
    ),
    (
        {"en/a.md": puzzle(rest=CHALLENGE.replace("2 * n", "{ for (;;); }"))},
        "verify",
        "en/a.md:14: error",
        "solution-timeout",
    ),
    (
        {
            "en/a.md": puzzle(rest=CHALLENGE.replace("2 * n", "n == 3 ? 0 : 2 * n")),
            "solvers/a.py": SOLVER,
        },
        "verify",
        "en/a.md:30: error",
        "solver-disagrees",
    ),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[-1])
def test_a_problem_has_its_place_and_its_code(project, case):
    files, command, start, code = case
    for name, text in {"en/a.md": puzzle(), **files}.items():
        project.write(name, text)
    run = project.run(*command.split())
    assert run.codes == [code]
    assert run.err.startswith(f"{project.content}/{start}: ")


@pytest.mark.parametrize("folder", ["BUNDLED", "SCRIPTS"])
def test_a_checkout_with_no_bundles_or_with_changed_scripts_says_so(project, monkeypatch, folder):
    copy = shutil.copytree(installation.SCRIPTS, project.root / "scripts")
    (copy / "play/session.js").write_text("// edited")
    monkeypatch.setattr(installation, folder, copy)
    project.write("en/a.md", puzzle())
    assert project.build().codes == ["not-bundled"]


def codes_in(path):
    for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(call, ast.Call):
            place = REPORTERS.get(ast.unparse(call.func).rpartition(".")[2], len(call.args))
            yield from (
                a.value for a in call.args[place : place + 1] if isinstance(a, ast.Constant)
            )


def test_no_code_is_without_a_test():
    codes = {code for path in (ROOT / "generator").rglob("*.py") for code in codes_in(path)}
    tests = "".join(
        path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("test_*.py")
    )
    assert len(codes) > 40
    assert [code for code in sorted(codes) if f'"{code}"' not in tests] == []
