"""A reader answers the questions that a puzzle's file asks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    download_work,
    is_solved,
    load_work,
    open_folds,
    scrolls_sideways,
    violations,
)
from tests.browser.test_printing import sheets
from tests.browser.test_reading import PHONE
from tests.support import fence, plain_puzzle

ANT, KNIGHTS, MONEY = "ant-and-honey", "knights-and-knaves", "send-more-money"


def part(page, letter):
    return page.locator(f"form[data-answer={letter}]")


def answer(page, letter, text):
    part(page, letter).locator("input").fill(text)
    page.keyboard.press("Enter")
    return part(page, letter).locator(".verdict")


def typed(page):
    return page.locator("form input").evaluate_all("(boxes) => boxes.map((box) => box.value)")


def assert_is_accessible(page):
    open_folds(page)
    assert (scrolls_sideways(page), violations(page)) == (False, [])
    page.emulate_media(color_scheme="dark")
    assert violations(page, "color-contrast") == []


def test_each_part_has_its_verdict_and_all_together_solve_the_puzzle(visit, our_site):
    page = visit((our_site.site / f"en/{ANT}/index.html").as_uri(), viewport=PHONE)
    assert not [address for address in page.requested if "judge" in address]
    part(page, "b").locator("input").fill("sqrt(1000/2)")
    expect(part(page, "b").locator(".reading msqrt mfrac")).to_have_text("1,0002")
    expect(page.locator(".verdict")).to_have_count(0)
    expect(answer(page, "a", "6")).to_have_class("verdict pass")
    expect(answer(page, "b", "22")).to_contain_text("at least three significant digits")
    expect(answer(page, "c", "60")).to_have_class("verdict fail")
    expect(page.locator("[data-progress]")).to_have_text("Right so far: 1 of 3.")
    assert_is_accessible(page)
    expect(answer(page, "b", "sqrt(500) cm")).to_have_class("verdict pass")
    expect(answer(page, "c", "42.4 m")).to_contain_text("give your answer in cm")
    assert not is_solved(page, ANT)
    expect(answer(page, "c", "42.4")).to_have_class("verdict pass")
    expect(page.locator("[data-progress]")).to_contain_text("Solved")
    page.get_by_role("link", name="All puzzles").click()
    expect(page.locator(".card", has_text="The ant")).to_contain_text("Solved")


def test_typing_survives_a_reload_back_another_language_and_a_file(open_puzzle):
    page = open_puzzle(ANT)
    expect(answer(page, "a", "6")).to_have_class("verdict pass")
    part(page, "b").locator("input").fill("<b>10√")

    def assert_is_kept():
        expect(part(page, "a").locator(".verdict")).to_have_class("verdict pass")
        assert typed(page) == ["6", "<b>10√", ""]

    for step in (page.reload, page.get_by_role("link", name="Italiano").click, page.go_back):
        step()
        assert_is_kept()
    work = download_work(page)
    page.evaluate("localStorage.clear()")
    page.reload()
    assert typed(page) == ["", "", ""]
    expect(load_work(page, work)).to_contain_text("loaded")
    assert_is_kept()

    part(page, "b").locator("input").fill("newer")
    load_work(page, work)
    page.get_by_role("button", name="My other answer").click()
    assert_is_kept()


def test_a_second_tab_follows_the_first(open_puzzle):
    page = open_puzzle(ANT)
    other = page.context.new_page()
    other.goto(page.url)
    answer(other, "a", "6")
    expect(part(page, "a").locator(".verdict")).to_have_class("verdict pass")
    part(page, "b").locator("input").fill("7")
    expect(part(other, "b").locator("input")).to_have_value("7")
    assert typed(other) == ["6", "7", ""]


def test_a_pass_lapses_when_the_author_changes_the_answer(visit, project):
    project.write("en/a.md", plain_puzzle(answer=24))
    project.build()
    page = visit((project.site / "en/a/index.html").as_uri())
    expect(answer(page, "a", "24")).to_have_class("verdict pass")
    project.edit("en/a.md", "24", "25")
    project.build()
    page.reload()
    expect(page.locator("form input")).to_have_value("24")
    expect(page.locator(".verdict")).to_have_count(0)


def test_feedback_shows_after_a_try_and_several_ticks_must_all_be_picked(open_puzzle):
    page = open_puzzle(KNIGHTS, "it", viewport=PHONE)

    def tried(letter, *labels):
        for label in labels:
            part(page, letter).get_by_label(label).click()
        part(page, letter).get_by_role("button").click()
        return part(page, letter).locator(".verdict")

    expect(tried("a")).to_have_class("verdict near")
    part(page, "a").get_by_label("Un cavaliere").click()
    expect(page.locator("form .feedback:visible")).to_have_count(0)
    expect(tried("a")).to_have_class("verdict fail")
    expect(page.locator("form .feedback:visible")).to_contain_text("Allora Bruno")
    expect(tried("b", "Ada")).to_have_class("verdict fail")
    expect(tried("b", "Bruno", "Dario")).to_have_class("verdict fail")
    expect(tried("b", "Bruno")).to_have_class("verdict pass")
    assert_is_accessible(page)


def test_a_grid_is_filled_by_keys_and_shows_its_mistakes_only_when_asked(open_puzzle):
    page = open_puzzle(MONEY, viewport=PHONE)
    verdict, wrong = page.locator(".verdict"), page.locator("[aria-invalid=true]")
    expect(page.locator("form input[inputmode=numeric]")).to_have_count(13)
    page.locator("form input").first.click()
    for key in "9→5→6→7↓5←8←0←1←↓0←1→→6→5":
        page.keyboard.press({"→": "ArrowRight", "←": "ArrowLeft", "↓": "ArrowDown"}.get(key, key))
    page.keyboard.press("Enter")
    expect(verdict).to_have_text("Some cells are still empty.")
    for key in ("ArrowRight", "3", "Enter"):
        page.keyboard.press(key)
    expect(verdict).to_have_class("verdict fail")
    expect(wrong).to_have_count(0)
    page.get_by_role("button", name="Show my mistakes").click()
    expect(wrong).to_have_attribute("aria-label", "Row 3, column 5")
    assert_is_accessible(page)
    wrong.fill("2")
    page.keyboard.press("Enter")
    expect(verdict).to_have_class("verdict pass")
    assert is_solved(page, MONEY)


def test_a_sudoku_fits_a_phone(visit, project):
    rows = "\n".join(["[1] 2 3 | 4 5 6 | 7 8 [9]"] * 9)
    project.write("en/a.md", plain_puzzle(f"Fill.\n\n# --answer--\n\n{fence('grid', rows)}"))
    project.build()
    page = visit((project.site / "en/a/index.html").as_uri(), viewport=PHONE)
    assert page.locator("form .grid-frame").evaluate("(f) => f.scrollWidth - f.clientWidth") == 0


def test_without_javascript_the_questions_and_their_answers_can_be_read(open_puzzle):
    page = open_puzzle(ANT, java_script_enabled=False)
    expect(page.locator(".asked:visible")).to_have_count(3)
    expect(page.locator("input:visible, button:visible")).to_have_count(0)
    page.click("#answer summary")
    expect(page.get_by_text("≈ 22.361")).to_be_visible()


@pytest.mark.parametrize(("slug", "secret"), [(ANT, "22.361"), (MONEY, "9567")])
def test_a_worksheet_has_nothing_typed_and_the_solution_has_the_answer(open_puzzle, slug, secret):
    page = open_puzzle(slug, script="print = () => (window.printed = (window.printed ?? 0) + 1)")
    page.locator("form input").first.fill("7777")
    for count, (kind, wanted) in enumerate((("sheet", []), ("solution", [secret])), 1):
        page.click(f"[data-print-as={kind}]")
        page.wait_for_function("(count) => window.printed === count", arg=count)
        assert re.findall(f"7777|{secret}", "".join(sheets(page, "A4")))[:1] == wanted
        page.wait_for_function("() => !document.documentElement.dataset.print")
