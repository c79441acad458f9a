"""Python in the page."""

from playwright.sync_api import expect

from tests.browser.actions import choose_language, run_code, run_out_of_time, violations, write_code
from tests.support import COCONUTS, coding, fence


def test_python_runs_from_a_file_and_starts_once(visit, our_site):
    page = visit((our_site.site / f"en/{COCONUTS}/index.html").as_uri())
    choose_language(page, "Python")
    write_code(
        page, "def split_coconuts(n):\n    print('n is', n, end='')\n    return 1 // (n - 6)"
    )
    assert not [url for url in page.requested if "python" in url]
    page.click("[data-run]")
    verdict, results = page.locator("[data-verdict]"), page.locator(".results > li")
    expect(verdict.locator("progress")).to_be_visible()
    expect(verdict).to_have_text("Tests passed: 1 of 4.", timeout=120_000)
    results.nth(1).get_by_role("button").click()
    expect(results.nth(1).locator("dd")).to_have_text(["3121", "-1"])
    expect(results.nth(2)).to_contain_text("Line 3: ZeroDivisionError")
    expect(page.locator(".console pre")).to_have_text("n is 5 n is 6 n is 7")
    assert violations(page) == []

    run_code(page, "def split_coconuts(n):\n    return int(input('How many? '))")
    expect(results.nth(1)).to_contain_text("input() has no one to ask")
    expect(results.last).to_contain_text("line 2, in split_coconuts")
    formula = page.locator("#solutions [data-coding=py] code").last.text_content()
    expect(run_code(page, formula)).to_contain_text("4 of 4")
    page.click("[data-all-cases]")
    expect(verdict).to_contain_text("11 of 11")
    expect(results.last).to_contain_text("split_coconuts(12)")
    cached = "from functools import cache\nt = cache(lambda n: n and n + t(n - 1))\nprint(t(900))"
    run_code(page, cached)
    expect(page.locator(".console pre")).to_have_text("405450")
    assert len(page.workers) == 1
    assert len([url for url in page.requested if "python" in url]) == 1
    assert all(url.startswith(("file:", "blob:")) for url in page.requested)


HEARING = """MessageChannel = class extends MessageChannel { constructor() { super();
    this.port1.addEventListener("message", ({ data }) => (window.heard = data?.unfinished));
} }; null"""


def test_an_endless_loop_ends_with_its_last_output_and_python_comes_back(open_puzzle):
    page = open_puzzle("tower-of-hanoi", own_profile=True)
    page.clock.install()
    page.evaluate(HEARING)
    choose_language(page, "Python")
    code = "print('looping')\nfor i in range(900): print(i, end=' ')\nwhile True: pass"
    verdict, console = run_code(page, code), page.locator(".console pre")
    page.wait_for_function("() => window.heard?.endsWith('899 ')", timeout=120_000)
    run_out_of_time(page)
    expect(verdict).to_contain_text("a loop that never ends")
    page.get_by_role("button", name="Show the whole line").click()
    expect(console).to_have_text("looping " + " ".join(map(str, range(900))))
    run_code(page, "hanoi_moves = lambda n: 2**n - 1\nfor _ in range(9999): print('again')")
    expect(verdict).to_contain_text("4 of 4", timeout=120_000)
    expect(console).to_contain_text("again …")


def test_the_choice_is_remembered_and_each_language_has_its_code_and_names(open_puzzle):
    page = open_puzzle("water-jugs")
    names = page.locator("#instructions .prose code")
    expect(names).to_have_text(["fewestMoves", "null"])
    write_code(page, "// mine")
    choose_language(page, "Python")
    expect(page.locator(".cm-content")).to_contain_text("def fewest_moves")
    write_code(page, "# mine")
    page.get_by_role("link", name="Italiano").click()
    expect(names).to_have_text(["fewest_moves", "None"])
    expect(page.locator(".cm-content")).to_have_text("# mine")
    page.click("#hints summary")
    expect(page.locator("#hints pre:visible").last).to_have_text(
        "assert fewest_moves(6, 9, 4) is None"
    )
    choose_language(page, "JavaScript")
    expect(names).to_have_text(["fewestMoves", "null"])
    expect(page.locator(".cm-content")).to_have_text("// mine")


def test_prose_that_tells_the_languages_apart_is_left_alone(visit, project):
    starters = fence("py", "def is_big(n):\n    pass") + fence("js", "function isBig(n) {}")
    text = coding(fence("js", "1") + fence("py", "1"), starter=starters)
    prose = 'Write `is_big("True")`.\n\nGive `true`, or `True` in Python.'
    project.write("en/a.md", text.replace("A story.", prose))
    project.build()
    page = visit((project.site / "en/a/index.html").as_uri())
    choose_language(page, "JavaScript")
    expect(page.locator("#description code")).to_have_text(['isBig("True")', "true", "True"])


def test_the_editor_indents_and_colours_python(open_puzzle):
    page = open_puzzle(COCONUTS)
    choose_language(page, "Python")
    write_code(page, "def f(a):")
    page.keyboard.type("\nif a:\npass\nelse:")
    lines = page.locator(".cm-line").all_text_contents()
    assert lines == ["def f(a):", "    if a:", "        pass", "    else:"]
    expect(page.locator(".cm-content .keyword")).to_have_text(["def", "if", "pass", "else"])
