"""What a browser stored with an earlier release, and a file of work from it, open whole."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose_language, load_work
from tests.released.stored import STORED, stored_keys, stored_site


@pytest.fixture
def project(tmp_path):
    return stored_site(tmp_path)


def holding(keys):
    return f"if (window === top && !localStorage.length) Object.assign(localStorage, {keys});"


@pytest.mark.parametrize("source", ["storage", "file"])
def test_the_game_the_code_and_its_history_are_all_there(visit, project, source):
    project.build()
    page = visit((project.site / "en/keys/index.html").as_uri())
    if source == "storage":
        page.evaluate(holding(json.dumps(stored_keys(project))))
        page.reload()
    else:
        load_work(page, (STORED / "work.json").read_bytes())

    expect(page.locator("[data-where]")).to_have_text("The display shows 4")
    page.click("[data-redo]")
    expect(page.locator("[data-where]")).to_have_text("The display shows 5")

    editor = page.locator(".cm-content")
    expect(page.locator("[data-solved]")).to_be_visible()
    expect(editor).to_have_text("// today's")
    page.click("[data-restore-earlier]")
    expect(editor).to_have_text("// set aside")
    page.click("[data-restore-passed]")
    expect(editor).to_have_text("const presses = () => 4; // passed")
    choose_language(page, "Python")
    expect(editor).to_have_text("# in Python")


def test_what_was_typed_at_the_desk_is_back_in_its_box(visit, project, serve):
    script = holding(json.dumps(stored_keys(project)))
    page = visit(f"{serve().address}/__cocco__/review/it/keys", script=script)
    box = page.get_by_label("description 1", exact=True)
    expect(box).to_have_value("Una calcolatrice, non ancora salvata")
    box.press("Control+s")
    expect(page.locator("[data-said]")).to_have_text("Saved.")
    assert "non ancora salvata" in (project.content / "it/keys.md").read_text()
