"""Sealed pages, sets, and the preview as of any day."""

from playwright.sync_api import expect

from tests.browser.actions import scrolls_sideways, violations
from tests.browser.test_reading import PHONE
from tests.support import COCONUTS, SOLVER, plain_puzzle

SEALED = (COCONUTS, "water-jugs", "eight-puzzle", "knights-and-knaves")


def test_a_sealed_page_has_a_picture_of_the_start_and_takes_no_guess(ours, visit):
    for slug in SEALED:
        ours.edit(f"it/{slug}.md", "\ndate:", "\nreveal: 2999-01-01\ndate:")
    assert ours.build().codes == []
    page = visit((ours.site / "en/index.html").as_uri(), viewport=PHONE)
    for slug, shown in zip(SEALED, ("?", "Tap", "867254", ""), strict=True):
        page.goto((ours.site / f"en/{slug}/index.html").as_uri())
        expect(page.locator(".answer-day")).to_contain_text("January 1, 2999")
        if shown:
            expect(page.locator(".start-picture")).to_be_visible()
            expect(page.locator(".start-picture")).to_contain_text(shown)
        assert page.locator("main :is(input, select, form)").count() == 0
        assert (violations(page), scrolls_sideways(page)) == ([], False)


def test_a_set_counts_what_the_reader_has_solved(project, visit):
    for slug in "ab":
        project.write(f"en/week/{slug}.md", plain_puzzle(title=slug, answer=4))
    project.build()
    page = visit((project.site / "en/week/index.html").as_uri(), viewport=PHONE)
    tally = page.locator("[data-tally]")
    expect(tally).to_have_text("Puzzles solved: 0 of 2.")
    assert violations(page) == []
    for slug, leave, said in [
        ("a", page.go_back, "1 of 2."),
        ("b", page.get_by_role("link", name="Back to the set").click, "2 of 2. Well done!"),
    ]:
        page.get_by_role("link", name=slug, exact=True).click()
        page.get_by_label("Your answer").fill("4")
        page.keyboard.press("Enter")
        expect(page.locator(".verdict.pass")).to_be_visible()
        leave()
        expect(tally).to_contain_text(said)


def test_the_preview_marks_what_is_held_and_shows_any_day(project, serve, visit):
    days = {"date": "2999-01-04", "reveal": "2999-01-08"}
    project.write("en/b.md", plain_puzzle("Socks.", answer=4, **days))
    project.write("it/b.md", plain_puzzle("Calzini."))
    preview = serve()
    page = visit(f"{preview.address}/en/")
    expect(page.locator(".awaited")).to_have_text(
        ["Only in the preview · Jan 4, 2999", "Answer on Jan 8, 2999"]
    )
    page.click("[data-slug=b] a")
    expect(page.locator(".notice time")).to_have_text(
        ["Friday, January 4, 2999", "Tuesday, January 8, 2999"]
    )
    guess, chooser = page.locator("[data-answer]"), page.locator("[data-days] summary")
    expect(guess).to_be_visible()

    chooser.click()
    page.get_by_label("Day").fill("2999-01-05")
    page.keyboard.press("Enter")
    expect(chooser).to_have_text("As readers see it on 2999-01-05")
    page.get_by_role("link", name="Italiano").click()
    expect(page.locator(".answer-day")).to_have_text("La soluzione esce martedì 8 gennaio 2999.")
    project.edit("it/b.md", "Calzini", "Guanti")
    expect(page.locator("#description")).to_have_text("Guanti.")
    expect(guess).to_have_count(0)
    for button, notices in [("2999-01-08", 0), ("Show everything", 2)]:
        chooser.click()
        page.get_by_role("button", name=button).click()
        expect(page.locator(".notice")).to_have_count(notices)
        expect(guess).to_be_visible()
    paths = ("2999-01-03/en/b/", "2999-02-30/en/", "2999-01-04/en/b/", "2999-01-04/en/b")
    assert [preview.status(f"/__cocco__/day/{path}") for path in paths] == [404, 404, 200, 302]


def test_a_variants_address_warns_that_written_questions_keep_the_storys_case(project, visit):
    project.write("solvers/a.py", SOLVER)
    project.write("en/a.md", plain_puzzle("Double {{ n }}.", answer='"{{ answer(2) }}"'))
    project.build()
    page = visit(address := (project.site / "en/a/index.html").as_uri())
    expect(page.locator("[data-other-case]")).to_be_hidden()
    page.goto(f"{address}?n=3")
    expect(page.locator("[data-other-case]")).to_be_visible()
