"""The released site of `tests/released` in a browser."""

import pytest
from playwright.sync_api import expect

from tests.released.release import ReleasedSite

SAVED_CODE = "const climb = () => 10946; // mine"
SAVED = f"""if (window === top) {{
    localStorage["cocco:code:stairs"] ??= "{SAVED_CODE}";
    localStorage["cocco:solved:riddle"] ??= "1";
}}"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return ReleasedSite(tmp_path_factory.mktemp("released")).upgraded().built().site.as_uri()


def test_the_answer_check_uses_the_figures_replay(visit, club):
    page = visit(f"{club}/it/stairs/index.html?n=20")
    for typed, verdict in [
        ("7", "Il gatto conta fino a 7."),
        ("89", "89 vale per altre scale."),
        ("10.946", "Fusa: sono proprio 10.946."),
    ]:
        page.fill("#try-guess", typed)
        page.keyboard.press("Enter")
        expect(page.locator("[data-replay]")).to_contain_text(verdict)
    expect(page.locator("[data-replay] li").last).to_have_text("20.000")


def test_the_stepper_draws_the_sites_figure(visit, club):
    page = visit(f"{club}/it/stairs/index.html#trace-3")
    expect(page.locator("#step-caption")).to_contain_text("Il gatto ha davanti 3 gradini.")
    page.click("[data-next]")
    page.click("[data-next]")
    expect(page.locator("#step-caption")).to_contain_text("Gradino 2: 2 modi, un numero pari.")
    expect(page.locator("[data-stage] text")).to_have_text(["4 4 2/4 even", "3"])
    expect(page.locator("[data-stage] rect")).to_have_count(2)
    expect(page.locator("[data-stage]")).to_have_css("outline-style", "dotted")


def test_a_released_solver_still_moves_the_figure_that_was_copied_for_it(visit, club):
    page = visit(f"{club}/en/tower-of-hanoi/index.html#trace-3", reduced_motion="reduce")
    disc = page.locator("[data-stage] text", has_text="1")
    expect(disc).to_be_visible()
    left = disc.bounding_box()["x"]
    page.click("[data-next]")
    expect(page.locator("#step-caption")).to_contain_text("Disc 1 goes from peg A to peg C.")
    assert disc.bounding_box()["x"] > left + 100


def test_saved_code_opens_runs_and_marks_the_index(visit, club):
    page = visit(f"{club}/en/stairs/index.html")
    page.evaluate(SAVED)  # as an init script on file://, it can make Chromium drop the storage
    page.reload()
    expect(page.locator(".cm-content")).to_have_text(SAVED_CODE)
    page.click("[data-run]")
    expect(page.locator("[data-verdict]")).to_contain_text("1 of 1")
    page.click("[data-all-cases]")
    expect(page.locator("[data-verdict]")).to_contain_text("1 of 3")
    page.get_by_role("link", name="All puzzles").click()
    expect(page.locator(".card:has(.solved) > a")).to_have_text(["The stairs", "A riddle"])
    page.fill("#search", "wooden")
    expect(page.locator(".card:visible > a")).to_have_text(["Our tower"])


def test_the_editor_starts_from_the_starter_and_keeps_what_is_typed(visit, club):
    page = visit(f"{club}/en/stairs/index.html")
    page.click("[data-edit]")
    expect(page.locator(".cm-content")).to_contain_text("function climb(stairs)")
    page.keyboard.insert_text("// typed\n")
    page.reload()
    expect(page.locator(".cm-content")).to_contain_text("// typed")
