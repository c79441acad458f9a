"""Typing at the desk, in either direction, and the way through a whole language."""

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.actions import box, violations
from tests.desk.translator import ARABIC, GREEK, Row, disguised
from tests.support import coding, plain_puzzle, puzzle, words

# The box's text, laid out as the box does: its characters from left to right.
AS_SEEN = """(box) => {
  const copy = Object.assign(document.createElement("p"), { dir: box.dir, textContent: box.value });
  document.body.append(copy);
  const seen = [...box.value].map((letter, at) => {
    const range = new Range();
    range.setStart(copy.firstChild, at);
    range.setEnd(copy.firstChild, at + 1);
    return [range.getBoundingClientRect().x, letter];
  });
  copy.remove();
  const letters = seen.sort(([a], [b]) => a - b).map(([, letter]) => letter);
  return letters.join("").replace(/\\p{Cf}/gu, "");
}"""
CHOICES = "\n# --choices--\n\n- [x] The gold coin\n- [ ] The lead coin\n"
CODED = coding("assert(f());", starter="function f() {}", solution="// Say yes.\nf = () => true;")


def saved_text(page, project):
    page.keyboard.press("Control+s")
    expect(page.locator(".dirty")).to_have_count(0)
    return (project.content / "ar/a.md").read_text().splitlines()[-1]


@pytest.fixture
def arabic(project, serve, open_desk):
    project.write("en/a.md", puzzle("Take $n - 1$ from **the pile**."))
    project.write("ar/messages.po", "")
    page = open_desk(serve(), "ar/a")
    box(page, "description 1").focus()
    return page


def test_a_formula_is_in_order_as_it_is_typed_and_plain_in_its_file(project, arabic):
    arabic.keyboard.type("خذ $2 - ")
    assert "$2 - " in box(arabic, "description 1").evaluate(AS_SEEN)
    arabic.keyboard.type("(n)$ من")
    assert box(arabic, "description 1").evaluate(AS_SEEN) == "نم $2 - (n)$ ذخ"
    for _ in "$ من":
        arabic.keyboard.press("Backspace")
    arabic.keyboard.type("!$")
    assert saved_text(arabic, project) == "خذ $2 - (n)!$"
    arabic.reload()
    assert box(arabic, "description 1").evaluate(AS_SEEN) == "$2 - (n)!$ ذخ"


def test_one_key_inserts_a_piece_or_copies_the_source(project, arabic):
    for key, typed in (("1", " من "), ("2", "الكومة")):
        arabic.keyboard.press(f"Control+{key}")
        arabic.keyboard.type(typed)
    assert box(arabic, "description 1").evaluate(AS_SEEN).endswith(" $n - 1$")
    arabic.keyboard.press("Control+o")
    assert "$n - 1$" in box(arabic, "description 1").evaluate(AS_SEEN)
    assert box(arabic, "description 1").input_value().startswith("Take")
    arabic.keyboard.press("Control+z")
    assert saved_text(arabic, project) == "$n - 1$ من **الكومة**"


def test_no_key_and_no_copy_meets_the_marks_round_a_formula(project, arabic):
    text = "مع $n - 1$ جوزة"
    arabic.keyboard.type(text)
    arabic.keyboard.press("Home")
    for _ in text:
        arabic.keyboard.press("ArrowLeft")
    arabic.keyboard.type(".")
    for key in ("a", "x", "v"):
        arabic.keyboard.press(f"Control+{key}")
    assert saved_text(arabic, project) == f"{text}."
    arabic.evaluate("document.body.prepend(document.createElement('input'))")
    arabic.locator("body > input").press("Control+v")
    expect(arabic.locator("body > input")).to_have_value(f"{text}.")
    assert "$n - 1$" in box(arabic, "The whole file").input_value().split("\u2060")


