"""The index's search and filters, a site's own colour, and old addresses."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import guess, violations
from tests.browser.board import play
from tests.support import CHALLENGE, SOLVER, puzzle


def titles(page):
    return page.locator(".card:visible > a")


def test_the_query_and_the_filters_outlive_back_a_reload_and_a_switch(visit, host):
    page = visit(f"{host.address}/en/index.html")
    page.select_option("#tag", label="strategy")
    page.select_option("#difficulty", "hard")
    expect(titles(page)).to_have_count(2)
    expect(page.get_by_label("Featured puzzle")).to_be_hidden()
    page.fill("#search", "nim")
    expect(titles(page)).to_have_count(1)
    titles(page).click()
    page.go_back()
    expect(titles(page)).to_have_count(1)
    page.reload()
    expect(titles(page)).to_have_count(1)
    page.get_by_role("link", name="Italiano").click()
    expect(titles(page)).to_have_text(["Il gioco del Nim"])
    expect(page.locator("#tag")).to_have_value("strategia")
    page.goto(f"{host.address}/en/index.html?tag=nonsense&q=Pyodide")
    expect(titles(page)).to_have_text(["About"])


@pytest.mark.parametrize(
    ("code", "query", "first"),
    [
        ("en", "euler 25", "Problem 25:"),
        ("en", "problem 1", "Problem 1:"),
        ("it", "problema 100", "Problema 100:"),
        ("it", "euler 7", "Problema 7:"),
        ("en", "sqaure", "quare"),
        ("it", "numeri pirmi", "rimi"),
        ("en", "rosetta 100 doors", "100 doors"),
    ],
)
def test_search_among_the_samples(visit, sample_site, code, query, first):
    page = visit((sample_site.site / code / "index.html").as_uri())
    page.fill("#search", query)
    expect(page.locator("[data-found] .card > a").first).to_contain_text(first)


def many_puzzles(project):
    for number in range(90):
        story = "Count the apples. " * (1 + number % 9)
        project.write(f"en/part-{number // 30}/p{number}.md", puzzle(story, title=f"P{number}"))
    project.build()
    return (project.site / "en/index.html").as_uri()


def test_all_results_and_the_address_catch_up_with_typing(visit, project):
    page = visit(many_puzzles(project))
    page.locator("#search").press_sequentially("apple")
    expect(titles(page)).to_have_count(60)
    page.wait_for_url("**/index.html?q=apple")
    page.locator("#search").press("s")
    titles(page).first.click()
    page.go_back()
    expect(page.locator("#search")).to_have_value("apples")


def test_a_long_index_keeps_the_readers_place(visit, project):
    page = visit(many_puzzles(project))
    page.get_by_label("Contents").get_by_role("link", name="Part 2").click()
    expect(page.get_by_role("heading", name="Part 2")).to_be_in_viewport()
    page.get_by_role("link", name="P80", exact=True).click()
    page.go_back()
    expect(page.get_by_role("link", name="P80", exact=True)).to_be_in_viewport()


def test_stems_follow_the_language_and_the_contents_follow_the_filter(visit, project):
    project.write("en/one/a.md", puzzle("She was running.", title="A", tags="[sport]"))
    project.write("en/two/b.md", puzzle("A fast car.", title="B"))
    project.write("en/three-ways/c.md", puzzle("Take care.", title="C"))
    project.build()
    page = visit((project.site / "en/index.html").as_uri())
    for query, found in [("runs", "A"), ("care", "C"), ("ways", "C"), ("sport", "A")]:
        page.fill("#search", query)
        expect(titles(page)).to_have_text([found])
    page.fill("#search", "")
    page.select_option("#tag", "sport")
    expect(page.locator(".contents a:visible")).to_have_text(["One"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("accent", ["#ff0", "#000080"])
def test_any_accent_is_legible(visit, project, accent, scheme):
    project.write("site.toml", f'accent = "{accent}"')
    project.prose("A [link](https://example.org).", CHALLENGE)
    page = visit((project.site / "en/a/index.html").as_uri(), color_scheme=scheme)
    colour = page.locator(".prose a").evaluate("(link) => getComputedStyle(link).color")
    red, _, blue = map(int, colour[4:-1].split(","))
    assert (red > blue, violations(page)) == (accent == "#ff0", [])


def test_an_old_address_leads_on_and_the_readers_work_follows(visit, project):
    project.write("en/a.md", puzzle(rest=CHALLENGE))
    project.write("solvers/a.py", SOLVER)
    project.run("rename", "a", "b")
    project.build()
    page = visit((project.site / "index.html").as_uri())
    page.evaluate("Object.assign(localStorage, {'cocco:code:a': '// mine', 'cocco:solved:a': 1})")
    page.goto((project.site / "en/a/index.html").as_uri() + "?n=3#answers")
    page.wait_for_url((project.site / "en/b/index.html").as_uri() + "?n=3#answers")
    expect(page.locator(".cm-content")).to_have_text("// mine")
    expect(page.locator("[data-solved]")).to_be_visible()
    page.click("[data-reset]")
    page.reload()
    expect(page.locator(".cm-content")).to_contain_text("return true")


def test_what_is_typed_before_the_script_arrives_is_searched_for(visit, host):
    page, held = visit(f"{host.address}/index.html", own_profile=True), []
    page.route("**/scripts/index.js", lambda route: held.append(route))
    with page.expect_request("**/scripts/index.js"):
        page.goto(f"{host.address}/it/index.html", wait_until="commit")
    page.fill("#search", "scimmie")
    held[0].continue_()
    expect(page.locator("[data-found] mark")).to_have_text(["scimmia"])
    expect(page).to_have_url(f"{host.address}/it/index.html?q=scimmie")


def test_keys_that_come_before_the_index_is_built_are_answered_at_once(visit, host):
    page, held = visit(f"{host.address}/en/index.html", own_profile=True), []
    page.route("**/en.stemmer.js", lambda route: held.append(route))
    with page.expect_request("**/en.stemmer.js"):
        page.locator("#search").press_sequentially("Hano")
    expect(page.locator("[data-found] .card > a")).to_contain_text(["Hanoi"])
    page.fill("#search", "")
    expect(page.locator("[data-count]")).to_be_empty()
    page.locator("#search").press_sequentially("mokn")
    expect(page.locator("[data-count]")).not_to_have_text("No puzzle matches.")
    held[0].continue_()
    expect(page.locator("[data-found] mark")).to_have_text(["monkey"])


def test_the_index_leads_to_an_easy_puzzle_and_ticks_off_what_the_reader_has_done(visit, host):
    page = visit(f"{host.address}/en/index.html")
    badges = page.locator("[data-slug=tower-of-hanoi] [data-activity]")
    start = page.get_by_role("link", name="Start with an easy one")
    start.click()
    play(page, "A C")
    page.go_back()
    expect(badges).to_have_text(["Played", "Question", "Code"])
    start.click()
    guess(page, "31")
    expect(page.locator("[data-answer] .verdict.pass")).to_be_visible()
    page.go_back()
    expect(badges).to_have_text(["Played", "Answered", "Code"])
    expect(start).to_contain_text("The two jugs")
    page.select_option("#activity-filter", label="Game")
    page.select_option("#difficulty", "easy")
    expect(titles(page)).to_have_text(["The tower of Hanoi", "The two jugs"])
