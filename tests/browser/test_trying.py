"""The answer check and the stepper."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import guess
from tests.browser.test_reading import SLUGS
from tests.support import COCONUTS, SOLVER

EVERY_STEP = """() => [...document.querySelectorAll("#trace-case option")].flatMap((option) => {
    option.selected = true;
    option.parentElement.onchange();
    return Array.from({ length: document.querySelector("[data-position]").max }, () => {
        document.querySelector("[data-next]").click();
        return [".caption", ".stage"].map((part) => document.querySelector(part).innerHTML);
    });
})"""


def test_a_pile_is_played_out(open_puzzle):
    page = open_puzzle(COCONUTS)
    for text in ("3121", "3.121", "3,121", " 3 121 ", "3\u202f121"):
        expect(guess(page, text)).to_contain_text("Yes! 3,121 is the smallest")
        expect(guess(page, text + "x")).to_contain_text("Type a whole number")
    for text in ("", "31.21", "-3121", "1e3", "1.000,000"):
        expect(guess(page, text)).to_contain_text("Type a whole number")
    expect(guess(page, "18746")).to_contain_text("works, but it is not the smallest")
    # 46 leaves 36, then 28.
    expect(guess(page, "46")).to_contain_text("The third sailor finds 3 left over, not 1")
    expect(guess(page, str(3121 + 5**6 * 10**30))).to_contain_text("works, but")
    page.select_option("#try-case", "2")
    expect(guess(page, "3")).to_contain_text("too few")
    assert not page.locator("details[open]").count()


def test_the_night_is_stepped_through_by_keyboard(open_puzzle):
    page = open_puzzle(COCONUTS, "it", "#traces")
    caption = page.locator(".caption[role=status]")
    page.focus("[data-next]")
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    expect(caption).to_contain_text("Il marinaio 2 trova 2.496 noci")
    expect(page.locator("tr[aria-current] td").first).to_have_text("2.496")
    expect(page.locator(".stage")).to_contain_text("2.496 = 5 × 499 + 1")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(caption).to_contain_text("Il marinaio 1 trova 3.121 noci")
    page.click("[data-play]")
    expect(caption).to_contain_text("Il marinaio 3")
    page.select_option("#trace-case", "12")
    expect(caption).to_contain_text("98.077.104.930.805")
    expect(page.locator("[data-play]")).to_have_text("Avvia")
    assert "?n=12" in page.url


@pytest.mark.parametrize("code", ["it", "en"])
@pytest.mark.parametrize("slug", SLUGS)
def test_every_step_of_every_case_is_drawn_and_captioned(open_puzzle, slug, code):
    page = open_puzzle(slug, code, "#traces", reduced_motion="reduce")
    shown = page.evaluate(EVERY_STEP)
    assert len(shown) == page.locator("tr[data-step]").count()
    for caption, drawing in shown:
        assert drawing
        assert not [sign for sign in ("%(", " · ", "NaN", "undefined") if sign in caption + drawing]


@pytest.mark.parametrize(("motion", "duration"), [("no-preference", "0.55s"), ("reduce", "0s")])
def test_reduced_motion_is_respected(open_puzzle, motion, duration):
    page = open_puzzle("tower-of-hanoi", tail="#traces", reduced_motion=motion)
    style = "(shape) => getComputedStyle(shape).transitionDuration"
    assert page.locator(".stage rect").first.evaluate(style).startswith(duration)


def test_a_solver_alone_gets_the_check_and_the_stepper(visit, project):
    project.write("solvers/a.py", SOLVER)
    project.prose("A story.")
    page = visit((project.site / "en/a/index.html").as_uri() + "#trace-5000")
    expect(guess(page, "9999")).to_contain_text("Not 9,999")
    expect(guess(page, "10 000")).to_contain_text("10,000 is right")
    page.click("[data-next]")
    expect(page.locator(".caption")).to_have_text("Step 1 of 2 So far: 5,000")
