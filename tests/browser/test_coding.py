"""The editor and the sandbox."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_language, run_code, run_out_of_time, write_code
from tests.browser.test_reading import FORMULA, SLUGS
from tests.support import CHALLENGE, COCONUTS, coding, puzzle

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
    expect(run_code(page, code)).to_contain_text("Your code ran")
    expect(page.locator(".console pre")).to_have_text("undefined undefined null" + " blocked" * 4)
    assert "/from-the-sandbox" not in host.requested
    page.errors[:] = [error for error in page.errors if address not in error]


def test_a_search_passes_the_hints_but_not_the_second_round(open_puzzle):
    page = open_puzzle(COCONUTS, own_profile=True)
    page.clock.install()
    search, formula = page.locator("#solutions [data-coding=js] code").all_text_contents()
    verdict = run_code(page, search)
    expect(verdict).to_contain_text("4 of 4")
    write_code(
        page,
        re.sub(
            r"(function splitCoconuts.*)", r"\1 if (intSailors > 8) console.log('looping');", search
        ),
    )
    page.click("[data-all-cases]")
    run_out_of_time(page)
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
    expect(page.locator(".card:visible")).to_have_count(len(SLUGS))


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
    run_code(page, page.locator("#solutions [data-coding=js] code").last.text_content())
    page.click("[data-all-cases]")
    cases = page.locator("#answers tbody tr").count()
    expect(page.locator("[data-verdict]")).to_contain_text(f"{cases} of {cases}")


def test_long_values_and_logs_show_where_it_matters_and_whole_on_request(visit, project):
    rows = [[row * 9 + column for column in range(9)] for row in range(9)]
    project.write("en/a.md", coding(f"assert.deepEqual(grid, {rows})"))
    project.build()
    page = visit((project.site / "en/a/index.html").as_uri())
    run_code(page, f"const grid = {rows}; grid[7][2] = -1; console.log(grid);")
    expect(page.locator(".results")).to_contain_text("First difference: [7][2]")
    expect(page.locator(".results dd:visible")).to_have_text(["65", "-1"])
    page.get_by_text("Show the whole values").click()
    expect(page.locator(".results dd:visible").last).to_contain_text("79, 80 ] ]")
    expect(page.locator(".console pre")).not_to_contain_text("79, 80")
    page.get_by_text("Show the whole line").click()
    expect(page.locator(".console pre")).to_contain_text("79, 80 ] ]")


def test_the_verdict_comes_into_view_and_goes_when_the_code_changes(open_puzzle):
    page = open_puzzle(COCONUTS, viewport={"width": 800, "height": 400})
    write_code(page, "function splitCoconuts(n) {\n  return n.a.b;\n}")
    page.locator(".editor").evaluate("(editor) => editor.scrollIntoView(false)")
    page.keyboard.press("Control+Enter")
    verdict = page.locator("[data-verdict]")
    expect(verdict).to_contain_text("1 of 4")
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(page.locator(".results .fail").first).to_contain_text("Line 2: TypeError")
    page.keyboard.type(" ")
    expect(verdict).to_be_empty()


@pytest.mark.parametrize(
    ("language", "file"), [("JavaScript", "runner.html"), ("Python", "vendor/python.js")]
)
def test_a_runner_that_fails_to_load_says_so_and_a_retry_works(open_puzzle, language, file):
    page = open_puzzle("tower-of-hanoi", own_profile=True)
    page.clock.install()
    choose_language(page, language)
    page.route(f"**/{file}", lambda route: route.abort())
    verdict = run_code(page, "hanoiMoves = hanoi_moves = 0")
    page.wait_for_selector("iframe, .verdict.fail", state="attached")
    page.clock.fast_forward(30_000)
    expect(verdict).to_contain_text("could not be loaded")
    page.unroute(f"**/{file}")
    page.errors.clear()
    page.click("[data-run]")
    expect(verdict).to_contain_text("0 of 4", timeout=120_000)


def test_the_second_round_puts_a_wrong_answer_before_speed(open_puzzle):
    page = open_puzzle(
        COCONUTS, script=f"if (window === top) localStorage['cocco:solved:{COCONUTS}'] = 1"
    )
    page.clock.install()
    write_code(
        page, "function splitCoconuts(n) { while (n > 2) console.log('looping'); return 3; }"
    )
    page.click("[data-all-cases]")
    run_out_of_time(page)
    expect(page.locator("[data-verdict]")).to_contain_text("There is a wrong answer")
