"""What the build finds out about a live game, and what it publishes of it."""

import json
import os
import subprocess
from itertools import pairwise, permutations
from random import Random

import pytest

from generator.solve import live_ways
from generator.solve.solver import load_solver
from tests.solve.test_search import JOURNEY
from tests.support import COCCO, puzzle, snapshot

# From 1 to n, by adding one or doubling. It has no last position, so no graph could hold it.
DOUBLING = """
from dataclasses import dataclass
CASES = (100,)
@dataclass(frozen=True)
class Go:
    to: int
def start(n): return 1
def moves(at, n):
    yield Go(at + 1), at + 1
    yield Go(2 * at), 2 * at
def won(at, n): return at == n
PLAY = {"live": True}
"""
PLODDING = "PLAY['hint'] = lambda at, n: Go(at + 1)\n"
NO_HINT = "PLAY['hint'] = lambda at, n: None\n"
NEVER = "def won(at, n): return False\n"
ANY = "PLAY['goal'] = 'any'\n"
ROADS = """
from dataclasses import dataclass
CASES = range(len(MAPS))
@dataclass(frozen=True)
class Drive:
    to: int
    cost: int
def start(n): return 0
def moves(at, n): return [(Drive(b, cost), b) for (a, b), cost in MAPS[n].items() if a == at]
def won(at, n): return at >= 5
PLAY = {"live": True}
"""


def built(project, solver, *options):
    project.write("solvers/a.py", solver)
    project.write("en/a.md", puzzle())
    return project.build(*options)


def solved(project, solver):
    (case,) = load_solver(project.write("solvers/a.py", solver)).all_cases().cases
    return case


def published(project):
    script = (project.site / "assets/games/a/live.js").read_text()
    return json.loads(script.partition("=")[2].rstrip(";\n"))["files"]


def test_the_search_finds_the_cheapest_of_all_routes(project):
    chance, pairs = Random(5), list(permutations(range(7), 2))
    maps = [{pair: chance.randrange(6) for pair in chance.sample(pairs, 13)} for _ in range(60)]
    routes = [
        (0, *via, end) for n in range(5) for via in permutations(range(1, 5), n) for end in (5, 6)
    ]
    cases = load_solver(project.write("solvers/a.py", f"MAPS = {maps}{ROADS}")).all_cases().cases
    for roads, case in zip(maps, cases, strict=True):
        open_routes = (route for route in routes if set(pairwise(route)) <= roads.keys())
        least = min((sum(map(roads.get, pairwise(route))) for route in open_routes), default=None)
        assert (case.answer, case.game.is_solvable) == (least, least is not None)
        assert sum(map(roads.get, pairwise(case.positions))) == (least or 0)
    assert len({case.answer for case in cases}) > 5


@pytest.mark.parametrize(
    ("more", "answer", "steps", "least", "is_solvable"),
    [
        ("", 8, 8, 8, True),  # 1100100 in binary: six doublings, and two ones after the first
        (PLODDING, 8, 8, 8, True),
        ("def answer(n): return 99\n" + PLODDING, 99, 99, 99, True),
        ("def answer(n): return 8\n" + PLODDING, 8, 0, 8, True),
        ("def answer(n): return None", None, 0, None, False),
        (ANY, True, 8, None, True),
        (ANY + PLODDING, True, 99, None, True),
        (ANY + NEVER + NO_HINT, None, 0, None, False),
        (ANY + NEVER, "unknown", 0, None, None),
        (ANY + NEVER + "def answer(n): return 0", 0, 0, None, False),
        (ANY + NEVER + "def answer(n): return False", False, 0, None, False),
        (ANY + NEVER + NO_HINT + "def answer(n): return 7", 7, 0, None, False),
        (ANY + "def answer(n): return 0", 0, 8, None, True),
        (ANY + "def answer(n): return 92", 92, 0, None, True),
    ],
)
def test_what_is_known_of_a_case(project, monkeypatch, more, answer, steps, least, is_solvable):
    monkeypatch.setattr(live_ways, "MAX_POSITIONS_TRIED", 1_000)
    case = solved(project, DOUBLING + more)
    assert (case.answer, len(case.trace)) == (answer, steps)
    assert (case.game.least, case.game.is_solvable) == (least, is_solvable)


