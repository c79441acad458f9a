"""The board: by pointer, by keyboard, with the coach, and across reloads."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import download_work, is_solved, load_work, violations
from tests.browser.board import cell, coach, count, play, press, spot, tap
from tests.support import ROOT, puzzle

NOTE_SPOTS = """() => {
    const { figure } = CoccoStage, { spots } = figure;
    window.spotsByLabel = {};
    figure.spots = (move, moment) =>
        (spotsByLabel[CoccoCases.sayStep(move, "label")] = spots(move, moment).map(String));
}"""
# Those that the figure gave for the advised button's move, in order, and those that are lit.
SPOTS_ASKED_FOR = """() => [
    spotsByLabel[document.querySelector("[data-moves] .advised").textContent],
    [...document.querySelectorAll("#play [data-spot].advised")].map((spot) => spot.dataset.spot),
]"""


@pytest.mark.parametrize(
    ("slug", "tail", "moves", "total"),
    [
        ("tower-of-hanoi", "?n=3", 7, "Moves: 7"),
        ("frogs-and-toads", "?n=2", 8, "Moves: 8"),
        ("two-eggs", "?n=36", 8, "Drops: 8"),
        ("water-jugs", "", 6, "Moves: 6"),
        ("bridge-and-torch", "", 5, "Minutes: 17"),
        ("nim", "?a=1&b=1&c=1", 2, "Moves: 2"),
    ],
)
def test_tapping_where_the_coach_points_is_the_best_win(open_puzzle, slug, tail, moves, total):
    page = open_puzzle(slug, tail=tail, reduced_motion="reduce")
    assert not [address for address in page.requested if "/games/" in address]
    page.evaluate(NOTE_SPOTS)
    for _ in range(moves):
        before = count(page).text_content()
        press(page, "Nudge me")
        expect(coach(page)).to_contain_text("A best move")
        names, advised = page.evaluate(SPOTS_ASKED_FOR)
        assert sorted(advised) == sorted(names) != []
        tap(page, *names[: 1 if slug == "frogs-and-toads" else None])
        expect(count(page)).not_to_have_text(before)
    expect(count(page)).to_have_text(total)
    expect(coach(page)).to_have_class("coach pass")
    assert is_solved(page, slug) == (tail == "")
    assert violations(page) == []


def test_a_disc_is_dragged_and_a_wrong_move_gets_a_reason(open_puzzle):
    page = open_puzzle("tower-of-hanoi", tail="?n=2")
    tap(page, "B")
    expect(coach(page)).to_contain_text("no disc that can move")
    spot(page, "A").drag_to(spot(page, "C"))
    expect(coach(page)).to_have_text("Disc 1 goes from peg A to peg C.")
    tap(page, "A", "C")
    expect(coach(page)).to_contain_text("can't rest on a smaller one")
    tap(page, "C", "B", "A", "C", "B", "C")
    expect(coach(page)).to_contain_text("It can be done better")
    press(page, "Next case")
    expect(page.locator("#play-case")).to_have_value("3")
    expect(count(page)).to_have_text("Moves: 0")


def test_a_longer_win_solves_only_a_puzzle_that_asks_for_no_fewest(project, visit):
    rules = THIRDS.replace("(0, 4)", "(2,)").replace(
        "at + 1", "at + 1; yield Go(Fraction(1, 2)), n"
    )
    project.write("solvers/a.py", rules)
    project.write("solvers/b.py", rules + "def answer(n): return 'yes'")
    project.write("en/b.md", puzzle())
    project.prose("A story.")
    for slug, moves, expected in [("a", [0, 0], False), ("a", [1], True), ("b", [0, 0], True)]:
        page = visit((project.site / f"en/{slug}/index.html").as_uri())
        for made, move in enumerate(moves):
            expect(page.locator("[data-undo]")).to_have_attribute(
                "aria-disabled", f"{not made}".lower()
            )
            page.locator("[data-moves] button").nth(move).click()
        expect(coach(page)).to_contain_text("Solved" if expected else "You got there")
        assert is_solved(page, slug) == expected


def test_of_two_saved_games_the_newer_stands_and_the_other_is_kept(open_puzzle):
    page = open_puzzle("water-jugs")
    where = page.locator("[data-where]")
    press(page, "Fill A")
    expect(count(page)).to_have_text("Moves: 1")
    older = download_work(page)
    press(page, "Restart", "Fill B")
    expect(where).to_contain_text("A: 0. Litres in B: 5")
    newer, other = download_work(page), open_puzzle("water-jugs")
    for each, files in [(page, [older, older]), (other, [older, newer])]:
        for file in files:
            expect(load_work(each, file)).to_contain_text("Your work is loaded")
            each.reload()
        for litres in ("A: 0. Litres in B: 5", "A: 3. Litres in B: 0", "A: 0. Litres in B: 5"):
            expect(each.locator("[data-where]")).to_contain_text(litres)
            press(each, "My other game")


def test_a_game_from_before_a_rename_is_merged_too(project, visit):
    project.write("solvers/new.py", THIRDS.replace("(0, 4)", "(4,)"))
    project.write("en/new.md", puzzle(aliases="old"))
    project.build()
    page = visit((project.site / "en/new/index.html").as_uri())
    page.click("[data-moves] button")
    expect(count(page)).to_have_text("Cost: 1/3")
    game = json.loads(json.loads(download_work(page))["work"]["cocco:game:new:4"])
    longer = json.dumps({"moves": game["moves"] * 2, "made": 2})  # with no time, as released
    load_work(page, json.dumps({"format": 1, "work": {"cocco:game:old:4": longer}}).encode())
    expect(page.get_by_role("button", name="My other game")).to_be_visible()
    expect(count(page)).to_have_text("Cost: 1/3")
    press(page, "My other game")
    expect(count(page)).to_have_text("Cost: 2/3")


def test_a_phone_plays_by_touch(open_puzzle):
    phone = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
    page = open_puzzle("bridge-and-torch", "it", **phone)
    for name in (5, 2, "bridge"):
        spot(page, name).tap()
    expect(count(page)).to_have_text("Minuti: 5")


def test_a_walker_is_dragged_to_the_far_bank_or_told_why_not(open_puzzle):
    page = open_puzzle("bridge-and-torch", reduced_motion="reduce")
    stage = page.locator("[data-board-stage]")
    far_bank = {"x": stage.bounding_box()["width"] * 0.9, "y": stage.bounding_box()["height"] / 2}
    spot(page, 5).drag_to(coach(page))
    expect(coach(page)).to_contain_text("It can't go there")
    spot(page, 5).drag_to(stage, target_position=far_bank)
    expect(count(page)).to_have_text("Minutes: 5")


def test_a_tap_on_the_pad_where_a_frog_has_landed_is_no_mistake(open_puzzle):
    page = open_puzzle("frogs-and-toads", tail="?n=3")
    play(page, 3)
    said = coach(page).text_content()
    tap(page, 4)
    expect(coach(page)).to_have_text(said)
    tap(page, 4)
    expect(coach(page)).to_contain_text("They only go forward")


def test_the_eggs_win_names_the_floor(open_puzzle):
    page = open_puzzle("two-eggs", tail="?n=3")
    play(page, 1, 2, 3)
    expect(coach(page)).to_contain_text("The highest safe floor is")


def test_the_jugs_that_cannot_measure_four_litres_are_solved_by_saying_so(open_puzzle):
    page = open_puzzle("water-jugs", tail="?first=6&second=9&target=4")
    press(page, "It can't be done")
    expect(coach(page)).to_have_class("coach pass")
    assert not is_solved(page, "water-jugs")  # which only the story's case does


SMALLEST = """() => {
    const stage = document.querySelector("[data-board-stage]"), scale = stage.getScreenCTM().a;
    const sides = [...stage.querySelectorAll("[data-spot]")].flatMap((spot) => {
        const { width, height } = spot.getBoundingClientRect();
        return [width, height];
    });
    const labels = [...stage.querySelectorAll("text")].filter((text) => text.textContent);
    const sizes = labels.map((text) => scale * parseFloat(getComputedStyle(text).fontSize));
    return [Math.min(...sides), Math.min(...sizes)];
}"""


@pytest.mark.parametrize("slug", ["bridge-and-torch", "frogs-and-toads", "nim", "two-eggs"])
def test_targets_and_labels_are_large_enough_on_a_small_phone(open_puzzle, slug):
    page = open_puzzle(slug, viewport={"width": 320, "height": 640}, reduced_motion="reduce")
    page.wait_for_selector("#play [data-spot]")
    target, label = page.evaluate(SMALLEST)
    assert (target >= 24, label >= 12) == (True, True), (target, label)


def test_a_game_is_played_by_keyboard_and_outlives_the_page(open_puzzle):
    page = open_puzzle("water-jugs")
    page.get_by_role("button", name="Fill B").focus()
    page.keyboard.press("Enter")
    expect(count(page)).to_have_text("Moves: 1")
    page.keyboard.press("Enter")
    expect(page.locator("[data-where]")).to_have_text("Litres in A: 3. Litres in B: 2.")
    press(page, "Undo")
    page.reload()
    expect(count(page)).to_have_text("Moves: 1")
    page.click(".languages a[hreflang=it]")
    expect(count(page)).to_have_text("Mosse: 1")
    press(page, "Ripeti")
    expect(page.locator("[data-where]")).to_have_text("Litri in A: 3. Litri in B: 2.")
    page.go_back()
    expect(count(page)).to_have_text("Moves: 2")
    press(page, "Restart")
    expect(page.locator("[data-where]")).to_have_text("Litres in A: 0. Litres in B: 0.")


@pytest.mark.parametrize("saved", ["{", "7", '{"moves": [1, "x"], "made": 9}'])
def test_a_damaged_game_starts_afresh(open_puzzle, saved):
    script = f"localStorage.setItem('cocco:game:tower-of-hanoi:2', '{saved}')"
    page = open_puzzle("tower-of-hanoi", tail="?n=2", script=script)
    tap(page, "A", "B")
    expect(count(page)).to_have_text("Moves: 1")


def test_the_coach_says_how_far_back_a_dead_end_began(open_puzzle):
    page = open_puzzle("frogs-and-toads", tail="?n=3")
    for made, pad in enumerate((3, 2, 1), 1):
        tap(page, pad)
        expect(count(page)).to_have_text(f"Moves: {made}")
    expect(coach(page)).to_contain_text("No move is left")
    press(page, "Nudge me")
    expect(coach(page)).to_contain_text("Moves to undo: 2")
    page = open_puzzle("water-jugs", tail="?first=6&second=9&target=4")
    press(page, "Nudge me")
    expect(coach(page)).to_contain_text("not even from the start")


def test_the_opponent_punishes_a_slip(open_puzzle):
    page = open_puzzle("nim", tail="?a=1&b=2&c=3")
    press(page, "3 from C")
    expect(page.locator("[data-where]")).to_have_text("Matches in the heaps: 1, 1, 0")
    press(page, "1 from A")
    expect(coach(page)).to_contain_text("you lose")


THIRDS = """
from dataclasses import dataclass
from fractions import Fraction
CASES, PLAY = (0, 4), True
@dataclass(frozen=True)
class Go:
    cost: Fraction
