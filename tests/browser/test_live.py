"""What only a live game has: Python that takes time to load, and rules that may fail."""

import json

from playwright.sync_api import expect

from tests.browser.actions import is_solved, load_work
from tests.browser.board import cell, coach, count, expect_signs, play, press, tap
from tests.support import puzzle


def python_files(page):
    return [address for address in page.requested if "python" in address or "/games/" in address]


def test_python_waits_for_the_first_touch_which_is_not_lost(open_puzzle):
    page = open_puzzle("eight-queens", tail="?n=4")
    expect(page.locator("[data-cell]")).to_have_count(16)
    page.wait_for_load_state("networkidle")
    assert python_files(page) == []
    page.route("**/vendor/python.js*", lambda _: None)  # held back
    tap(page, "0,1", "1,3")
    expect(page.get_by_role("progressbar", name="Loading the rules…")).to_be_visible()
    expect(page.locator("[data-cell].waiting")).to_have_count(2)
    page.unroute_all()
    expect_signs(page, ".♛.....♛........")
    expect(page.get_by_role("progressbar")).to_have_count(0)

    page.select_option("#play-case", "8")
    play(page, "0,0", "1,1")
    expect(cell(page, "1,1")).to_have_accessible_name("queen, under attack, row 2, column 2")
    play(page, "1,1", "1,4", "2,7", "3,5", "4,2", "5,6", "6,1", "7,3")
    expect(coach(page)).to_contain_text("8 queens, and all at peace")
    assert is_solved(page, "eight-queens")

    page.requested.clear()
    page.reload()
    expect(coach(page)).to_contain_text("8 queens, and all at peace")
    assert python_files(page) == []


def test_a_move_that_waits_for_python_overwrites_no_newer_game(open_puzzle):
    page = open_puzzle("lights-out", tail="?n=3")
    page.route("**/vendor/python.js*", lambda _: None)
    tap(page, "0,0")
    presses = [{"kind": "Press", "fields": {"at": [n, n]}} for n in "12"]
    game = json.dumps({"moves": [json.dumps(press) for press in presses], "made": 2})
    file = json.dumps({"format": 1, "work": {"cocco:game:lights-out:3": game}})
    page.select_option("#play-case", "4")
    expect(load_work(page, file.encode())).to_contain_text("Your work is loaded")
    tap(page, "0,0", "3,3")
    for case in "54":
        page.select_option("#play-case", case)
    page.unroute_all()
    expect(count(page)).to_have_text("Presses: 2")
    page.select_option("#play-case", "3")
    expect(count(page)).to_have_text("Presses: 2")
    expect(cell(page, "0,0")).to_have_attribute("data-kind", "lit")


# The build follows the trace, and so never meets the faults.
MINEFIELD = """
from dataclasses import dataclass
@dataclass(frozen=True)
class Step:
    at: tuple
def start(): return 0
def moves(at):
    if at == 3: raise ValueError("a secret of the author's")
    while at == 4: pass
    return [(Step((0, to)), to) for to in range(6) if to != at]
def won(at): return at == 5
def grid(at): return [["x" if to == at else "" for to in range(6)]]
def answer(): return 1
def trace(): return [Step((0, 5))]
def hint(at):
    while at: pass
    return Step((0, 5))
PLAY = {"live": True, "grid": grid}
"""


def opened(project, visit, solver):
    project.write("solvers/a.py", solver)
    project.write("en/a.md", puzzle())
    assert project.build().codes == []
    return visit((project.site / "en/a/index.html").as_uri(), own_profile=True)


def test_rules_that_raise_or_never_return_lose_nothing(project, visit):
    page = opened(project, visit, MINEFIELD)
    assert page.get_by_role("button", name="Nudge me").count() == 0
    play(page, "0,1")
    tap(page, "0,3")
    expect(coach(page)).to_have_text(
        "The puzzle's rules went wrong there. Your game is kept: try another move."
    )
    tap(page, "0,4")
    expect(coach(page)).to_contain_text("took too long")
    expect_signs(page, ".x....")
    play(page, "0,2")
    expect(count(page)).to_have_text("Moves: 2")


def test_a_hint_that_never_comes_leaves_the_board_usable(project, visit):
    page = opened(project, visit, MINEFIELD + "PLAY['hint'] = hint")
    play(page, "0,1")
    press(page, "Nudge me")
    expect(coach(page)).to_contain_text("You can play on")
    play(page, "0,2", "0,5")
    expect(coach(page)).to_contain_text("You got there")


def test_rules_that_start_elsewhere_in_the_browser_are_not_played(project, visit):
    elsewhere = "import sys\ndef start(): return 2 * (sys.platform == 'emscripten')"
    page = opened(project, visit, MINEFIELD + elsewhere)
    tap(page, "0,5")
    expect(coach(page)).to_contain_text("rules went wrong")
    assert not is_solved(page, "a")
