"""A reader's work outlives other tabs, Back, Reset, full storage and a change of browser."""

import contextlib
import json
import time

import pytest
from playwright.sync_api import Error, expect

from tests.browser.actions import choose_language, download_work, load_work, run_code, write_code
from tests.browser.test_reading import FORMULA, PHONE
from tests.support import COCONUTS

DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"
FILL_STORAGE = """() => { for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(n, "x".repeat(size)); } catch { size /= 2; } } }"""


def editor(page):
    return page.locator(".cm-content")


def saved_code(page):
    return page.evaluate(f"localStorage['cocco:code:{COCONUTS}']")


def type_at_end(page, text):
    editor(page).focus()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type(text)


def test_tabs_stay_in_step(open_puzzle):
    older = open_puzzle(COCONUTS)
    write_code(older, "// old")
    newer, index = older.context.new_page(), older.context.new_page()
    newer.goto(older.url.replace("/en/", "/it/"))
    index.goto(older.url.replace(f"{COCONUTS}/", ""))
    expect(editor(newer)).to_have_text("// old")
    expect(run_code(newer, FORMULA)).to_contain_text("4 su 4")
    expect(editor(older)).to_have_text(FORMULA)
    expect(older.locator("[data-solved]")).to_be_visible()
    expect(index.locator(".card .solved")).to_have_count(1)
    editor(older).press("ControlOrMeta+z")
    type_at_end(older, ";")
    expect(editor(newer)).to_have_text(FORMULA + ";")


def test_a_tab_that_missed_the_news_still_overwrites_nothing(open_puzzle):
    older = open_puzzle(COCONUTS, script=DEAF)
    write_code(older, "// old")
    older.evaluate(f"localStorage['cocco:code:{COCONUTS}'] = '// new'")
    type_at_end(older, "!")
    assert saved_code(older) == "// new!"
    older.evaluate(f"localStorage['cocco:code:{COCONUTS}'] = '// newest'")
    older.keyboard.insert_text("?")  # as dictation does, with no key
    older.click("[data-restore-earlier]")
    expect(editor(older)).to_have_text("// newest")


@pytest.mark.parametrize("is_cached", [True, False], ids=["with the cache", "without"])
def test_back_after_a_language_switch_shows_the_newest_code(launch, host, is_cached):
    flag = ["--disable-back-forward-cache"] if is_cached else []
    with contextlib.closing(launch(whole=is_cached, ignore_default_args=flag)) as own:
        page = own.new_page()
        page.goto(f"{host.address}/en/{COCONUTS}/index.html")
        write_code(page, "// old")
        page.evaluate("window.isFirstVisit = true")
        page.get_by_role("link", name="Italiano").click()
        expect(editor(page)).to_have_text("// old")
        write_code(page, "// new")
        # Playwright loses track of a page that comes from the cache, so this asks the browser.
        session = page.context.new_cdp_session(page)

        def wait_for(condition):
            while True:
                with contextlib.suppress(Error):
                    reply = session.send("Runtime.evaluate", {"expression": condition})
                    if reply["result"].get("value"):
                        return
                assert time.monotonic() < deadline, condition
                time.sleep(0.05)

        deadline, shown = time.monotonic() + 60, "document.querySelector('.cm-content')"
        with contextlib.suppress(Error):  # the page may be gone before it has answered
            page.evaluate("history.back()")
        wait_for(f"document.documentElement.lang == 'en' && {shown}?.textContent == '// new'")
        wait_for(f"Boolean(window.isFirstVisit) == {json.dumps(is_cached)}")
        wait_for(f"{shown}.focus(), getSelection().modify('move', 'forward', 'line'), true")
        session.send("Input.insertText", {"text": "!"})
        wait_for(f"localStorage['cocco:code:{COCONUTS}'].replace('!', '') == '// new'")
        wait_for(f"localStorage['cocco:code:{COCONUTS}'].includes('!')")


def test_every_displaced_version_can_be_restored_after_a_reload(open_puzzle):
    page = open_puzzle(COCONUTS)
    expect(run_code(page, FORMULA)).to_contain_text("4 of 4")
    for code in ("// first", "// second"):
        write_code(page, code)
        page.dblclick("[data-reset]")
        expect(editor(page)).to_contain_text("return true")
    page.reload()
    for code in ("// second", "// first", "// second"):
        page.click("[data-restore-earlier]")
        expect(editor(page)).to_have_text(code)
    write_code(page, "// third")
    page.click("[data-restore-passed]")
    expect(editor(page)).to_have_text(FORMULA)
    page.click("[data-restore-earlier]")
    expect(editor(page)).to_have_text("// third")


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 900}], ids=["phone", "desk"])
def test_no_button_moves(open_puzzle, viewport):
    page = open_puzzle(COCONUTS, "it", viewport=viewport)
    buttons = page.locator("[data-challenge] > :not(.desk, .console, .results) button")
    places = (
        "(all) => all.map((one) => one.getBoundingClientRect()).map(({x, y}) => [x | 0, y | 0])"
    )
    page.evaluate("document.fonts.ready")
    buttons.first.evaluate("(first) => first.scrollIntoView()")
    before, verdict = buttons.evaluate_all(places), page.locator("[data-verdict]")

    def press(selector, said):
        page.dblclick(selector) if selector == "[data-stop]" else page.click(selector)
        expect(verdict).to_contain_text(said)
        assert buttons.evaluate_all(places) == before

    press("[data-edit]", "")
    expect(editor(page)).to_be_focused()
    write_code(page, "while (true) {}")
    press("[data-run]", "…")
    press("[data-stop]", "interrotta")
    assert saved_code(page) == "while (true) {}"
    write_code(page, FORMULA)
    press("[data-run]", "4 su 4")
    press("[data-all-cases]", "10 su 11")
    press("[data-reset]", "di partenza")
    press("[data-restore-passed]", "Recuperato")
    press("[value=py]", "")