def start(n): return 0
def moves(at, n): yield Go(Fraction(1, 3)), at + 1
def won(at, n): return at == n
"""


def test_a_case_may_start_won_and_costs_may_be_fractions(project, visit):
    project.write("solvers/a.py", THIRDS)
    project.prose("A story.")
    page = visit((project.site / "en/a/index.html").as_uri())
    expect(coach(page)).to_contain_text("Solved")
    press(page, "Next case")
    for cost in ("1/3", "2/3", "1", "4/3"):
        page.click("[data-moves] button")
        expect(count(page)).to_have_text(f"Cost: {cost}")
    expect(coach(page)).to_contain_text("can't be done better")


WALK = (ROOT / "docs" / "playable-puzzles.md").read_text()


def files_of_the_walk(start, end):
    part = WALK[WALK.index(start) : end and WALK.index(end)]
    return re.findall(r"(?ms)^`([\w/.]+)`:\n\n```\w+\n(.*?)^```$", part)


def test_the_docs_walk_gives_a_grid_and_then_a_live_game(project, visit):
    assert project.run("new", "pegs", "--play").status == 0
    for name, text in files_of_the_walk("## 1.", "## 2."):
        project.write(f"../{name}", text)
    assert project.build("--strict").status == 0
    page = visit((project.site / "en/pegs/index.html").as_uri())
    cell(page, "0,3").drag_to(cell(page, "0,1"))
    expect(cell(page, "0,1")).to_have_accessible_name("peg, row 1, column 2")
    assert project.run("solve", "pegs", "--json").json["answer"] == "10"  # eleven pegs, less one

    board, live = re.search(r"(?s)## 2\..*?```python\n(.*?)\n(.*?)```", WALK).groups()
    solver = (project.content / "solvers/pegs.py").read_text()
    project.write("solvers/pegs.py", re.sub("BOARD = .*", board, solver) + live)
    assert project.build("--strict").status == 0
    page.reload()
    expect(page.locator("[data-board] [data-kind=piece]")).to_have_count(32)


def test_the_docs_walk_gives_buttons_and_then_a_figure_to_tap(project, visit):
    *files, figure = files_of_the_walk("## 3.", None)
    for name, text in files:
        project.write(f"../{name}", text)
    assert project.build("--strict").status == 0
    page = visit((project.site / "en/river/index.html").as_uri())
    press(page, "Row the goat over")
    expect(page.locator("[data-where]")).to_have_text("Across the river: ferryman, goat")
    assert violations(page) == []

    project.write(f"../{figure[0]}", figure[1])
    assert project.build("--strict").status == 0
    page.reload()
    expect(count(page)).to_have_text("Moves: 1")
    for made, name in enumerate(["ferryman", "wolf", "goat", "cabbage", "ferryman", "goat"], 2):
        tap(page, name)
        expect(count(page)).to_have_text(f"Moves: {made}")
    expect(coach(page)).to_contain_text("can't be done better")
