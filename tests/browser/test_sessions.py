"""One set of tests for a game in progress, on a published graph and on live rules alike."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import download_work, is_solved, load_work
from tests.browser.board import cell, coach, count, expect_signs, play, press, tap
from tests.sharing import made_once
from tests.support import Project, entries, puzzle

# A frog hops one or two stones forward, towards stone n. The last stone is a trap.
FROG = """
from dataclasses import dataclass
CASES = (9, 4)
@dataclass(frozen=True)
class Hop:
    source: tuple
    to: tuple
@dataclass(frozen=True)
class Croak:
    times: int
def start(n): return 0
def moves(at, n):
    for to in range(at + 1, min(at + 3, 6)):
        yield Hop((0, at), (0, to)), to, *[Croak(to)] * (to == 2)
def won(at, n): return at == n
def hint(at, n): return Hop((0, at), (0, min(at + 2, n))) if at < n < 6 else None
def grid(at, n): return [["F" if stone == at else "" for stone in range(6)]]
"""
FIGURE = """{
  const { label, spot } = CoccoStage;
  const sign = (stone) => label("sign", 200, 30, `on ${stone}`);
  const stones = [0, 1, 2, 3, 4, 5].map((n) => spot(n, 60 * n, 0, 60, 60));
  CoccoStage.figure = {
    draw: ({ position: at }) => ({ height: 60, shapes: [sign(at), ...stones] }),
    spots: ({ to }) => [to[1]],
  };
}"""
MESSAGES = {"Hop.caption": "Over to %(to)s.", "Croak.caption": "It croaks %(times)s times."}


@pytest.fixture(scope="session")
def frogs(tmp_path_factory):
    def build(root):
        site, catalog = Project(root), ""
        for slug in ("graph", "live", "graph-figure", "live-figure"):
            options = f"'grid': grid, 'hint': hint, 'live': {slug.startswith('live')}"
            site.write(f"solvers/{slug.replace('-', '_')}.py", f"{FROG}PLAY = {{{options}}}")
            site.write(f"en/{slug}.md", puzzle(case=4))
            catalog += entries(slug, MESSAGES)
            if slug.endswith("figure"):
                site.write(f"figures/{slug}.js", FIGURE)
        site.write("en/messages.po", catalog)
        run = site.build("--strict")
        assert run.status == 0, run.err

    return Project(made_once(tmp_path_factory, "frogs", build)).site


@pytest.fixture(params=["graph", "live"])
def backend(request):
    return request.param


@pytest.fixture
def open_game(visit, frogs, backend):
    """Opens the game from a file, with no server."""
    return lambda kind="": visit((frogs / f"en/{backend}{kind}/index.html").as_uri())


def test_a_game_is_announced_undone_coached_and_won(open_game, backend):
    page = open_game()
    expect_signs(page, "F.....")
    play(page, "0,0 0,2")
    expect(coach(page)).to_have_text("Over to row 1, column 3. It croaks 2 times.")
    play(page, "0,2 0,3", "0,3 0,5")
    expect(coach(page)).to_contain_text("No move is left")
    press(page, "Nudge me")
    expect(coach(page)).to_contain_text("dead end")
    press(page, "Undo")
    expect(coach(page)).to_have_text("Move undone.")
    play(page, "0,3 0,4")
    expect(coach(page)).to_contain_text("It can be done better")
    assert not is_solved(page, backend)
    press(page, "Restart", "Redo")
    expect_signs(page, "..F...")
    press(page, "Nudge me")
    expect(page.locator("[data-cell].advised")).to_have_count(2)
    expect(cell(page, "0,4")).to_have_class("advised")
    play(page, "0,2 0,4")
    expect(coach(page)).to_contain_text("can't be done better")
    expect(page.locator("[data-redo]")).to_have_attribute("aria-disabled", "true")
    assert is_solved(page, backend)

    page.select_option("#play-case", "9")
    press(page, "It can't be done")
    expect(coach(page)).to_contain_text("Right: this case has no solution")
    page.reload()
    expect(coach(page)).to_contain_text("Right: this case has no solution")
    press(page, "Next case")
    expect_signs(page, "....F.")


def test_a_game_outlives_the_page_and_travels_in_a_file(open_game):
    page = open_game()
    press(page, "It can't be done")
    expect(coach(page)).to_contain_text("There is a solution")
    play(page, "0,0 0,1", "0,1 0,2", "0,2 0,3")
    press(page, "Undo")
    expect(count(page)).to_have_text("Moves: 2")
    page.reload()
    expect_signs(page, "..F...")
    expect(coach(page)).to_contain_text("It croaks 2 times.")

    elsewhere = open_game()
    expect(load_work(elsewhere, download_work(page))).to_contain_text("Your work is loaded")
    expect_signs(elsewhere, "..F...")
    second_tab = elsewhere.context.new_page()
    second_tab.goto(elsewhere.url)
    press(elsewhere, "Redo")
    expect_signs(second_tab, "...F..")


def test_a_sites_own_figure_takes_the_grids_place(open_game):
    page = open_game("-figure")
    play(page, 2)
    expect(page.locator("[data-board-stage]")).to_have_text("on 2")
    tap(page, 1)
    expect(coach(page)).to_contain_text("No move starts there")
    assert page.locator("[data-cell]").count() == 0