def test_full_storage_is_said_and_loses_nothing(open_puzzle):
    page = open_puzzle(COCONUTS, own_profile=True)
    write_code(page, "// stored")
    page.evaluate(FILL_STORAGE)
    expect(run_code(page, FORMULA)).to_contain_text("4 of 4")
    expect(page.get_by_role("alert")).to_contain_text("could not be saved")
    work = json.loads(download_work(page, ".alarm"))["work"]
    assert (work[f"cocco:code:{COCONUTS}"], work[f"cocco:solved:{COCONUTS}"]) == (FORMULA, "1")
    page.click("[data-reset]")
    expect(page.locator("[data-verdict]")).to_contain_text("no room")
    assert saved_code(page) == "// stored"
    page.once("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"


def test_work_moves_to_another_browser_and_the_newer_version_stands(open_puzzle):
    released = "localStorage['cocco:code:nim'] ??= '// from the release'"
    home, school = (
        open_puzzle(COCONUTS, script=f"if (window === top) {released}"),
        open_puzzle(COCONUTS),
    )
    choose_language(school, "Python")
    write_code(school, "# older, at school")
    expect(run_code(home, FORMULA)).to_contain_text("4 of 4")
    choose_language(home, "Python")
    write_code(home, "# newer, at home")
    choose_language(school, "JavaScript")
    write_code(school, "// newer, at school")

    file = download_work(home)
    for _ in range(2):
        expect(load_work(school, b"\xef\xbb\xbf" + file)).to_contain_text("Your work is loaded")
    expect(school.locator("[data-solved]")).to_be_visible()
    expect(editor(school)).to_have_text("// newer, at school")
    school.click("[data-restore-earlier]")
    expect(editor(school)).to_have_text(FORMULA)
    choose_language(school, "Python")
    expect(editor(school)).to_have_text("# newer, at home")
    school.click("[data-restore-earlier]")
    expect(editor(school)).to_have_text("# older, at school")
    assert school.evaluate("localStorage['cocco:code:nim']") == "// from the release"


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b'{"format": 1, "work": {"cocco:solved:nim": "1"', "damaged"),
        (b'{"format": 1, "work": {"cocco:solved:nim": "1", "cocco:code:a": 5}}', "damaged"),
        (b"null", "damaged"),
        (b'{"format": 2, "work": {"cocco:solved:nim": "1"}}', "newer version"),
        (b'{"format": 1, "work": {"other": "1", "cocco:passed:a": "{"}}', "loaded"),
    ],
)
def test_a_bad_file_changes_nothing(visit, host, data, said):
    page = visit(f"{host.address}/en/index.html")
    expect(load_work(page, data)).to_contain_text(said)
    assert page.evaluate("localStorage.length") == 0


def test_one_key_over_all_the_code_sets_it_aside(open_puzzle):
    page = open_puzzle(COCONUTS)
    write_code(page, FORMULA)
    write_code(page, "x")
    page.reload()
    page.click("[data-restore-earlier]")
    expect(editor(page)).to_have_text(FORMULA)


def test_loaded_work_shows_in_its_own_language(open_puzzle):
    page = open_puzzle("nim")
    load_work(page, json.dumps({"format": 1, "work": {"cocco:code:nim:py": "# mine"}}).encode())
    expect(editor(page)).to_have_text("# mine")


def test_code_that_passes_the_second_round_is_the_last_passed(open_puzzle):
    page = open_puzzle("tower-of-hanoi")
    expect(run_code(page, "hanoiMoves = (n) => 2 ** n - 1")).to_contain_text("4 of 4")
    write_code(page, better := "hanoiMoves = (n) => (1 << n) - 1")
    page.click("[data-all-cases]")
    expect(page.locator("[data-verdict]")).to_contain_text("Well done")
    write_code(page, "// worse")
    page.click("[data-restore-passed]")
    expect(editor(page)).to_have_text(better)


def test_the_first_save_asks_the_browser_to_keep_it(open_puzzle):
    script = (
        "window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => asked++"
    )
    page = open_puzzle(COCONUTS, script=script)
    choose_language(page, "Python")
    assert page.evaluate("asked") == 0
    write_code(page, "# mine")
    page.keyboard.type("!")
    assert page.evaluate("asked") == 1
    expect(page.locator(".work")).to_contain_text("a download is the safe copy")
