"""The reader's place on a page: after Back, in another language, on paper and on a projector."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import play


def test_back_returns_to_the_step_of_a_case_that_was_chosen(open_puzzle):
    page = open_puzzle("tower-of-hanoi", tail="#traces")
    page.select_option("#trace-case", "2")
    page.click("[data-next]", click_count=2)
    expect(page.locator(".caption")).to_contain_text("Step 2 of 3")
    page.goto(page.url.partition("?")[0] + "?n=5#traces")
    page.click("[data-next]")
    page.go_back()
    expect(page.locator(".caption")).to_contain_text("Step 2 of 3")


def test_another_language_opens_at_the_part_that_was_in_use(open_puzzle):
    page = open_puzzle("tower-of-hanoi", viewport={"width": 375, "height": 600})
    page.click("#explanation summary")
    page.click(".languages a[hreflang=it]")
    expect(page.locator("html")).to_have_attribute("lang", "it")
    expect(page.locator("#explanation summary")).to_be_in_viewport()
    expect(page.locator("h1")).not_to_be_in_viewport()


def test_the_printed_solution_is_the_storys(open_puzzle):
    script = "print = () => (window.isPrinting = true)"
    page = open_puzzle("lights-out", tail="?n=3", script=script)
    page.click("[data-print-as=solution]")
    page.wait_for_function("() => window.isPrinting")
    expect(page.locator(".trace:visible")).to_have_id("trace-5")
    expect(page.locator(".trace:visible [data-step]")).to_have_count(15)
    page.keyboard.press("Shift")  # which tells the page that printing is over
    expect(page.locator(".trace:not([hidden])")).to_have_id("trace-3")


@pytest.mark.parametrize("slug", ["tower-of-hanoi", "lights-out", "birthday-problem"])
def test_full_screen_shows_the_story_and_one_panel_large(open_puzzle, slug):
    page = open_puzzle(slug, viewport={"width": 1920, "height": 1080})
    picture = page.locator("#play .cells, #play .stage, #try input").first
    usual = picture.bounding_box()["height"]
    page.get_by_role("button", name="Full screen").first.click()
    page.wait_for_function(
        "([shown, usual]) => shown.getBoundingClientRect().height > 1.3 * usual",
        arg=[picture.element_handle(), usual],
    )
    for part in (picture, page.locator("#description")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#explanation")).to_be_hidden()
    if slug == "tower-of-hanoi":
        play(page, "A C")
    page.keyboard.press("Escape")
    expect(page.locator("#explanation")).to_be_visible()
