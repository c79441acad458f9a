"""Solvers of every shape: several parameters or none, any kind of value, and rules alone."""

import json
import re

import pytest

from tests.support import entries, puzzle, words

STEP = """
from dataclasses import dataclass
from fractions import Fraction

@dataclass(frozen=True)
class Go:
    to: object
"""
COUNTER = f"""{STEP}
PLAY = True
def start(): return 0
def moves(at):
    yield Go(at + 1), at + 1
def won(at): return at == 3
"""


def built(project, solver, description="A story.", messages=None, rest=""):
    project.write("solvers/a.py", solver)
    project.write("it/a.md", puzzle(description, rest))
    project.write("it/messages.po", entries("a", messages or {}))
    return project.build()


@pytest.mark.parametrize(
    ("value", "printed", "shown"),
    [
        ("Fraction(1, 365)", "1/365", "1/365"),
        ("1234.5", "1234.5", "1.234,5"),
        ("'goat'", "goat", "capra"),
        ("True", "yes", "Sì"),
        ("None", "none", "Nessuna soluzione"),
        ("['goat', 12000]", "goat 12000", "capra, 12.000"),
        ("(0.5, 1.5)", "0.5 1.5", "0,5; 1,5"),
    ],
)
def test_a_value_is_printed_in_no_language_and_shown_in_the_pages(project, value, printed, shown):
    run = built(
        project, f"{STEP}\ndef answer(): return {value}", "{{ answer() }}", {"goat": "capra"}
    )
    assert (run.status, run.codes) == (0, [])
    page = project.page("it/a")
    assert words(page.select_one("#description .prose")) == shown
    assert project.run("solve", "a").out == f"{printed}\n"
    assert not page.select("#traces, select, #play")


def test_a_fraction_can_be_rounded(project):
    text = "{{ answer(2, 3) | percent }} {{ answer(2,3) | decimal(2) }} {{ answer(2, 3) }}"
    built(project, f"{STEP}\nCASES = [(2, 3)]\ndef answer(a, b): return Fraction(a, b)", text)
    assert words(project.page("it/a").select_one("#description .prose")) == "66,7% 0,67 2/3"


@pytest.mark.parametrize(
    "typed", ["answer", "answer()", "answer(3, 5)", "answer(n)", "answer(1) | x", "result(1)"]
)
def test_a_placeholder_that_fits_no_case_is_reported(project, typed):
    run = built(project, "CASES = [1]\ndef answer(n): return 7", f"{{{{ {typed} }}}}")
    assert (run.status, run.codes) == (1, ["placeholder"])
    assert "a.md:7:" in run.err


def test_a_message_that_asks_for_an_unknown_value_is_reported(project):
    run = built(project, COUNTER, messages={"Go.label": "Vai a %(too)s"})
    assert run.codes == ["message-placeholder"]
    assert "did you mean '%(to)s'?" in run.err


def test_a_trace_is_written_in_the_pages_language(project):
    values = "(True, ('goat', 'wolf'), 'fill big', 1234.5, Fraction(1, 3))"
    solver = f"{STEP}\ndef answer(): return 1\ndef trace(): return map(Go, {values})"
    messages = {"to": "Verso", "goat": "capra", "wolf": "lupo", "fill big": "riempi la grande"}
    assert built(project, solver, messages=messages).codes == []
    shown = [words(row) for row in project.page("it/a").select("tr[data-step]")]
    assert shown == ["Sì", "capra, lupo", "riempi la grande", "1.234,5", "1/3"]


def test_the_search_takes_the_cheapest_way_and_not_the_shortest(project):
    solver = COUNTER.replace("to: object", "to: int\n    cost: int = 1")
    built(project, solver.replace("    yield", "    yield Go(3, cost=4), 3\n    yield"))
    solved = project.run("solve", "a", "--json").json
    assert (solved["answer"], [s["fields"]["to"] for s in solved["trace"]]) == ("3", list("123"))
    published = json.loads((project.site / "it/a/answers.json").read_text())
    assert published["cases"][0]["trace"] == solved["trace"]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("at == 3", "False", 11, "limit of 20,000 positions"),
        ("    yield Go(at + 1), at + 1", "    while True: yield Go(1), 1", 11, "200,000 moves"),
        ("return 0", "return [0]", 10, "use tuples"),
        ("Go(at + 1), at + 1", "'up', at + 1", 11, "use a frozen dataclass"),
        ("Go(at + 1), at + 1", "at + 1", 11, "a move and the next position"),
        ("def won(at)", "def won()", 13, "define won(position)"),
        ("def won", "def wins", 1, "lacks won"),
        ("PLAY = True", "PLAY = [4]", 9, "PLAY is not valid"),
    ],
)
def test_faulty_rules_are_refused_at_their_line(project, old, new, line, message):
    run = built(project, COUNTER.replace(old, new))
    assert (run.status, run.codes) == (1, ["solver"])
    assert f"a.py:{line}:" in run.err
    assert message in run.err


