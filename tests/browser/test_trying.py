"""The answer check and the stepper."""

import pytest
from babel.localedata import locale_identifiers
from playwright.sync_api import expect

from generator.i18n.languages import language_code
from generator.i18n.numbers import format_number, symbols_of
from tests.browser.actions import guess, is_solved
from tests.browser.test_reading import COMPUTED
from tests.support import COCONUTS, CONTENT, SOLVER, puzzle

FAULT_OF_EACH_STEP = """() => CoccoCases.all.flatMap((each) => {
    CoccoCases.choose(each);
    return Array.from({ length: document.querySelector("[data-position]").max }, () => {
        document.querySelector("[data-next]").click();
        const [caption, drawing] = [".caption", "[data-stage], .stepper .cells"].map((part) =>
            document.querySelector(part).innerHTML);
        return !drawing || /%\\(| · |NaN|undefined/.test(caption + drawing) ? caption : null;
    });
})"""


def test_a_pile_is_played_out(open_puzzle):
    page = open_puzzle(COCONUTS)
    for text in ("3121", "3.121", "3,121", " 3 121 ", "3\u202f121"):
        expect(guess(page, text)).to_contain_text("Yes! 3,121 is the smallest")
        expect(guess(page, text + "x")).to_contain_text("Type a whole number")
    for text in ("", "31.21", "-3121", "1.00.0", "many"):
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
@pytest.mark.parametrize("slug", COMPUTED)
def test_every_step_of_every_case_is_drawn_and_captioned(open_puzzle, slug, code):
    page = open_puzzle(slug, code, reduced_motion="reduce")
    page.evaluate("document.body.style.display = 'none'")  # which spares a layout at each step
    assert page.evaluate(FAULT_OF_EACH_STEP) == [None] * page.locator(".trace [data-step]").count()


@pytest.mark.parametrize(("motion", "duration"), [("no-preference", "0.55s"), ("reduce", "0s")])
def test_reduced_motion_is_respected(open_puzzle, motion, duration):
    page = open_puzzle("tower-of-hanoi", tail="#traces", reduced_motion=motion)
    style = "(shape) => getComputedStyle(shape).transitionDuration"
    assert page.locator("[data-stage] rect").first.evaluate(style).startswith(duration)


def test_a_solver_alone_gets_the_check_and_the_stepper(visit, project):
    project.write("solvers/a.py", SOLVER)
    project.prose("A story.")
    page = visit((project.site / "en/a/index.html").as_uri() + "#trace-5000")
    expect(guess(page, "9999")).to_contain_text("Not 9,999")
    expect(guess(page, "10 000")).to_contain_text("10,000 is right")
    page.click("[data-next]")
    expect(page.locator(".caption")).to_have_text("Step 1 of 2 So far: 5,000")


def open_solver(visit, project, solver, code="en"):
    project.write("solvers/a.py", f"from fractions import Fraction\n{solver}")
    project.write(f"{code}/a.md", puzzle())
    assert project.build().status == 0
    return visit((project.site / code / "a/index.html").as_uri())


@pytest.mark.parametrize(
    ("answer", "right", "close", "wrong"),
    [
        (
            "Fraction(1, 2)",
            ["1/2", "2 / 4", "0,5", ".5", "50%", "50 %", "½"],
            [],
            ["0.501", "1", "5"],
        ),
        ("Fraction(2, 3)", ["0.667", "66,7%", "0.666"], ["0.67", "67%"], ["0.668", "667/1000"]),
        ("1234.5", ["1.234,5", "1,234.5", "1234.50"], ["1235"], ["1234.4", "-1234.5"]),
        (
            "(1, 20, 3)",
            ["1, 20, 3", "1 20 3", "[1,20,3]", "1, 20 and 3"],
            [],
            ["1, 3, 20", "1, 20"],
        ),
    ],
)
def test_the_check_fits_the_answers_type(visit, project, answer, right, close, wrong):
    page = open_solver(visit, project, f"def answer(): return {answer}")
    for look, texts in {"pass": right, "near": close, "fail": wrong}.items():
        for text in texts:
            expect(guess(page, text).locator(".verdict"), text).to_have_class(f"verdict {look}")


def test_a_decimal_may_be_rounded_or_cut_but_a_whole_number_is_only_close(open_puzzle):
    """The chances are 0.507297… for 23 people, and 0.999159… for 70."""
    page = open_puzzle("birthday-problem", "it")
    for people, looks in {
        "23": {"pass": "0,50729 0,5073 0,507 50,7%", "near": "51% 0,5", "fail": "0,508 1 0"},
        "70": {"pass": "0,999 99,91% 99,92%", "near": "100% 1 1,00", "fail": "100,0% 0,9993"},
    }.items():
        page.select_option("#try-case", people)
        for look, text in ((look, text) for look, texts in looks.items() for text in texts.split()):
            expect(guess(page, text).locator(".verdict"), text).to_have_class(f"verdict {look}")


