"""Each part of a page is a block, which a site may replace, leave out or show twice."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.actions import guess, run_code
from tests.sharing import made_once, reuse_solved, solve_ours
from tests.support import CONTENT, ROOT, Project, soup

PAGES = {
    "set.html": "en/first/index.html",
    "puzzle.html": "en/tower-of-hanoi/index.html",
    "index.html": "en/index.html",
}
WITH_QUESTIONS = "en/ant-and-honey/index.html"
# Something that only that block holds.
PARTS = {
    "puzzle.html": {
        "opening": "h1",
        "notice": ".notice",
        "story": "#description",
        "board": "[data-board]",
        "answer": "[data-answer]",
        "clues": "#clues",
        "task": "[data-challenge]",
        "hints": "#hints",
        "steps": "#traces",
        "right_answers": "#answer",
        "explanation": "#explanation",
        "solutions": "#solutions",
        "topics": ".topics",
        "printing": "[data-print-as]",
        "work": "[data-work]",
        "neighbours": ".neighbours",
    },
    "index.html": {
        "opening": "h1",
        "easy_start": "[data-easy-start]",
        "newest": "[aria-label='Newest puzzle']",
        "finder": "[data-finder]",
        "featured": "[aria-label='Featured puzzle']",
        "contents": ".contents",
        "group_opening": ".group h2",
        "card": ".card a",
        "work": "[data-work]",
    },
    "set.html": {
        "opening": "h1",
        "progress": "[data-tally]",
        "card": ".card a",
        "work": "[data-work]",
    },
}
OWN_SCRIPT = """addEventListener("DOMContentLoaded", () => {
  document.title = `${Cocco.t("Undo")} ${Cocco.number(12345n)} ${CoccoCases.write(true)}`;
});"""


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """Our site, with a comment at each end of every block, and a script of its own."""

    def build(root):
        project = Project(root)
        shutil.copytree(CONTENT, project.content, dirs_exist_ok=True)
        project.edit("it/tower-of-hanoi.md", "# --clues--", "Novità.\n\n# --clues--")
        for folder, slug in (("first", "nim"), ("second", "water-jugs")):
            (project.content / "it" / folder).mkdir()
            shutil.move(project.content / f"it/{slug}.md", project.content / "it" / folder)
        for template, parts in PARTS.items():
            blocks = "".join(
                f"{{% block {name} %}}<!--{name}-->{{{{ super() }}}}<!--/{name}-->{{% endblock %}}"
                for name in parts
            )
            script = '{% block extra_head %}{{ ui.scripts(root, "own") }}{% endblock %}'
            own = script if template == "puzzle.html" else ""
            project.template(template, f'{{% extends "{template}" %}}{blocks}{own}')
        project.template("assets/scripts/own.js", OWN_SCRIPT)
        with pytest.MonkeyPatch.context() as patch:
            reuse_solved(made_once(tmp_path_factory, "solved", solve_ours), patch)
            assert project.build().status == 0

    return made_once(tmp_path_factory, "marked", build) / "site"


def variant(marked, template, block, times):
    """Writes the page with a block left out or repeated, and returns its path."""
    page = marked / (WITH_QUESTIONS if block == "right_answers" else PAGES[template])
    part = re.compile(f"<!--{block}-->.*?<!--/{block}-->", re.DOTALL)
    path = page.with_name(f"{block}-{times}.html")
    path.write_text(part.sub(lambda found: found[0] * times, page.read_text()))
    return path


@pytest.mark.parametrize("template", PARTS)
def test_each_documented_block_holds_its_own_part_and_no_other(marked, template):
    manual = (ROOT / "docs/templates.md").read_text().partition(f"| Block of `{template}`")[2]
    table = manual.partition("\n\n")[0]
    assert re.findall(r"^\| `(\w+)`", table, re.MULTILINE) == list(PARTS[template])
    for block in PARTS[template]:
        whole, page = (soup(variant(marked, template, block, times)) for times in (1, 0))
        parts = {name: part for name, part in PARTS[template].items() if whole.select(part)}
        assert [name for name, part in parts.items() if not page.select(part)] == [block]


def test_a_puzzles_page_works_without_any_one_block(marked, visit):
    page = visit((marked / PAGES["puzzle.html"]).as_uri())
    for block in PARTS["puzzle.html"].keys() - {"right_answers"}:
        page.goto(variant(marked, "puzzle.html", block, 0).as_uri() + "?n=3")
        if block != "answer":
            expect(guess(page, "7").locator(".verdict")).to_have_class("verdict pass")
        if block != "board":
            expect(page.locator("[data-moves] button")).to_have_count(2)
        if block == "hints":
            expect(run_code(page, "const hanoiMoves = (n) => 2 ** n - 1;")).to_have_class(
                "verdict pass"
            )
        assert page.errors == [], block


def test_the_index_works_without_any_one_block(marked, visit):
    page = visit((marked / PAGES["index.html"]).as_uri())
    page.evaluate("localStorage.setItem('cocco:solved:nim', '1')")
    for block in PARTS["index.html"]:
        page.goto(variant(marked, "index.html", block, 0).as_uri())
        if block != "finder":
            page.fill("#search", "hanoi")
            expect(page.locator("[data-found] [data-slug=tower-of-hanoi]")).to_have_count(1)
        expect(page.locator("[data-groups] .solved")).to_have_count(0 if block == "card" else 1)
        assert page.errors == [], block


def test_a_part_can_stand_twice_on_a_page(marked, visit):
    page = visit(variant(marked, "puzzle.html", "answer", 2).as_uri() + "?n=3")
    for form, typed in zip(page.locator("[data-answer]").all(), "67", strict=True):
        form.locator("input").fill(typed)
        form.locator("input").press("Enter")
    expect(page.locator("[data-replay] .verdict")).to_have_class(["verdict fail", "verdict pass"])

    page.goto(variant(marked, "puzzle.html", "board", 2).as_uri() + "?n=3")
    page.locator("[data-board]").last.locator("[data-moves] button").first.click()
    expect(page.locator("[data-board] [data-count]")).to_have_text(["Moves: 0", "Moves: 1"])

    page.goto(variant(marked, "puzzle.html", "steps", 2).as_uri() + "?n=3")
    page.locator("#traces > summary").last.click()
    page.locator("[data-next]").last.click()
    expect(page.locator("[data-position]").last).to_have_value("1")
    expect(page.locator("[data-position]").first).to_have_value("0")


def test_a_sites_own_script_finds_the_three_globals_and_there_is_no_other(marked, visit):
    page = visit((marked / "it/tower-of-hanoi/index.html").as_uri())
    expect(page).to_have_title("Annulla 12.345 Sì")
    page.locator("[data-moves] button").first.click()
    expect(run_code(page, "const hanoiMoves = () => 0;")).to_have_class("verdict fail")
    blank = page.context.new_page()
    blank.goto((marked / "en/tower-of-hanoi/answers.json").as_uri())
    added = set(page.evaluate("Object.keys(window)")) - set(blank.evaluate("Object.keys(window)"))
    ours = {name for name in added if not re.match(r"\d|__", name)}  # frames, and Playwright's
    assert ours == {"Cocco", "CoccoCases", "CoccoStage"}