def test_of_several_outcomes_the_reader_gets_the_worst_and_not_the_luckiest(project):
    case = solved(project, JOURNEY + "PLAY = {'live': True}")
    assert (case.answer, case.positions[2]) == (4, "marsh")


def test_the_way_shown_is_the_same_whatever_order_sets_have(project):
    letters = """def start(n): return frozenset()
def moves(had, n): return [(Go(letter), had | {letter}) for letter in set("abcdefgh") - had]
def won(had, n): return len(had) == 4
"""
    project.write("solvers/a.py", DOUBLING + letters)
    project.write("en/a.md", puzzle())
    command = [*COCCO, "solve", "a", "100", "--content", project.content]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert (first[:1], first) == (b"4", second)


@pytest.mark.parametrize(
    ("more", "line", "code", "message"),
    [
        ("import yaml", 13, "live-import", "whose Python has no 'yaml'"),
        ("def unused():\n    from tkinter.ttk import Label", 14, "live-import", "'tkinter'"),
        ("def unused(): __import__('numpy')", 13, "live-import", "'numpy'"),
        ("def won(at, n): return False", 8, "solver", "limit of 1,000 positions; define answer"),
        ("def answer(n): return 100\n" + PLODDING, 13, "solver", "hints win at a cost of 99"),
        (
            "def answer(n): return 100\ndef trace(n): return map(Go, range(2, 101))",
            13,
            "solver",
            "win at a cost of 99",
        ),
        (NO_HINT, 13, "solver", "gives None, but the game can be won"),
        (NO_HINT + ANY, 13, "solver", "gives None, but the game can be won"),
        (NO_HINT + "def answer(n): return 8", 13, "solver", "gives None, but the game can be won"),
        ("Go.cost = 10", 8, "solver", "cost is not one of its fields"),
        ("import not_installed", 13, "live-import", "whose Python has no 'not_installed'"),
        ("PLAY['hint'] = lambda at, n: Go(0)", 13, "solver", "not legal in its position"),
        ("PLAY['hint'] = lambda at, n: [Go(2)]", 13, "solver", "return one move, or None"),
        (
            "import os\ndef start(n): return 1 + int.from_bytes(os.urandom(8))\nwon = max",
            14,
            "solver",
            "seed",
        ),
    ],
)
def test_faulty_live_rules_are_refused(project, monkeypatch, more, line, code, message):
    monkeypatch.setattr(live_ways, "MAX_POSITIONS", 1_000)
    run = built(project, DOUBLING + more)
    assert (run.status, run.codes) == (1, [code])
    assert f"a.py:{line}:" in run.err
    assert message in run.err


def test_a_random_start_is_refused_though_its_grid_hides_it(project):
    hidden = "import os\ndef start(n): return int.from_bytes(os.urandom(8))\nwon = max\n"
    run = built(project, DOUBLING + hidden + "PLAY['grid'] = lambda at, n: ['?']")
    assert (run.codes, "another game each time" in run.err) == (["solver"], True)


def test_a_helpers_import_is_refused_in_the_helper(project):
    project.write("solvers/_help.py", "\nimport yaml")
    run = built(project, DOUBLING + "import _help")
    assert (run.codes, "_help.py:2:" in run.err) == (["live-import"], True)


def test_of_a_package_only_the_modules_that_are_imported_are_published(project):
    modules = {"__init__": "", "a": "from . import b", "b": "from .c import C", "c": "C = 1"}
    for name, text in (modules | {"answers": ""}).items():
        project.write(f"solvers/_lib/{name}.py", text)
    assert built(project, DOUBLING + "from _lib import a").codes == []
    assert list(published(project)) == ["a.py", *(f"_lib/{name}.py" for name in modules)]


