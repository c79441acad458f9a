"""The editor and the sandbox."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import run_code, write_code
from tests.browser.test_reading import FORMULA
from tests.support import CHALLENGE, COCONUTS, puzzle

BLOCKED_STORAGE = """if (window === top) Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); } });"""


def test_a_failed_hint_shows_both_values_and_the_log_is_capped(visit, project):
    plain_assert = CHALLENGE.replace(
        "assert.strictEqual(double(2), 4)", "assert((double(2)) === 4)"
    )
    project.write("en/a.md", puzzle(rest=plain_assert))
    project.build()
    page = visit((project.site / "en/a/index.html").as_uri())
    code = "for (let i = 0; i < 1e5; i++) console.log('<b>', {i}); const double = () => '4';"
    expect(run_code(page, code)).to_have_text("Tests passed: 0 of 1.")
    expect(page.locator(".results dd")).to_have_text(["4", "'4'"])
    lines = page.locator(".console pre").inner_text().splitlines()
    assert (lines[0], lines[-1], len(lines)) == ("<b> { i: 0 }", "…", 101)


def test_mistakes_get_messages_that_make_sense(open_puzzle):
    page = open_puzzle(COCONUTS)
    expect(run_code(page, "let a;\nlet b = ;")).to_contain_text("Syntax error on line 2")
    run_code(page, "const splitCoconuts = () => 3121n;")
    expect(page.locator(".results")).to_contain_text("You returned a BigInt")


def test_an_endless_loop_can_be_stopped_and_times_out(open_puzzle):
    page = open_puzzle(COCONUTS)
    verdict = run_code(page, "while (true) {}")
    page.click("[data-stop]")
    expect(verdict).to_have_text("Stopped.")
    page.click("[data-run]")
    expect(verdict).to_contain_text("Is there a loop that never ends?")
    expect(run_code(page, FORMULA)).to_contain_text("4 of 4")


def test_the_code_reaches_no_page_storage_or_network(open_puzzle, host):
    page = open_puzzle(COCONUTS)
    address = f"{host.address}/from-the-sandbox"
    code = f"""console.log(typeof document, typeof localStorage, origin);
        const attempts = [
          () => fetch("{address}", {{mode: "no-cors"}}), () => importScripts("{address}"),
          () => import("{address}"), () => indexedDB.open("x")];
        for (const attempt of attempts) {{
          try {{ await attempt(); console.log("reached"); }} catch {{ console.log("blocked"); }}
        }}"""
    expect(run_code(page, code)).to_contain_text("0 of 4")
    expect(page.locator(".console pre")).to_have_text("undefined undefined null" + " blocked" * 4)
    assert "/from-the-sandbox" not in host.requested
    page.errors[:] = [error for error in page.errors if address not in error]


def test_a_search_passes_the_hints_but_not_the_second_round(open_puzzle):
    page = open_puzzle(COCONUTS)
    search, formula = page.locator("#solutions code").all_text_contents()
    verdict = run_code(page, search)
    expect(verdict).to_contain_text("4 of 4")
    page.click("[data-all-cases]")
    verdict.get_by_role("link", name="explanation").click()
    expect(page.locator("#explanation .prose")).to_be_visible()
    write_code(
        page, formula.replace("return k * n ** n - (n - 1)", "return BigInt(k * n ** n - n + 1)")
    )
    page.click("[data-all-cases]")
    expect(verdict).to_contain_text("11 of 11")


def test_code_and_marks_are_kept_across_languages(open_puzzle):
    page = open_puzzle(COCONUTS)
    expect(run_code(page, FORMULA)).to_contain_text("4 of 4")
    page.get_by_role("link", name="Italiano").click()
    expect(page.locator(".cm-content")).to_have_text(FORMULA)
    page.click("[data-reset]")
    expect(page.locator(".cm-content")).to_contain_text("return true")
    page.keyboard.press("ControlOrMeta+z")
    expect(page.locator(".cm-content")).to_have_text(FORMULA)
    page.get_by_role("link", name="Tutti i rompicapi").click()
    page.select_option("#filter", "solved")
    expect(page.locator(".card:visible .solved")).to_have_text(["Risolto"])
    expect(page.locator(".card:visible")).to_have_count(1)


def test_code_saved_under_the_documented_key_opens(open_puzzle):
    page = open_puzzle("two-eggs", script="localStorage['cocco:code:two-eggs'] = '// mine'")
    expect(page.locator(".cm-content")).to_have_text("// mine")


def test_with_storage_blocked_all_else_works(open_puzzle):
    page = open_puzzle(COCONUTS, script=BLOCKED_STORAGE)
    expect(run_code(page, FORMULA)).to_contain_text("Well done!")
    page.get_by_role("link", name="All puzzles").click()
    expect(page.locator(".card:visible")).to_have_count(10)


def test_the_editor_indents_and_is_no_keyboard_trap(open_puzzle):
    page = open_puzzle(COCONUTS)
    write_code(page, "if (a) {")
    page.keyboard.type("\nb")
    assert page.locator(".cm-line").last.text_content() == "  b"
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator("[data-run]")).to_be_focused()


def test_the_untouched_starter_gives_no_answer_away(open_puzzle):
    page = open_puzzle(COCONUTS)
    page.click("[data-run]")
    expect(page.locator("[data-verdict]")).to_contain_text("only the starter code")
    assert "3121" not in page.inner_text("main").replace(",", "")


@pytest.mark.parametrize("slug", ["water-jugs", "bridge-and-torch", "birthday-problem", "nim"])
def test_the_second_round_takes_cases_of_any_shape(open_puzzle, slug):
    page = open_puzzle(slug)
    run_code(page, page.locator("#solutions code").last.text_content())
    page.click("[data-all-cases]")
    cases = page.locator("#answers tbody tr").count()
    expect(page.locator("[data-verdict]")).to_contain_text(f"{cases} of {cases}")