def test_only_the_cases_to_play_are_published_as_games(project):
    solver = COUNTER.replace("PLAY = True", "CASES = [3, 10**9]\nPLAY = [3]")
    for old, new in {"()": "(n)", "(at)": "(at, n)", "== 3": "== n"}.items():
        solver = solver.replace(old, new)
    assert built(project, f"{solver}def answer(n): return n").status == 0
    assert [path.name for path in (project.site / "assets/games/a").iterdir()] == ["3.js"]


def test_a_translator_is_asked_for_a_lone_parameters_name(project):
    built(project, "CASES = [1]\ndef answer(floor): return 7")
    project.run("translate", "de")
    assert 'msgctxt "a"\nmsgid "floor"' in (project.content / "de/messages.po").read_text()


def test_a_lone_parameter_that_is_labelled_as_n_needs_no_second_message(project):
    built(project, "CASES = [1]\ndef answer(floor): return 7", messages={"n": "Piano"})
    assert words(project.page("it/a").select_one("#answers th")) == "Piano"
    project.run("translate", "de")
    assert 'msgid "floor"' not in (project.content / "de/messages.po").read_text()


def test_new_writes_a_puzzle_to_play(project):
    assert project.run("new", "keys", "--play").status == project.build("--strict").status == 0
    assert len(project.page("en/keys").select("#description + #play .cells span")) == 9
    assert project.run("solve", "keys").out.startswith("16\n")  # as Guarini found


@pytest.mark.parametrize("choices", ["3", "'first'", "(1, 2)"])
def test_choices_that_are_not_words_are_refused_at_their_line(project, choices):
    run = built(project, f"def answer(): return 'first'\nCHOICES = {choices}")
    assert (run.codes, "a.py:2: error: CHOICES is not valid" in run.err) == (["solver"], True)


def test_clues_are_nested_tracked_and_kept_out_of_search(project):
    clues = "\n# --clues--\n\nZebra.\n\n---\n\nYak.\n"
    project.write("site.toml", 'source_language = "en"')
    project.write("en/a.md", puzzle("A story.", clues))
    project.write("it/a.md", puzzle("Una storia.", clues.replace("Yak", "Bue")))
    assert project.run("accept", "it").status == project.build().status == 0
    assert words(project.page("it/a").select_one("#clues details details .prose")) == "Bue."
    holders = [p for p in project.site.rglob("*.*") if b"zebra" in p.read_bytes().lower()]
    assert {path.parent.name for path in holders} == {"a"}
    assert "Zebra" not in str(project.page("en/a").head)
    project.edit("en/a.md", "Yak", "Ox")
    assert "clues: [-Yak.-] {+Ox.+}" in project.run("status").out


@pytest.mark.parametrize(("factor", "shown"), [(2, "il doppio"), (3, "twice")])
def test_a_translation_changes_a_solutions_comments_and_never_its_code(project, factor, shown):
    solution = "\n# --solutions--\n\n```js\nconst f = (n) => {} * n; // {}\n```\n"
    project.write("site.toml", 'source_language = "en"')
    project.write("en/a.md", puzzle(rest=solution.format(2, "twice")))
    project.write("it/a.md", puzzle(rest=solution.format(factor, "il doppio")))
    project.build()
    assert words(project.page("it/a").select_one("#solutions pre")).endswith(f"2 * n; // {shown}")


def test_nims_worked_solution_shows_the_heaps_after_each_move(our_site):
    for trace in our_site.page("en/nim").select(".trace"):
        heaps = dict(zip("ABC", map(int, re.findall(r"\d", trace["id"])), strict=True))
        for row in trace.select("tbody tr"):
            move, position = map(words, row.select("td"))
            if taken := re.search(r"(\d).* ([ABC])\b", move):
                heaps[taken[2]] -= int(taken[1])
            assert re.findall(r"\d", position) == [str(size) for size in heaps.values()], move
        assert not any(heaps.values())


DUEL = """
from dataclasses import dataclass
PLAY = True
@dataclass(frozen=True)
class Take:
    count: int
class Reply(Take): pass
def start(): return 5
def moves(left):
    yield (Take(2), left - 3, Reply(1), *BETWEEN(left)) if left > 2 else (Take(left), 0)
def won(left): return left == 0
"""


@pytest.mark.parametrize("trace", ["", "def trace(): return Take(2), Reply(1), Take(2)"])
@pytest.mark.parametrize("between", ["[left - 2]", "[]"])
def test_a_move_with_a_reply_never_shows_the_position_before_it(project, trace, between):
    project.write("solvers/a.py", f"{DUEL}BETWEEN = lambda left: {between}\n{trace}")
    project.prose("A story.")
    page = project.page("en/a")
    (case,) = json.loads(page.select_one("[data-puzzle]").text)["cases"]
    shown = [p for i, p in enumerate(case["positions"]) if i not in case.get("halfway", ())]
    assert shown == (["5", "2", "0"] if between == "[]" else ["5", "3", "2", "0"])
    if not trace:
        cells = [words(cell) for cell in page.select(".trace td:last-child")]
        assert cells == ["" if between == "[]" else "3", "2", "0"]