def test_an_answer_that_is_unknown_is_in_no_story_and_the_key_says_so(project, monkeypatch):
    monkeypatch.setattr(live_ways, "MAX_POSITIONS_TRIED", 1_000)
    assert built(project, DOUBLING + ANY + NEVER).codes == []
    project.run("print", "en", "--key", "--output", key := project.root / "key.html")
    assert key.read_text().count("no written solution") == 1
    project.write("en/a.md", puzzle("It is {{ answer(100) }}."))
    assert project.build().codes == ["placeholder"]


def test_imports_that_no_page_reaches_are_allowed(project):
    more = "def answer(n):\n    import yaml\n    return 8\n"
    more += "try: import numpy\nexcept ImportError: pass\n"
    more += "if __name__ == '__main__':\n    import tkinter\n"
    assert built(project, DOUBLING + more).codes == []


READS = "from pathlib import Path\nHERE = Path(__file__).parent\n"


def test_only_the_files_that_play_needs_are_published_and_they_stay_current(project):
    project.write("solvers/_help.py", READS + "FIRST = int((HERE / 'first.txt').read_text())")
    for name, text in {"first.txt": "1", "answer.txt": "8", "_unused.py": ""}.items():
        project.write(f"solvers/{name}", text)
    more = "from _help import *\ndef start(n): return FIRST\n"
    more += "def answer(n): return int((HERE / 'answer.txt').read_text())"
    assert built(project, DOUBLING + more).codes == []
    assert list(published(project)) == ["a.py", "_help.py", "first.txt"]
    project.write("solvers/first.txt", "2")
    assert project.build().codes == []
    cached = snapshot(project.site)
    assert published(project)["first.txt"] == "2"
    assert project.build("--no-cache").codes == []
    assert snapshot(project.site) == cached
    assert not [name for name, data in cached.items() if bytes(project.root) in data]


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [("../notes.txt", 1, "put it beside the solver"), ("big.txt", 5_000_000, "make it smaller")],
)
def test_a_file_that_cannot_be_published_is_refused(project, name, size, message):
    project.write("solvers/a.py", "")
    project.write(f"solvers/{name}", "x" * size)
    run = built(project, f"{DOUBLING}{READS}(HERE / '{name}').read_text()")
    assert (run.codes, "a.py:12:" in run.err, message in run.err) == (["live-file"], True, True)


def test_a_link_out_of_the_folder_and_a_path_of_this_machine_are_refused(project):
    levels = project.write("solvers/levels.txt", "")
    run = built(project, f"{DOUBLING}open({str(levels)!r}).close()")
    assert (run.codes, "a.py:13:" in run.err) == (["live-file"], True)
    levels.unlink()
    levels.symlink_to(project.write("../private.txt", ""))
    assert built(project, f"{DOUBLING}{READS}open(HERE / 'levels.txt')").codes == ["live-file"]


def test_no_solver_is_published_but_that_of_a_live_game_that_is_out(project):
    project.write("solvers/b.py", f"SECRET = 'zebra'{DOUBLING}")
    project.write("en/b.md", puzzle(draft="true"))
    project.write("solvers/c.py", "def answer(): return 3  # zebra")
    project.write("en/c.md", puzzle())
    assert built(project, DOUBLING).codes == []
    for other in "bc":
        run = built(project, f"{DOUBLING}import {other}")
        assert (run.codes, "a.py:13:" in run.err) == (["live-import"], True)
    assert [name for name, data in snapshot(project.site).items() if b"zebra" in data] == []


def test_a_game_that_is_live_no_more_loses_its_published_rules(project):
    finite = DOUBLING.replace("def moves(at, n):", "def moves(at, n):\n    if at > n: return")
    for is_live, files in [(True, ["live.js"]), (False, ["100.js"])]:
        assert built(project, finite.replace("True", str(is_live))).codes == []
        assert [path.name for path in (project.site / "assets/games/a").iterdir()] == files
