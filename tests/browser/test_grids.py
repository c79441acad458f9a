"""A grid under a finger, a mouse and a keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import is_solved, scrolls_sideways, violations
from tests.browser.board import cell, coach, count, expect_signs, play, press, tap
from tests.sharing import made_once
from tests.solve.test_grids import WALK
from tests.support import Project, puzzle

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
# Nine by nine, with every look. One square takes either of two digits, and one is a switch.
SAMPLER = """
from dataclasses import dataclass
LOOKS = "dark wall target round plain black white good bad".split()
@dataclass(frozen=True)
class Write:
    at: tuple
    digit: int
@dataclass(frozen=True)
class Switch:
    at: tuple
def start(): return "", False
def moves(position):
    digit, light = position
    yield from ((Write((0, 0), n), (n, light)) for n in (1, 2))
    yield Switch((0, 2)), (digit, not light)
def won(position): return position == (2, True)
def grid(position):
    digit, light = position
    return [[digit, None, light], [("", look) for look in LOOKS], *[[(8, k) for k in LOOKS]] * 7]
PLAY = {"grid": grid, "goal": "any"}
"""


@pytest.fixture(scope="session")
def grids(tmp_path_factory):
    def build(root):
        site = Project(root)
        site.run("new", "knights", "--play")
        site.write("solvers/sampler.py", SAMPLER)
        site.write("en/sampler.md", puzzle())
        run = site.build("--strict")
        assert run.status == 0, run.err

    return Project(made_once(tmp_path_factory, "grids", build)).site


@pytest.fixture
def open_grid(visit, grids):
    return lambda slug, **options: visit((grids / f"en/{slug}/index.html").as_uri(), **options)


def marked(page, mark):
    return page.locator(f"[data-cell].{mark}").evaluate_all(
        "(all) => all.map((c) => c.dataset.cell)"
    )


def test_a_piece_shows_where_it_may_go_and_is_tapped_or_dragged_there(open_grid):
    page = open_grid("knights")
    tap(page, "2,0")
    assert (marked(page, "held"), marked(page, "open")) == (["2,0"], ["0,1", "1,2"])
    tap(page, "0,0")
    assert (marked(page, "held"), marked(page, "open")) == (["0,0"], ["1,2", "2,1"])
    tap(page, "1,1")
    expect(coach(page)).to_have_class("coach near")
    page.evaluate("""() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...how) {
            window.slid = this.closest("[data-cell]").dataset.cell;
            return animate.apply(this, how);
        };
    }""")
    play(page, "0,0 1,2")
    assert page.evaluate("window.slid") == "1,2"
    cell(page, "2,0").drag_to(cell(page, "0,1"))
    expect_signs(page, ".♘♘..♘..♘")


def test_the_keyboard_moves_over_a_labelled_grid(open_grid):
    page = open_grid("knights")
    expect(page.get_by_role("grid", name="Board").get_by_role("gridcell")).to_have_count(9)
    page.locator("#play [data-undo]").focus()
    for key in ("Shift+Tab", "Enter", "Escape"):
        page.keyboard.press(key)
    assert marked(page, "held") == []
    for key in ("Space", "ArrowDown", "End"):
        page.keyboard.press(key)
    expect(cell(page, "1,2")).to_have_accessible_description("can go here")
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_have_accessible_name("knight, black, row 2, column 3")
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_text("Undo")


def test_shift_and_an_arrow_move_a_piece_that_way(project, visit):
    project.write("solvers/a.py", WALK)
    project.prose("A story.")
    page = visit((project.site / "en/a/index.html").as_uri())
    expect(coach(page)).to_contain_text("Drag a piece")
    cell(page, "0,0").focus()
    for key, signs in ("Down", "x.."), ("Right", ".x."), ("Left", ".x."), ("Right", "..x"):
        page.keyboard.press(f"Shift+Arrow{key}")
        expect_signs(page, signs)


def test_a_cells_moves_float_beside_it_and_a_key_chooses_or_closes(open_grid):
    page = open_grid("sampler", **PHONE)
    choices = page.locator("[data-moves] button")
    cell(page, "0,0").scroll_into_view_if_needed()
    before = cell(page, "0,0").bounding_box()
    page.evaluate("addEventListener('click', () => (window.wasClicked = true))")
    cell(page, "0,0").tap()
    expect(choices).to_have_text(["Write: digit 1", "Write: digit 2"])
    expect(choices.last).to_be_in_viewport(ratio=1)
    assert cell(page, "0,0").bounding_box() == before
    assert abs(choices.first.bounding_box()["y"] - before["y"]) < 100
    page.keyboard.press("Escape")
    expect(choices).to_have_count(0)
    assert page.evaluate("window.wasClicked") is None  # it would fall on whatever is there by then
    cell(page, "0,0").press("Enter")
    page.keyboard.press("2")
    expect(page.locator(":focus")).to_have_text("2")


def test_a_cell_with_several_moves_offers_them_and_any_win_solves(open_grid):
    page = open_grid("sampler")
    assert page.locator("[data-moves] button").count() == 0
    for digit in (0, 1):
        tap(page, "0,0")
        page.locator("[data-moves] button").nth(digit).click()
        expect(cell(page, "0,0")).to_have_text(str(digit + 1))
    cell(page, "0,0").focus()
    page.keyboard.press("ArrowRight")  # over the gap
    page.keyboard.press("Enter")
    expect(coach(page)).to_contain_text("Solved. Well done!")
    assert is_solved(page, "sampler")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_nine_by_nine_fits_a_phone_with_every_look_legible(open_grid, scheme):
    page = open_grid("sampler", viewport=PHONE["viewport"], color_scheme=scheme)
    corner = cell(page, "8,8").bounding_box()
    assert corner["x"] + corner["width"] <= 320
    assert min(corner["width"], corner["height"]) >= 24
    assert not scrolls_sideways(page)
    assert violations(page) == []


COLOURS = """(grid) => [...grid.querySelectorAll("span, b")].flatMap((part) => {
    const { color, backgroundColor } = getComputedStyle(part);
    return part.matches("b") ? [color, backgroundColor] : [backgroundColor];
})"""


def test_on_paper_every_look_is_in_shades_of_grey(open_grid):
    page = open_grid("sampler", color_scheme="dark")
    page.emulate_media(media="print")
    expect(page.locator(".start-picture")).to_be_visible()
    for colour in set(page.locator(".start-picture").evaluate(COLOURS)):
        channels = [int(part) for part in re.findall(r"\d+", colour)[:3]]
        assert max(channels) - min(channels) < 10, colour


def test_a_double_click_makes_one_move_and_two_clicks_make_two(open_grid):
    page = open_grid("sampler")
    cell(page, "0,2").dblclick()
    press(page, "Nudge me")  # which is answered after any move
    expect(coach(page)).to_contain_text("move from here")
    expect(count(page)).to_have_text("Moves: 1")
    play(page, "0,2", "0,2")


@pytest.mark.parametrize(("pause", "moves"), [(0.1, 1), (0.5, 2)])
def test_a_quick_double_tap_makes_one_move(open_grid, pause, moves):
    page = open_grid("sampler", **PHONE)
    play(page, "0,2")  # so that the graph has loaded
    cell(page, "0,2").scroll_into_view_if_needed()
    box, screen = cell(page, "0,2").bounding_box(), page.context.new_cdp_session(page)
    first = page.evaluate("Date.now() / 1000") + 1
    for made, time in enumerate((first, first + pause)):
        for kind, points in ("Start", [{"x": box["x"] + 9, "y": box["y"] + 9}]), ("End", []):
            touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": time}
            screen.send("Input.dispatchTouchEvent", touch)
        if not made:
            expect(count(page)).to_have_text("Moves: 2")
    press(page, "Nudge me")
    expect(coach(page)).to_contain_text("move from here")
    expect(count(page)).to_have_text(f"Moves: {1 + moves}")
