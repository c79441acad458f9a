"""Tracking changes in the source, and starting a language."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import CHALLENGE, SOLVER, puzzle, snapshot, words

HINTS = "\n# --hints--\n\n`double(2)` deve restituire 4.\n"


@pytest.fixture
def pair(project):
    project.write(
        "en/a.md", puzzle("The monkey waits\nfor the night.\n\nIt is dark.", CHALLENGE, id=7)
    )
    project.write("it/a.md", puzzle("La scimmia aspeta la notte.\n\nÈ buio.", HINTS, id=7))
    return project


def state(project):
    (entry,) = project.run("status", "--json").json
    return entry["state"]


def test_a_change_in_the_source_outdates_until_it_is_accepted(pair):
    assert (state(pair), pair.build().codes) == ("unreviewed", [])
    pair.run("accept", "it")
    assert state(pair) == "current"

    pair.edit("en/a.md", "monkey", "parrot")
    pair.edit("it/a.md", "aspeta", "aspetta")
    assert (state(pair), pair.build().codes) == ("outdated", ["outdated"])
    assert "description: The [-monkey-] {+parrot+} waits for the night." in pair.run("status").out
    assert pair.page("it/a").select_one(".notice a")["href"] == "../../en/a/index.html"

    pair.run("accept", "it", "a")
    assert (state(pair), pair.build().codes) == ("current", [])
    assert not pair.page("it/a").select(".notice")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("waits\nfor the", "waits for\nthe", "current"),
        ("2 * n", "n + n", "current"),
        ("It is dark.", "It is dark.\n\n```js\ncode();\n```\n\n<!-- a note -->", "current"),
        ("id: 7", "id: 7\ndashedName: renamed", "current"),
        ("A title", "Another title", "outdated"),
        ("should return", "must return", "outdated"),
        ("\n\nIt is dark.", "", "outdated"),
        ("# --seed--", "# --explanation--\n\nNew.\n\n# --seed--", "outdated"),
    ],
)
def test_only_a_change_of_wording_outdates(pair, old, new, expected):
    pair.run("accept", "it")
    pair.edit("en/a.md", old, new)
    assert state(pair) == expected


def test_a_record_of_format_1_opens(pair):
    record = """{"format": 1, "id": "7", "source": {"title": ["A title"],
        "description": ["The monkey waits for the night.", "It is dark."],
        "hints": ["`double(2)` should return 4."]}}"""
    pair.write("it/accepted/a.json", record)
    assert state(pair) == "current"


def test_a_missing_translation_shows_the_source_under_a_notice(pair):
    (pair.content / "it/a.md").unlink()
    assert (state(pair), pair.build().codes) == ("missing", [])
    page = pair.page("it/a")
    assert "non è ancora stato tradotto" in words(page.select_one(".notice"))
    assert [element["lang"] for element in page.select("h1, .prose")] == ["en"] * 3


def test_a_translation_that_lost_its_original_is_told_so(pair):
    pair.edit("it/a.md", "id: 7", "dashedName: tradotto")
    assert pair.build().codes == ["no-original"]


def test_code_comes_from_the_source(pair):
    pair.edit("it/a.md", "4.\n", "4.\n\n```js\naltered();\n```\n")
    pair.build()
    assert "altered" not in str(pair.page("it/a"))
    assert "deve restituire" in words(pair.page("it/a").select_one(".hints"))


def test_hints_that_do_not_pair_up_fall_back(pair):
    pair.edit("it/a.md", "4.\n", "4.\n\nUno di troppo.\n")
    assert pair.build().codes == ["hint-count"]
    assert "should return" in words(pair.page("it/a").select_one(".hints"))


@pytest.mark.parametrize(("code", "forms", "direction"), [("nl", 2, "ltr"), ("ar", 6, "rtl")])
def test_a_new_language_takes_no_code(project, code, forms, direction):
    project.write("it/deep/a.md", puzzle("Una storia.", CHALLENGE, title="'Uno: due'"))
    project.write("solvers/a.py", SOLVER)
    project.write("it/messages.po", 'msgctxt "a"\nmsgid "so_far"\nmsgstr "Finora"\n')
    assert project.run("translate", code).status == 0
    draft, messages = project.content / code / "deep/a.md", project.content / code / "messages.po"
    assert 'source_language = "it"' in (project.content / "site.toml").read_text()
    assert "```" not in draft.read_text()
    assert f"nplurals={forms};" in messages.read_text()

    project.edit(f"{code}/deep/a.md", "Una storia.", "Übersetzt.")
    assert (state(project), set(project.build().codes)) == ("missing", {"message-missing"})
    assert "Übersetzt" not in words(project.page(f"{code}/a"))
    assert project.run("accept", code).status == 1

    project.edit(f"{code}/deep/a.md", "draft: true\n", "")
    blank = re.compile(r'(?m)^(msgstr(?:\[(\d)\])?) ""$(?!\n")')
    messages.write_text(blank.sub(r'\1 "Wort\2"', messages.read_text()))
    assert project.run("accept", code).status == 0
    assert project.build("--strict").status == 0
    page = project.page(f"{code}/a")
    assert (page.html["dir"], words(page.select_one(".prose"))) == (direction, "Übersetzt.")
    # Three cases take Dutch's plural, and Arabic's form for a few.
    assert words(page.select_one("#answers .note")) == {"nl": "Wort1", "ar": "Wort3"}[code]


def test_translate_only_adds(pair):
    pair.write("it/messages.po", '# mine\nmsgid "Run"\nmsgstr "Via"\n')
    pair.write("en/b.md", puzzle())
    before = snapshot(pair.content)
    pair.run("translate", "italian")
    after = snapshot(pair.content)
    assert all(data in after[name] for name, data in before.items())
    assert after.keys() - before.keys() == {"it/b.md", "it/accepted/b.json", "site.toml"}
    pair.run("translate", "it")
    assert snapshot(pair.content) == after


@pytest.mark.parametrize(
    "call", [("translate", "../x"), ("accept", "en"), ("accept", "fr"), ("accept", "it", "zzz")]
)
def test_a_wrong_call_writes_nothing(pair, call):
    before = snapshot(pair.content)
    assert pair.run(*call).status == 2
    assert snapshot(pair.content) == before


def changes(project):
    (entry,) = project.run("status", "--json").json
    return [f"{change['section']}: {change['diff']}" for change in entry["changes"]]


def test_a_change_to_a_puzzles_message_outdates(pair):
    pair.write("en/messages.po", 'msgctxt "a"\nmsgid "start"\nmsgstr "Off we go."\n')
    pair.run("accept", "it")
    pair.edit("en/messages.po", "msgctxt", 'msgid "Run"\nmsgstr "Go"\n\n# A note.\nmsgctxt')
    assert state(pair) == "current"
    pair.edit("en/messages.po", "Off we", "Here we")
    assert (state(pair), changes(pair)) == ("outdated", ["message start: [-Off-] {+Here+} we go."])
    assert "{+Here+}" in pair.run("accept", "it").out
    assert state(pair) == "current"


def test_a_record_of_format_1_lacks_messages_so_it_is_reviewed_once(pair):
    pair.write("en/messages.po", 'msgctxt "a"\nmsgid "start"\nmsgstr "Off we go."\n')
    source = {
        "title": ["A title"],
        "description": ["The monkey waits for the night.", "It is dark."],
        "hints": ["`double(2)` should return 4."],
    }
    record = pair.write(
        "it/accepted/a.json", json.dumps({"format": 1, "id": "7", "source": source})
    )
    assert state(pair) == "unreviewed"
    pair.edit("en/a.md", "dark", "late")
    assert (state(pair), changes(pair)) == ("outdated", ["description: It is [-dark.-] {+late.+}"])
    pair.edit("en/a.md", "late", "dark")
    pair.run("accept", "it")
    stored = json.loads(record.read_text())
    assert (state(pair), stored["format"], stored["source"]) == ("current", 2, source)
    pair.edit("en/messages.po", "Off", "On")
    assert state(pair) == "outdated"


@pytest.mark.parametrize(("word", "expected"), [("dark", "unreviewed"), ("late", "outdated")])
def test_a_change_while_the_translation_is_a_draft_is_seen(pair, word, expected):
    (pair.content / "it/a.md").unlink()
    pair.run("translate", "it")
    pair.edit("en/a.md", "dark", word)
    assert (state(pair), bool(changes(pair))) == ("missing", expected == "outdated")
    pair.edit("it/a.md", "draft: true\n", "")
    assert state(pair) == expected


def test_an_added_paragraph_is_no_edit_of_its_neighbour(pair):
    pair.run("accept", "it")
    pair.edit("en/a.md", "The monkey waits", "Once upon a time.\n\nThe parrot waits")
    assert changes(pair) == [
        "description: {+Once upon a time.+}",
        "description: The [-monkey-] {+parrot+} waits for the night.",
    ]


@pytest.mark.parametrize(
    ("translation", "code"), [("Ne ha 40.", "number-differs"), ("It has 30.", "untranslated")]
)
def test_accept_lists_the_findings_that_are_open(project, translation, code):
    project.write("en/a.md", puzzle("It has 30."))
    project.write("it/a.md", puzzle(translation))
    run = project.run("accept", "it")
    assert (run.status, run.codes, state(project)) == (0, [code], "current")
    assert "1 finding still open" in run.out


def test_a_broken_translation_is_not_listed_as_missing(pair):
    pair.edit("it/a.md", "A title", "Uno: due")
    assert "0 missing, 1 broken" in pair.run("status").out


def test_a_printed_command_works_as_printed(pair):
    pair.run("accept", "it")
    pair.edit("en/a.md", "dark", "late")
    pair.content = pair.content.rename(pair.root / "my puzzles")
    program = Path(sys.executable).with_name("cocco")  # as `make` calls it
    options = {"cwd": pair.root, "env": {"PATH": ""}, "capture_output": True, "text": True}
    said = subprocess.run([program, "check", "--content", "my puzzles"], **options).stderr
    command = re.search(r"then run '(.*)' \[outdated", said)[1]
    subprocess.run(shlex.split(command), check=True, **options)
    assert state(pair) == "current"


def test_a_block_of_code_that_the_source_has_gained_is_a_finding(pair):
    pair.edit("en/a.md", "It is dark.", "It is dark.\n\n```js\nwait();\n```")
    assert "code-differs" in pair.run("check").codes


def test_a_puzzle_in_one_language_stays_the_source_of_its_translations(project):
    project.write("en/a.md", puzzle())
    project.write("it/b.md", puzzle("Ecco.", CHALLENGE))
    assert project.run("translate", "de", "b").status == 0
    assert project.build().status == 0
    assert words(project.page("de/b").select_one("#description .prose")) == "Ecco."

    project.edit("de/b.md", "draft: true\n", "")
    project.run("accept", "de")
    states = {(e["language"], e["slug"]): e["state"] for e in project.run("status", "--json").json}
    assert states["de", "b"] == "current"
    assert ("it", "b") not in states


def test_no_draft_in_the_source_language_takes_a_puzzles_place(project):
    project.write("en/a.md", puzzle())
    project.write("it/b.md", puzzle("Ecco.", CHALLENGE))
    run = project.run("translate", "en")
    assert run.codes == ["becomes-source"]
    assert "it/b.md:1: warning" in run.err
    assert not (project.content / "en/b.md").exists()
