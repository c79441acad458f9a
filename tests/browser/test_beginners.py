"""What the workbench says to someone who is new to code."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_language, run_code, violations, write_code
from tests.browser.test_reading import FORMULA, PHONE
from tests.support import CHALLENGE, COCONUTS, puzzle


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 720}], ids=["phone", "desk"])
def test_one_who_only_prints_sees_the_output_and_no_failure(open_puzzle, viewport):
    page = open_puzzle(COCONUTS, viewport=viewport)
    starter = page.locator("[data-starter] [data-coding=js] code").inner_text()
    inside = starter.replace("return", "console.log(6 * 7);\n  return")
    for code in ("let x = 6;\nconsole.log(x * 7)", inside):
        verdict = run_code(page, code)
        expect(verdict).to_contain_text("the console has its output")
        expect(page.locator(".console pre")).to_contain_text("42")
        expect(page.locator(".console pre")).to_be_in_viewport(ratio=1)
        expect(page.locator(".cm-content")).to_be_in_viewport()
        expect(page.locator(".results")).to_be_hidden()
    editor, console = (page.locator(part).bounding_box() for part in (".editor", ".console pre"))
    is_beside = console["x"] > editor["x"] + editor["width"] and abs(console["y"] - editor["y"]) < 9
    assert is_beside == (viewport != PHONE)
    verdict.get_by_role("button", name="Show the tests").click()
    expect(page.locator(".results > li:visible")).to_have_count(4)
    assert violations(page) == []


def test_the_storys_answer_waits_until_the_reader_asks(open_puzzle):
    page = open_puzzle(COCONUTS)
    bench, rows = page.locator("[data-challenge]"), page.locator(".results > li")
    for code, tally in [("let x;", "0 of 4"), ("const splitCoconuts = () => 7;", "1 of 4")]:
        expect(run_code(page, code)).to_contain_text(tally)
        assert "3121" not in bench.inner_html()
    expect(rows.nth(1)).to_contain_text(re.compile(r"splitCoconuts\(5\)\s*Actual\s*7"))
    expect(rows.nth(2)).to_contain_text("233275")
    rows.nth(1).get_by_role("button").click()
    expect(rows.nth(1).locator("dd")).to_have_text(["3121", "7"])
    expect(rows.nth(1).locator("> div")).to_be_focused()
    run_code(page, "const splitCoconuts = () => 8;")
    expect(rows.nth(1).locator("dd")).to_have_text(["3121", "8"])


def test_a_written_answer_waits_too_but_not_an_argument_that_equals_it(project, visit):
    tests = [("`f(2000)` is 1.", "f(2000), 1"), ("It is 2,000.", "1, 2"), ("So.", "f(1), 2e3")]
    hints = "".join(f"{said}\n\n```js\nassert.equal({test})\n```\n\n" for said, test in tests)
    rest = re.sub(r"(?s)`double.*?(?=# --seed)", hints, CHALLENGE)
    project.write("en/a.md", puzzle(rest=rest, answer="2,000"))
    project.build()
    page = visit((project.site / "en/a/index.html").as_uri())
    expect(run_code(page, "const f = () => 0;")).to_contain_text("0 of 3")
    rows = page.locator(".results > li").all()
    assert [row.get_by_role("button").count() for row in rows] == [0, 1, 1]


def test_a_slip_gets_its_advice_once(open_puzzle):
    page = open_puzzle(COCONUTS)
    for code, advice in [
        ("function splitCoconuts(n) { console.log(n) }", "Write return in place of console.log"),
        ("const n = prompt('How many?');", "prompt() has no one to ask"),
    ]:
        expect(run_code(page, code)).to_contain_text("Tests passed")
        expect(page.locator(".advice")).to_contain_text([advice])
        expect(page.locator(".advice")).to_have_count(1)


def test_it_says_why_the_second_round_is_shut_and_where_other_work_is(open_puzzle):
    page = open_puzzle(COCONUTS)
    second, other = page.locator("[data-all-cases]"), page.locator("[data-other-work]:visible")
    expect(second).to_have_accessible_description(re.compile("once your code passes the tests"))
    expect(run_code(page, FORMULA)).to_contain_text("4 of 4")
    expect(page.locator("[data-second-round]")).to_be_hidden()
    expect(other).to_have_count(0)
    choose_language(page, "Python")
    expect(other).to_contain_text("saved work in JavaScript")
    choose_language(page, "JavaScript")
    expect(other).to_have_count(0)


def test_a_wrapped_line_keeps_its_indent_on_a_phone(open_puzzle):
    page = open_puzzle(COCONUTS, viewport=PHONE)
    write_code(page, "      " + "word " * 20)
    lefts = page.locator(".cm-line").evaluate(
        """(line) => {
          const range = new Range();
          range.selectNodeContents(line);
          range.setStart(document.createTreeWalker(line, NodeFilter.SHOW_TEXT).nextNode(), 6);
          return [...range.getClientRects()].map((box) => box.left);
        }"""
    )
    assert len(lefts) > 2
    assert min(lefts) == lefts[0] < lefts[-1]
