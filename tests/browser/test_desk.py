"""The translator's desk in the preview."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import box, scrolls_sideways, violations
from tests.browser.test_reading import PHONE
from tests.support import CHALLENGE, SOLVER, puzzle, snapshot

SOURCE = "The monkey has 30 nuts."
CATALOG = 'msgctxt "a"\nmsgid "case"\nmsgid_plural "cases"\n'
CATALOG += 'msgstr[0] "%(n)s nut"\nmsgstr[1] "%(n)s nuts"\n'
HINTS = "\n# --hints--\n\n`double(2)` deve dare 4.\n"


@pytest.fixture
def italian(project, serve):
    project.write("it/a.md", puzzle("La scimmia ha 30 noci.", HINTS, title="Un titolo"))
    project.run("accept", "it")
    return project.content / "it/a.md"


def test_the_whole_loop_by_keyboard(project, serve, open_desk, visit):
    project.write("solvers/a.py", SOLVER)
    project.write("en/messages.po", CATALOG)
    project.write("en/b.md", puzzle(SOURCE, title="Another"))
    preview = serve()
    page = open_desk(preview, "")
    page.get_by_label("Start a language").fill("Polish")
    page.keyboard.press("Enter")
    expect(box(page, "title")).to_be_focused()
    expect(page.locator("html")).to_have_attribute("data-preview", "live")

    page.keyboard.type("Tytuł: 'a'")
    page.keyboard.press("Control+Enter")
    page.keyboard.type("Małpa ma **40** orzechów.")
    expect(page.locator(".shown strong")).to_have_text("40")
    expect(page.locator(".findings")).to_contain_text("number-differs")
    page.keyboard.press("Control+Enter")
    page.keyboard.press("Control+1")
    page.keyboard.type(" ma zwrócić 4.")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".target label")).to_have_text(
        ["For 1", "For 2, 3, 4, 22, …", "For 0, 5, 6, 7, …"]
    )
    for form in ("orzech", "orzechy", "orzechów"):
        page.get_by_title("Insert %(n)s").press("Enter")
        page.keyboard.type(f" {form}")
        page.keyboard.press("Control+Enter")
    for label in ("Liczba", "Dotąd"):
        page.keyboard.type(label)
        page.keyboard.press("Control+Enter")
    expect(page.locator(".bar")).to_contain_text("0 to translate · 1 finding")
    assert violations(page) == []
    for step, state in (("Finish the draft", "unreviewed"), ("Accept", "current")):
        expect(page.get_by_role("button", name=step)).to_be_focused()
        page.keyboard.press("Enter")
        if state == "unreviewed":
            expect(page.get_by_role("dialog")).to_contain_text("1 finding is still open.")
            page.get_by_role("button", name="Finish anyway").press("Enter")
        expect(page.locator(".bar .state")).to_have_text(state)
    expect(page.locator("[data-said]")).to_have_text("Accepted, with 1 finding still open.")

    shown = visit(f"{preview.address}/pl/a/index.html")
    expect(shown.locator("h1")).to_have_text("Tytuł: 'a'")
    expect(shown.locator(".trace h3").last).to_contain_text("000 orzechów")
    expect(shown.locator(".cocco-badge")).to_contain_text("1 finding")
    page.get_by_role("button", name="Silence").press("Enter")
    expect(page.locator(".findings")).to_have_count(0)
    assert "number-differs" not in project.run("check").codes

    page.get_by_role("link", name="Next page").press("Enter")
    expect(page.locator("html")).to_have_attribute("data-preview", "live")
    page.get_by_role("button", name="Translated before Małpa").press("Enter")
    expect(box(page, "description 1")).to_have_value("Małpa ma **40** orzechów.")
    assert {name.split("/")[0] for name in snapshot(project.content)} == {"en", "pl", "solvers"}
    project.build()
    assert not [path for path in project.site.rglob("*.html") if "__cocco__" in path.read_text()]


def test_a_changed_source_shows_its_diff_and_keeps_what_is_typed(
    project, italian, serve, open_desk
):
    page = open_desk(serve())
    box(page, "description 1").fill("Il pappagallo")
    project.edit("en/a.md", "The monkey", "It is night.\n\nThe parrot")
    expect(page.locator(".change :is(del, ins)")).to_have_text(["monkey", "parrot"])
    expect(box(page, "description 1")).to_have_value("")
    expect(box(page, "description 2")).to_have_value("Il pappagallo")
    expect(page.locator(".bar .state")).to_have_text("outdated")
    project.edit("en/a.md", "The parrot has 30 nuts.", "```\nx\n```")
    expect(page.locator("[data-strays]")).to_contain_text("Il pappagallo")
    page.keyboard.type(" ha")
    expect(page.locator("[data-strays]")).to_contain_text("Il pappagallo ha")
    project.edit("en/a.md", "```\nx\n```", "The parrot has 30 nuts.")
    expect(page.locator("[data-strays]")).to_be_empty()
    page.keyboard.type(" fame")
    expect(box(page, "description 2")).to_have_value("Il pappagallo ha fame")


@pytest.mark.parametrize("is_begun", [True, False], ids=["translated", "no file yet"])
def test_keys_stay_in_their_row_while_its_source_changes(project, serve, open_desk, is_begun):
    first, last = "It is night on the island.", "How many sailors are there?"
    project.write("en/a.md", puzzle(f"{first}\n\n{SOURCE}\n\n{last}"))
    if is_begun:
        project.write("it/a.md", puzzle("È notte sull'isola.\n\nHa 30 noci.\n\nQuanti marinai?"))
    else:
        project.write("it/messages.po", "")
    page = open_desk(serve())
    box(page, "description 2").fill("[]")
    page.keyboard.press("ArrowLeft")
    changes = [
        ([first, "The monkey has 31 nuts.", last], "31 nuts"),
        (["New start.", first, "The parrot has 31 nuts.", last], "parrot"),
        ([first, "A parrot has 31 nuts.", last], "A parrot"),
        ([first, "Wholly different words, 7 of them.", last], "Wholly"),
        (["Wholly different words, 7 of them.", last, "At night on the island."], "At night"),
    ]
    for number, (paragraphs, sign) in enumerate(changes):
        project.write("en/a.md", puzzle("\n\n".join(paragraphs)))
        expect(page.locator("main")).to_contain_text(sign)
        page.keyboard.type(str(number))
    expect(box(page, "description 1")).to_have_value("[01234]")
    expect(box(page, "description 1")).to_be_focused()
    expect(page.locator(".dirty, [data-strays] > *")).to_have_count(1)


def test_a_message_saved_before_any_paragraph_waits_in_a_draft(project, serve, open_desk):
    project.write("solvers/a.py", SOLVER)
    project.write("it/messages.po", "")
    page = open_desk(serve())
    box(page, "so_far").fill("Da chiedere")
    page.keyboard.press("Control+s")
    expect(page.locator(".bar .state")).to_have_text("draft")
    project.build()
    assert "Da chiedere" not in str(project.page("it/a"))


def test_a_change_on_disk_shows_both_texts(project, italian, serve, open_desk):
    page = open_desk(serve())
    box(page, "description 1").fill("Il mio testo, 30.")
    project.edit("it/a.md", "Un titolo", "Altro")
    project.edit("it/a.md", "La scimmia", "Il loro testo")
    page.keyboard.press("Control+s")
    expect(page.locator("[data-said]")).to_contain_text("changed on disk")
    expect(page.locator("[data-conflict]:visible")).to_contain_text("Il loro testo ha 30 noci.")
    expect(box(page, "description 1")).to_have_value("Il mio testo, 30.")
    before = italian.read_text()
    assert "Il loro testo" in before
    page.get_by_role("button", name="Save mine over it").click()
    expect(page.locator("[data-said]")).to_have_text("Saved.")
    assert italian.read_text() == before.replace("Il loro testo ha 30 noci.", "Il mio testo, 30.")


def test_typing_outlives_a_rebuild_a_reload_and_a_restart(project, italian, serve, open_desk):
    preview = serve()
    page = open_desk(preview)
    box(page, "description 1").fill("Trenta")
    project.edit("en/a.md", "A title", "Retitled")
    expect(page.locator("h1")).to_have_text("Retitled")
    page.keyboard.type(" noci")
    page.reload()
    expect(box(page, "description 1")).to_have_value("Trenta noci")
    box(page, "title").fill("Non salvato")
    box(page, "description 1").focus()
    page.keyboard.press("Home")
    page.reload()
    page.keyboard.type("Ha ")
    preview.stop()
    page.keyboard.press("Control+s")
    expect(page.locator("[data-said]")).to_contain_text("not running")
    page.evaluate("window.isSamePage = true")
    serve(port=preview.port)
    page.keyboard.type("ben ")
    page.keyboard.press("Control+s")
    expect(page.locator("[data-said]")).to_have_text("Saved.")
    assert "Ha ben Trenta noci" in italian.read_text()
    assert (page.evaluate("isSamePage"), box(page, "title").input_value()) == (True, "Non salvato")
    page.errors.clear()


def test_only_the_desk_can_write(project, italian, serve, open_desk, visit):
    preview, path = serve(), "/__cocco__/review/it/a"
    token = open_desk(preview).locator("[name=cocco-token]").get_attribute("content")
    body = json.dumps({"action": "save", "unit": "title-1", "seen": ["Un titolo"], "text": ["No"]})
    own, before = {"Origin": preview.address, "Cocco-Token": token}, snapshot(project.root)
    for change in (
        {"Origin": "null"},
        {"Origin": "http://example.org"},
        {"Cocco-Token": "x"},
        {"Host": "example.org"},
    ):
        assert preview.status(path, body, **own | change) == 403
    for name, value in own.items():
        assert preview.status(path, body, **{name: value}) == 403
    assert preview.status(path, "[", **own) == 400
    for other in ("en/a", "it/../en/a", "../a", "%2e%2e/-interface", "solvers/-interface"):
        assert preview.status(f"/__cocco__/review/{other}", body, **own) == 200

    site = visit(f"{preview.address}/it/a/index.html")
    assert token not in site.content()
    assert site.evaluate("(path) => fetch(path).then((response) => response.status)", path) == 403
    with site.context.expect_page() as opened:
        site.evaluate("(path) => void (window.other = open(path))", path)
    opened.value.wait_for_selector("[data-rows]")
    assert site.evaluate("() => { try { return other.document.head.innerHTML } catch {} }") in (
        None,
        "",
    )
    site.errors.clear()
    assert snapshot(project.root) == before
    assert preview.status(path, body, **own) == 200
    assert 'title: "No"' in italian.read_text()


def test_the_overview_filters_and_a_broken_file_can_be_mended(project, italian, serve, open_desk):
    for slug, text in {
        "b": None,
        "c": "Ha 30 noci `qui`.",
        "d": "Ha 31 noci.",
        "e": "```\nHa",
    }.items():
        project.write(f"en/{slug}.md", puzzle(SOURCE, title=slug))
        if text:
            project.write(f"it/{slug}.md", puzzle(text, title="Titolo"))
    page = open_desk(serve(), "")
    titles = page.locator(".puzzles li:visible a")
    expect(titles).to_have_text(["d", "e", "c", "b", "A title"])
    assert violations(page) == []
    page.get_by_label("Finding").select_option("inline-code-differs")
    page.reload()
    expect(titles).to_have_text(["c"])
    page.get_by_label("Finding").select_option("")
    page.get_by_label("State").select_option("broken")
    expect(titles).to_have_text(["e"])
    titles.click()
    expect(page.locator(".opening")).to_contain_text("never closed")
    box(page, "The whole file").fill(puzzle("Ha 30 noci.", title="Titolo"))
    page.keyboard.press("Control+s")
    expect(box(page, "description 1")).to_have_value("Ha 30 noci.")


def test_a_damaged_record_is_set_aside_and_made_again(project, italian, serve, open_desk):
    merged = "<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> main\n"
    record = project.write("it/accepted/a.json", merged)
    page = open_desk(serve(), "", viewport=PHONE, color_scheme="dark")
    page.get_by_label("State").select_option("broken")
    page.locator(".puzzles li:visible a").click()
    expect(page.locator("html")).to_have_attribute("data-preview", "live")
    expect(page.locator(".opening")).to_contain_text("a.json:1 a merge conflict")
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="Set the record aside").click()
    expect(box(page, "description 1")).to_have_value("La scimmia ha 30 noci.")
    expect(page.locator(".opening")).not_to_contain_text("a.json")
    page.get_by_role("button", name="Accept").click()
    expect(page.locator(".bar")).to_contain_text("current")
    assert [kept.read_text() for kept in record.parent.glob("a.damaged-*")] == [merged]
    assert project.run("build").status == 0


def test_a_newer_coccos_record_stays_where_it_is(project, italian, serve, open_desk):
    project.write("it/accepted/a.json", '{"format": 99}')
    page = open_desk(serve())
    expect(page.locator(".opening")).to_contain_text("upgrade Cocco")
    expect(page.locator("[data-step] button")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_shapes_and_right_to_left_text(project, serve, open_desk, scheme):
    table = "| a | b |\n| - | - |\n| $x$ | <b onclick=x()>two</b> |"
    project.write("en/a.md", puzzle(f"- one\n- two\n\n```js\nf();\n```\n\n{table}", CHALLENGE))
    project.run("translate", "ar")
    page = open_desk(serve(), "ar/a", viewport=PHONE, color_scheme=scheme)
    assert [page.locator(f".source {tag}").count() for tag in ("li", "pre", "td", "[onclick]")] == [
        2,
        1,
        2,
        0,
    ]
    box(page, "description 1").fill("- واحد $a - b$\n- اثنان")
    expect(box(page, "description 1")).to_have_css("direction", "rtl")
    expect(page.locator(".shown li")).to_have_count(2)
    expect(page.locator(".shown math")).to_have_css("direction", "ltr")
    assert (violations(page), scrolls_sideways(page)) == ([], False)

    page.goto(re.sub("a$", "-interface", page.url))
    expect(page.locator(".row:has-text('%(num)s tests') textarea")).to_have_count(6)
    box(page, "Line %(line)s:").fill("السطر")
    expect(page.locator(".findings")).to_contain_text("%(line)s")


def test_another_tabs_save_does_not_take_what_is_typed(italian, serve, open_desk):
    first = open_desk(serve())
    box(first, "description 1").fill("Il primo")
    second = first.context.new_page()
    second.goto(first.url)
    box(second, "description 1").fill("Il secondo")
    second.keyboard.press("Control+s")
    expect(second.locator("[data-said]")).to_have_text("Saved.")
    first.reload()
    expect(box(first, "description 1")).to_have_value("Il primo")
    expect(first.locator("[data-conflict]:visible")).to_contain_text("Il secondo")
