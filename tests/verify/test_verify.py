"""What `cocco verify` makes of right, wrong and endless solutions."""

import pytest

from generator.model.problems import Report
from generator.read import read_site
from generator.solve import solve_site
from generator.theme import load_theme
from generator.verify import verify_puzzles
from generator.verify.engine import Engine, engine_script
from tests.support import CHALLENGE, CONTENT, SOLVER, puzzle

SOLUTION = "const double = (n) => 2 * n;"


def solved_by(code):
    return puzzle(rest=CHALLENGE.replace(SOLUTION, code))


def verdicts(project, seconds):
    site = read_site(project.content, Report())
    script = engine_script(load_theme(project.content))
    found = verify_puzzles(site.puzzles, solve_site(site, Report()), script, seconds)
    return {verdict.slug: verdict for verdict in found}


def test_a_loop_or_a_memory_bomb_costs_that_puzzle_alone(project):
    project.write("en/a-loop.md", solved_by("while (true) {}"))
    project.write("en/b-bomb.md", solved_by("new Array(1e9).fill(0);"))
    project.write("en/c-early-exit.md", solved_by("return;"))
    project.write("en/d-good.md", solved_by(SOLUTION))
    project.write("en/e-none.md", solved_by("// solution required"))
    found = {slug: verdict.verdict for slug, verdict in verdicts(project, 1).items()}
    assert found.pop("b-bomb") in ("fail", "timeout")
    assert found == {
        "a-loop": "timeout",
        "c-early-exit": "fail",
        "d-good": "pass",
        "e-none": "no-solution",
    }


@pytest.mark.parametrize(
    ("code", "said"),
    [
        (
            "const double = (n) => n + 1;",
            ":14: error: the solution on line 30 fails this hint (expected 4, got 3)",
        ),
        ("\nconst double = (n) => ;", ":31: error: the solution is not valid JavaScript"),
        (
            "const double = (n) => n * n;",
            ":30: error: the solution disagrees with the solver on double(3) (expected 6, got 9)",
        ),
    ],
)
def test_a_wrong_solution_is_explained(project, code, said):
    project.write("solvers/a.py", SOLVER)
    project.write("en/a.md", solved_by(code))
    run = project.run("verify", "--json")
    assert (run.status, run.json[0]["verdict"]) == (1, "fail")
    assert said in run.err


def test_a_slow_solution_is_judged_on_the_cases_that_it_reaches(project):
    project.write("solvers/a.py", SOLVER)
    project.write("en/a.md", solved_by("function double(n) { while (n > 9); return 2 * n; }"))
    verdict = verdicts(project, 1)["a"]
    assert (verdict.verdict, verdict.cases_reached) == ("pass", [2])


def test_a_wrong_answer_still_fails_a_solution_that_then_runs_out_of_time(project, monkeypatch):
    def run(_, job):
        if "call" in job:
            return {"status": {"2": "pass", "3": "fail", "5000": "timeout"}[str(job["call"]["n"])]}
        return {"status": "pass" if SOLUTION in job["code"] else "fail"}

    monkeypatch.setattr(Engine, "run", run)
    project.write("solvers/a.py", SOLVER)
    project.write("en/a.md", solved_by(SOLUTION))
    verdict = verdicts(project, 1)["a"]
    assert (verdict.verdict, verdict.cases_reached) == ("fail", [2])
    assert [problem.code for problem in verdict.problems] == ["solver-disagrees"]


def test_a_starter_that_passes_is_reported(project):
    project.write("en/a.md", puzzle(rest=CHALLENGE.replace("return true", "return 4")))
    project.write("en/b.md", solved_by("broken("))
    run = project.run("verify", "a")
    assert (run.status, run.codes) == (1, ["starter-passes"])


def test_hooks_and_scopes(project):
    sections = {
        "before-all": "const order = ['all'];",
        "before-each": "order.push('each');",
        "before-user-code": "const shadowed = 1; order.push('before');",
        "after-user-code": "order.push('after');",
        "after-each": "assert.equal(order.pop(), 'hint');",
        "solutions": "const shadowed = 2; order.push('code');"
        "globalThis.runs = (globalThis.runs ?? 0) + 1;",
    }
    test = """await null;
        assert.deepEqual([order.join(), shadowed, runs], ['all,each,before,code,after', 2, 1]);
        assert.include(__helpers.removeWhiteSpace(code), 'constshadowed=2');
        order.push('hint');"""
    rest = "\n# --hints--\n" + f"\nIt runs.\n\n```js\n{test}\n```\n" * 2
    rest += "".join(f"\n# --{name}--\n\n```js\n{code}\n```\n" for name, code in sections.items())
    project.write("en/a.md", puzzle(rest=rest))
    project.write("en/b.md", puzzle(rest=rest.replace("order.push('hint');", "")))
    assert [entry["verdict"] for entry in project.run("verify", "--json").json] == ["pass", "fail"]


def test_our_solutions_pass_their_hints(one_engine):
    """`make check` also runs them on every case, where the searches wait out the time limit."""
    site, script = read_site(CONTENT, Report()), engine_script(load_theme(CONTENT))
    found = verify_puzzles(site.puzzles, {}, script)
    assert [(v.verdict, v.problems) for v in found if v.hints] == [("pass", [])] * 10
