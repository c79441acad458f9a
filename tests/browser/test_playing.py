"""The board: by pointer, by keyboard, with the coach, and across reloads."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import download_work, is_solved, load_work, violations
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


def spot(page, name):
    return page.locator(f"#play [data-spot='{name}']")


def tap(page, *names):
    for name in names:
        spot(page, name).click()


def press(page, *labels):
    for label in labels:
        page.locator("#play").get_by_role("button", name=label, exact=True).click()


def coach(page):
    return page.locator("#play [data-status]")


def count(page):
    return page.locator("#play [data-count]")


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


def test_the_docs_walk_gives_buttons_and_then_a_figure_to_tap(project, visit):
    walk = (ROOT / "docs" / "playable-puzzles.md").read_text()
    *files, figure = re.findall(r"(?ms)^`([\w/.]+)`:\n\n```\w+\n(.*?)^```$", walk)
    assert project.run("new", "river", "--play").status == 0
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