def test_a_spare_paragraph_goes_at_once_and_accept_asks_about_a_changed_one(
    project, serve, open_desk
):
    project.write("en/a.md", plain_puzzle("The monkey has 30 nuts.\n\nIt hides 7 of them."))
    own = project.write("it/a.md", plain_puzzle("Ha 30 noci.\n\nNe nasconde 7.", title="Uno"))
    project.run("accept", "it")
    project.write("en/a.md", plain_puzzle("The parrot has 30 nuts."))
    page = open_desk(serve())
    page.get_by_role("button", name="Remove this paragraph").click()
    expect(page.locator(".row, [data-strays] > *")).to_have_count(2)
    assert own.read_text().endswith("Ha 30 noci.\n")
    page.get_by_role("button", name="Accept", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("has changed for 1 text")
    page.keyboard.press("Enter")
    expect(box(page, "description 1")).to_be_focused()
    page.keyboard.press("Control+Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".bar .state")).to_have_text("current")


def test_next_wraps_round_and_finish_asks_first(project, arabic):
    arabic.get_by_role("button", name="Next to do").click()
    expect(box(arabic, "title")).to_be_focused()
    arabic.keyboard.type("عنوان")
    arabic.keyboard.press("Control+s")
    arabic.get_by_role("button", name="Finish the draft").click()
    expect(arabic.get_by_role("dialog")).to_contain_text("1 text is still to translate")
    assert violations(arabic) == []
    arabic.keyboard.press("Enter")
    expect(box(arabic, "description 1")).to_be_focused()
    assert "draft: true" in (project.content / "ar/a.md").read_text()


def test_the_second_language_stays_chosen_from_desk_to_desk(project, serve, open_desk):
    project.write("it/a.md", puzzle("La scimmia ha 30 noci."))
    project.write("pl/messages.po", "")
    page = open_desk(serve(), "pl/a")
    box(page, "description 1").fill("Małpa")
    page.get_by_label("Beside the source").select_option("Italiano")
    expect(page.locator(".beside")).to_contain_text("La scimmia ha 30 noci.")
    expect(box(page, "description 1")).to_have_value("Małpa")
    page.get_by_role("link", name="Next page").click()
    expect(page.locator(".beside").first).to_be_visible()


def work_through(page, alphabet):
    """Types into each box that the keys lead to, and takes each step, to the end of a desk."""
    expect(page.locator("html")).to_have_attribute("data-preview", "live")
    while (focused := page.locator(".row:focus-within")).count():
        row = Row(BeautifulSoup(focused.evaluate("(row) => row.outerHTML"), "html.parser").div)
        for place, text in enumerate(row.disguised(alphabet)):
            focused.locator("textarea").nth(place).fill(text)
        page.keyboard.press("Control+Enter")
    expect(page.locator(".bar")).to_contain_text("0 to translate · 0 findings")
    state = page.locator(".bar .state")
    while (before := state.inner_text()) != "current":
        page.locator("[data-step] button").click()
        expect(state).not_to_have_text(before)


@pytest.mark.parametrize(
    ("name", "code", "alphabet"),
    [("Deutsch", "de", GREEK), ("Arabic", "ar", ARABIC)],
    ids=["ltr", "rtl"],
)
def test_a_language_goes_from_start_to_published_and_through_a_change(
    project, serve, open_desk, name, code, alphabet
):
    project.write("en/a.md", CODED)
    project.write("en/b.md", plain_puzzle("Which of the $n - 1$ is heavier?") + CHOICES)
    assert project.run("new", "--play", "c").status == 0
    page = open_desk(serve(), "")
    page.get_by_label("Start a language").fill(name)
    page.keyboard.press("Enter")
    for slug in "abc":
        expect(page.locator(".titles")).to_contain_text(f"{code}/{slug}.md")
        work_through(page, alphabet)
        page.locator("[data-step] a").click()

    project.edit("en/b.md", "heavier?", "lighter?\n\nWeigh them once.")
    page.get_by_role("link", name="Translations").click()
    page.get_by_label("State").select_option("outdated")
    expect(page.locator(".puzzles a")).to_have_count(1)
    page.locator(".puzzles a").click()
    page.get_by_role("button", name="Next to do").click()
    work_through(page, alphabet)

    assert project.build().status == 0
    for slug, text in {"a": "Say yes", "b": "Weigh them once", "c": "Fewest jumps"}.items():
        published = project.page(f"{code}/{slug}")
        assert disguised(text, alphabet) in words(published.body)
        assert not published.select(".notice")
    assert disguised("lighter", alphabet) in words(project.page(f"{code}/b").body)
