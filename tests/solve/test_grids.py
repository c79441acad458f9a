"""What the build makes of a solver's grid: the board, the steps, the card and the worksheet."""

import re

import pytest

from tests.support import ROOT, entries, puzzle, soup, words

WALK = """
from dataclasses import dataclass
@dataclass(frozen=True)
class Slide:
    source: tuple
    to: tuple
def start(): return 0
def moves(at):
    yield Slide((0, at), (0, at + 1)), at + 1
def won(at): return at == 2
def grid(at):
    return [["x" if column == at else "" for column in range(3)]]
PLAY = {
    "grid": grid,
}
"""
ROW = """[["x" if column == at else "" for column in range(3)]]"""


def built(project, solver=WALK, messages=None):
    project.write("solvers/a.py", solver)
    project.write("en/a.md", puzzle())
    project.write("en/messages.po", entries("a", messages or {}))
    return project.build()


def signs(grid):
    return "".join(cell.text or "." for cell in grid.select("span"))


def test_the_manuals_first_game_builds_and_is_solved(project):
    solver = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/games.md").read_text())[1]
    assert built(project, solver).codes == []
    # A press covers three lamps at most, and these counts reach that bound.
    assert [project.run("solve", "a", n).out.split()[0] for n in ("4", "7", "10")] == list("234")


def test_a_grid_is_drawn_in_every_place_without_a_script(project):
    assert built(project).codes == []
    page = project.page("en/a")
    assert signs(page.select_one("#play .cells")) == "x.."
    assert [signs(grid) for grid in page.select(".trace .cells")] == [".x.", "..x"]
    assert "row 1, column 2" in words(page.select_one(".trace"))
    assert signs(project.page("en").select_one(".card .cells")) == "x.."
    project.run("print", "en", "--output", pack := project.root / "pack.html")
    assert [signs(grid) for grid in soup(pack).select(".cells")] == ["x.."]


def test_every_kind_of_cell_is_read_and_text_stays_text(project):
    rows = """[[None, "", " ", True, False], [0, "<i>&", (7, "round dark")], "ab"]"""
    assert built(project, WALK.replace(ROW, rows)).codes == []
    cells = project.page("en/a").select("#play .cells span")
    assert [cell["data-kind"] for cell in cells] == [
        *("gap", "empty", "empty", "lit", "unlit"),
        *("piece", "piece", "piece", "gap", "gap"),
        *("piece", "piece", "gap", "gap", "gap"),
    ]
    assert [cell.text for cell in cells if cell.text] == ["0", "<i>&", "7", "a", "b"]
    assert cells[7]["data-look"] == "round dark"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        (ROW, "None", 11, "gives None in place of a list of rows"),
        (ROW, "'ab\\ncd'", 11, "as splitlines() does"),
        (ROW, "[1, 2, 3]", 11, "in place of a list of cells"),
        (ROW, "[[]]", 11, "gives no cell"),
        (ROW, "[[(1, 2, 3)]]", 11, "gives the cell (1, 2, 3)"),
        (ROW, "[[(1, 'a\\\"b')]]", 11, "gives the cell"),
        (ROW, "[['x' * 21]]", 11, "more than 20 characters"),
        (ROW, "iter(lambda: 'xx', 0)", 11, "limit of 40 rows"),
        (ROW, "[[1 / (2 - at)] * 3]", 12, "ZeroDivisionError"),
        ("(0, at + 1))", "(1, at + 1))", 8, "from (0, 0) to (0, 2)"),
        ("(0, at + 1))", "at + 1)", 8, "whose 'to' is 1, which is no cell"),
        ("def grid(at)", "def grid()", 11, "define grid(position)"),
        ('"grid": grid', '"gird": grid', 14, "did you mean 'grid'?"),
        ('"grid": grid', '"grid": "grid"', 14, "with no quotation marks"),
        ('"grid": grid', '"goal": "all"', 14, '"best" or "any"'),
        ('"grid": grid', '"live": "yes"', 14, "True or False"),
        ('"grid": grid', '"cases": [3]', 13, "some of CASES"),
        ("at == 2\ndef grid(at):", "False\ndef grid(at):", 8, '"live"'),
    ],
)
def test_a_faulty_game_is_refused_at_its_line(project, old, new, line, message):
    run = built(project, WALK.replace(old, new))
    assert (run.status, run.codes) == (1, ["solver"])
    assert f"a.py:{line}:" in run.err
    assert message in run.err


def test_a_move_from_its_at_is_told_with_both_its_cells(project):
    assert built(project, WALK.replace("source", "at")).codes == []
    told = words(project.page("en/a").select_one(".trace p"))
    assert told == "1 From row 1, column 1 to row 1, column 2."


def test_a_look_that_nothing_draws_gets_a_warning(project):
    run = built(project, WALK.replace('"x" if', '("x", "rund") if'))
    assert (run.codes, "a.py:11:" in run.err) == (["unknown-look"], True)
    assert "did you mean 'round'?" in run.err
    project.write("figures/a.css", '.cells span[data-look~="rund"] { --piece: red; }')
    assert project.build().codes == []


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("Slid.caption", "Slide"),
        ("slide.label", "Slide"),
        ("Slide.captoin", "Slide.caption"),
        ("play.gaol", "play.goal"),
        ("positon", "position"),
    ],
)
def test_a_misspelt_key_gets_a_warning_at_its_line(project, key, meant):
    run = built(project, messages={"Slide.label": "To %(to)s", "cell.x": "walker", key: "Hi."})
    assert (run.codes, f"did you mean '{meant}'?" in run.err) == (["message-key"], True)
    assert re.search(r"messages.po:(9|10): ", run.err)


@pytest.mark.parametrize(("goal", "is_asked"), [("best", True), ("any", False)])
def test_only_a_best_game_asks_for_a_count(project, goal, is_asked):
    assert built(project, f"{WALK}PLAY['goal'] = '{goal}'").codes == []
    page = project.page("en/a")
    assert [bool(page.select(part)) for part in ("[data-answer]", "#answers")] == [is_asked] * 2