def test_scripts_write_numbers_as_the_build_does_in_every_language(open_puzzle):
    values = [0, 7, -3121, 9876543210, 10**30, 1234.5, -0.000125]
    codes = sorted({language_code(name) or "en" for name in locale_identifiers()})
    written = open_puzzle("nim").evaluate(
        """([languages, values]) => languages.map((symbols) => {
            Object.assign(Cocco.symbols, symbols);
            const read = (text) => (text.includes(".") ? Number : BigInt)(text);
            return values.map(read).map(CoccoCases.write);
        })""",
        [[symbols_of(code) for code in codes], list(map(str, values))],
    )
    assert written == [[format_number(value, code) for value in values] for code in codes]
    assert len(codes) > 300


def test_the_stepper_shows_no_position_that_the_solver_has_not_given(visit, project):
    rules = (CONTENT / "solvers/nim.py").read_text().replace("reply, Table(left)\n", "reply\n")
    page = open_solver(visit, project, rules)
    page.click("#traces summary")
    page.select_option("#trace-case", label="A = 3, B = 4, C = 5")
    page.click("[data-next]")
    expect(page.locator(".caption")).to_contain_text("matches 2 Reply:")
    page.click("[data-back]")
    expect(page.locator(".caption")).to_contain_text("Step 0 of")


@pytest.mark.parametrize("code", ["hi", "fr", "de-CH", "ar", "fa", "bn"])
def test_the_check_reads_the_numbers_that_the_page_writes(visit, project, code):
    page = open_solver(visit, project, "def answer(): return 233275", code)
    written = page.locator("#answers tbody tr > *").last.text_content()
    expect(guess(page, written).locator(".verdict")).to_have_class("verdict pass")


def test_a_word_is_chosen_and_no_solution_is_an_answer(open_puzzle):
    page = open_puzzle("nim", "it")
    for word, look in {"chi gioca per secondo": "fail", "chi comincia": "pass"}.items():
        page.get_by_role("radio", name=word).check()
        page.click("#try [type=submit]")
        expect(page.locator("#try .verdict")).to_have_class(f"verdict {look}")
    page = open_puzzle("water-jugs")
    for case, look in {0: "fail", 7: "pass"}.items():
        page.select_option("#try-case", index=case)
        page.click("[data-none]")
        expect(page.locator("#try .verdict")).to_have_class(f"verdict {look}")
    assert page.url.endswith("?first=6&second=9&target=4")


def test_fields_may_be_called_right_and_kind(visit, project):
    solver = SOLVER.replace("so_far: int", "right: int\n    kind: str = 'pour'")
    messages = {"right": "Right bank", "Step.caption": "%(kind)s %(right)s"}
    entries = (f'msgctxt "a"\nmsgid "{key}"\nmsgstr "{text}"\n' for key, text in messages.items())
    project.write("en/messages.po", "\n".join(entries))
    page = open_solver(visit, project, solver)
    expect(guess(page, "4")).to_have_text("Yes, 4 is right!")
    page.click("#traces summary")
    page.click("[data-next]")
    expect(page.locator(".caption")).to_contain_text("pour 2")


def test_the_verdict_is_in_view_and_only_the_storys_case_solves(open_puzzle):
    page = open_puzzle(COCONUTS, viewport={"width": 360, "height": 640})
    expect(guess(page, "18746").locator(".verdict")).to_be_in_viewport(ratio=0.9)
    page.keyboard.press("1")
    expect(page.locator("[data-replay]")).to_be_empty()
    page.select_option("#try-case", "3")
    expect(guess(page, "25")).to_contain_text("Yes!")
    assert not is_solved(page, COCONUTS)
    page.select_option("#try-case", "5")
    expect(guess(page, "3121")).to_contain_text("Yes!")
    assert is_solved(page, COCONUTS)


def test_the_readers_place_survives(open_puzzle):
    page = open_puzzle(COCONUTS)
    page.click("#clues summary")
    page.click("#traces summary")
    page.click("[data-next]", click_count=2)
    for leave in (page.reload, page.locator(".languages a[hreflang=it]").click, page.go_back):
        leave()
        expect(page.locator("[data-position]")).to_have_value("2")
        expect(page.locator(".stage")).to_contain_text("× 499 + 1")
        expect(page.locator("details[open]")).to_have_count(2)


def test_clues_come_one_at_a_time_without_scripts(open_puzzle):
    page = open_puzzle("nim", java_script_enabled=False)
    for opened in range(3):
        expect(page.locator("#clues .prose:visible")).to_have_count(opened)
        page.locator("#clues summary:visible").last.click()


def test_a_heap_of_one_is_one_coconut(open_puzzle):
    page = open_puzzle(COCONUTS, tail="?n=2#traces")
    page.click("[data-next]", click_count=3)
    expect(page.locator(".stage")).to_contain_text("2 = 2 × 1")
    expect(page.locator(".stage [href='#heap']")).to_have_count(0)
