"""Saving one unit of a translation: what it is set against, and which bytes change."""

import subprocess

import pytest

from generator.authoring.language_folder import LanguageFolder
from generator.authoring.units import Refused
from generator.i18n.po_editing import Entry
from generator.markup.flow import flowed
from generator.model.messages import MessageId
from generator.model.problems import Report
from generator.read import read_site
from generator.system.files import Transaction
from tests.support import CHALLENGE, fence, puzzle, render

ENGLISH = ["The ship sank in a storm.", "Five sailors swam to an island.", "They found 30 nuts."]
ITALIAN = [
    "La nave affondò in una tempesta.",
    "Cinque marinai nuotarono fino a un'isola.",
    "Trovarono 30 noci.",
]


def opened(project):
    site = read_site(project.content, Report())
    return LanguageFolder(site, "it").open_puzzle(site.puzzles[0]).prose


def rows(prose, section="description"):
    return [("".join(u.source), u.text[0]) for u in prose.pairs if u.section == section]


def edited(prose, source, text):
    unit = next(unit for unit in prose.pairs if (unit.source or unit.text)[0] == source)
    return prose.with_text(unit, text)


def story(paragraphs, rest="", **fields):
    return puzzle("\n\n".join(paragraphs), rest, **fields)


@pytest.mark.parametrize("place", range(4))
def test_an_added_and_a_removed_paragraph_shift_no_row(project, place):
    project.write("en/a.md", story(ENGLISH))
    project.write("it/a.md", story(ITALIAN))
    project.run("accept", "it")
    new, expected = "Nobody came to the rescue.", [*zip(ENGLISH, ITALIAN, strict=True)]
    project.write("en/a.md", story([*ENGLISH[:place], new, *ENGLISH[place:]]))
    assert rows(opened(project)) == [*expected[:place], (new, ""), *expected[place:]]
    saved = edited(opened(project), new, "Nessuno venne.")
    assert saved.file.text == story([*ITALIAN[:place], "Nessuno venne.", *ITALIAN[place:]])
    assert rows(saved)[place] == (new, "Nessuno venne.")

    gone = place % 3
    project.write("en/a.md", story(ENGLISH[:gone] + ENGLISH[gone + 1 :]))
    expected[gone] = ("", ITALIAN[gone])
    assert rows(opened(project)) == expected
    removed = edited(opened(project), ITALIAN[gone], "")
    assert removed.file.text == story(ITALIAN[:gone] + ITALIAN[gone + 1 :])


def test_without_a_record_the_content_alone_aligns(project):
    project.write("en/a.md", story(["## The $n$ sailors", "- one\n- two", *ENGLISH]))
    project.write("it/a.md", story(["- uno\n- due", *ITALIAN]))
    assert [text for _, text in rows(opened(project))] == ["", "- uno\n- due", *ITALIAN]
    headed = edited(opened(project), "## The $n$ sailors", "Gli $n$ marinai")
    assert rows(headed)[0][1] == "## Gli $n$ marinai"


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")]
)
def test_a_save_changes_only_that_units_bytes(project, encoding, line_end):
    def typed(text):
        return text.replace("\n", line_end).encode(encoding)

    before = story(
        ["Una  nave\naffondò 😀.  ", "<!-- mia -->", *ITALIAN[1:]], title="'Città'  # sic"
    )
    project.write("en/a.md", story(ENGLISH, title="Town"))
    project.write("it/a.md", typed(before))
    prose = opened(project)
    assert edited(prose, ENGLISH[0], "Una  nave affondò 😀.").file.data == typed(before)
    assert edited(prose, ENGLISH[2], "Uno\r\ndue.\n").file.data == typed(
        before.replace(ITALIAN[2], "Uno\ndue.")
    )
    titled = edited(prose, "Town", 'Sì: "no" #1')
    assert titled.file.data == typed(before.replace("'Città'", r'"Sì: \"no\" #1"'))
    assert titled.document.title.text == 'Sì: "no" #1'


def test_missing_parts_are_put_in_their_places(project):
    tests = [fence("js", f"assert({n})") for n in (1, 2)]
    hints = "\n# --hints--\n\n{}\n\n" + tests[0]
    more = f"It gives `22`.\n\n{tests[1]}# --clues--\n\nLook at 1.\n\n---\n\nThen at 2.\n\n"
    more += "# --explanation--\n\nWhy.\n\nBecause.\n"
    project.write(
        "en/a.md", story(["So."], hints.format("It gives `11`.") + more, summary="Brief.")
    )
    project.write(
        "it/a.md", story(["Ecco."], hints.format("Dà `11`.") + "# --clues--\n\nPoi il 2.\n")
    )
    prose = opened(project)
    for source, text in [
        ("Brief.", "In breve."),
        ("It gives `22`.", "Dà `22`."),
        ("Look at 1.", "Guarda l'1."),
        ("Because.", "Perché sì."),
    ]:
        prose = edited(prose, source, text)
    document = prose.document
    assert document.meta("summary") == "In breve."
    assert [(h.sentence.text, h.tests["js"].text) for h in document.code.hints] == [
        ("Dà `11`.", "assert(1)"),
        ("Dà `22`.", "assert(2)"),
    ]
    assert [clue.text for clue in document.sections["clues"]] == ["Guarda l'1.", "Poi il 2."]
    assert document.sections["explanation"][0].text == "Why.\n\nPerché sì."


@pytest.mark.parametrize(
    ("source", "text", "cause"),
    [
        ("So.", "Ecco.\n\n# --solutions--", "would start a section"),
        ("So.", "```js\nx", "never closed"),
        ("So.", "Ecco <!-- e poi", "never closed"),
        ("So.", "<<<<<<< mio", "merge conflict"),
        ("So.", " <!-- niente --> ", "no text"),
        ("So.", "a\x07b", "U+0007"),
        ("So.", "a\ud83d", "half of a character"),
        ("So.", "a" * 1_000_000, "over the limit"),
        ("Look.", "Uno\n\n---\n\nDue", "another part of the clues"),
        ("A title", "  ", "no text"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_text_that_would_harm_its_file_is_refused(project, source, text, cause):
    project.write("en/a.md", story(["So."], "\n# --clues--\n\nLook.\n"))
    (project.content / "it").mkdir()
    with pytest.raises(Refused) as refusal:
        edited(opened(project), source, text)
    assert cause in str(refusal.value)


def test_no_link_leads_a_write_into_another_language(project):
    source = project.write("en/a.md", story(ENGLISH))
    (project.content / "it").mkdir()
    (project.content / "it/a.md").symlink_to(source)
    with pytest.raises(Refused, match="is a link out of"):
        opened(project)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("One\ntwo $a +\nb$ three.", 1),
        ("- one\n  two\n- three\n  1. four", 3),
        ("Verse  \nand\\\nmore<br>\nlines", 4),
        ("| a |\n| - |\n| b |", 3),
        ("$$a \\\\\nb$$", 2),
        ("> [!NOTE]\n> one\n> two", 3),
        ("## Heading\ntext", 2),
        ("日本\n語", 1),
        ("One\n\ntwo", 3),
    ],
)
def test_a_paragraph_loses_only_the_line_breaks_that_mean_nothing(text, lines):
    assert len(flowed(text).split("\n")) == lines
    assert str(render(flowed(text))).split() == str(render(text)).split()


CATALOG = """# mio\r
msgid ""\r
msgstr "Content-Type: text/plain; charset=ISO-8859-1\\n"\r
\r
# sì\r
#, fuzzy, python-format\r
#| msgid "Old"\r
msgid   "Line %(line)s: msgstr"\r
msgstr ""\r
"Vecchio"\r
\r
#~ msgid "Stop"\r
#~ msgstr "Alt"\r
"""


def test_saving_a_message_changes_only_its_entry(project):
    project.write("en/a.md", puzzle())
    path = project.write("de/messages.po", CATALOG.encode("latin-1"))
    needed = [Entry(MessageId("", text), "", ()) for text in ("Line %(line)s: msgstr", "Stop")]
    messages = LanguageFolder(read_site(project.content, Report()), "de").open_messages(needed)
    line, stop = messages.of_interface()
    expected = CATALOG.replace("fuzzy, ", "").replace('#| msgid "Old"\r\n', "")
    expected = expected.replace('""\r\n"Vecchio"', r'"Né \"%(line)s\""')
    assert messages.with_forms([(line, ['Né "%(line)s"'])]).data == expected.encode("latin-1")

    path.write_bytes(messages.with_forms([(stop, ["止"])]).data)
    assert "# sì\r\n" in path.read_bytes().decode()
    assert read_site(project.content, Report()).catalogs["de"][0].messages["", "Stop"].forms == (
        "止",
    )
    subprocess.run(["msgfmt", "-c", "-o", "-", path], check=True, capture_output=True)


def test_short_stand_ins_keep_their_rows_and_a_comment_keeps_its_list(project):
    source = [f"{sentence} " * 5 for sentence in ENGLISH] + ["1. Count $n$ `nuts`.", "2. Stop."]
    stand_ins = ["نص 0", "نص 1", "نص `x` $n$ 2", "1. نص", "2. نص"]
    project.write("en/a.md", story(source))
    project.write("it/a.md", story(stand_ins))
    prose = opened(project)
    assert [text for _, text in rows(prose)] == stand_ins
    silenced = prose.with_comment([*prose.pairs][-1], "cocco-ignore number-differs")
    assert len(render(silenced.document.sections["description"][0].text).select("ol")) == 1


def test_a_save_makes_no_draft_that_would_become_the_source(project):
    project.write("en/a.md", puzzle())
    project.write("it/b.md", puzzle("Ecco."))
    site = read_site(project.content, Report())
    folder = LanguageFolder(site, "en")
    before = folder.open_puzzle(site.puzzles[1])
    with pytest.raises(Refused, match="would become its source"), Transaction() as changes:
        folder.write_prose(before, edited(before.prose, "Ecco.", "So."), changes)
    assert not (project.content / "en/b.md").exists()


@pytest.mark.parametrize("gone", range(3))
def test_a_removed_clue_takes_one_rule_along(project, gone):
    def with_clues(clues):
        return puzzle(rest="\n# --clues--\n\n" + "\n\n---\n\n".join(clues) + "\n")

    project.write("en/a.md", with_clues(ENGLISH))
    project.write("it/a.md", with_clues(ITALIAN))
    project.run("accept", "it")
    project.write("en/a.md", with_clues(ENGLISH[:gone] + ENGLISH[gone + 1 :]))
    removed = edited(opened(project), ITALIAN[gone], "")
    assert removed.file.text == with_clues(ITALIAN[:gone] + ITALIAN[gone + 1 :])


@pytest.mark.parametrize("source", ["A story.", "`double(2)` should return 4."])
@pytest.mark.parametrize("typed", ["[Antwort]: 42", "[Tipp]: siehe (oben)"])
def test_a_text_that_looks_like_a_links_definition_stays_text(project, source, typed):
    project.write("en/a.md", puzzle(rest=CHALLENGE))
    prose = edited(opened(project), source, typed)
    (kept,) = (unit.text[0] for unit in prose.pairs if unit.source == (source,))
    assert render(kept).get_text().strip() == typed


@pytest.mark.parametrize("typed", ["[^1]: 42", "%%42%%", fence("js", "42")])
def test_a_hint_that_would_vanish_is_refused(project, typed):
    project.write("en/a.md", puzzle(rest=CHALLENGE))
    with pytest.raises(Refused):
        edited(opened(project), "`double(2)` should return 4.", typed)


def test_a_translator_may_define_a_link_of_their_own(project):
    project.write("en/a.md", puzzle())
    typed = "Vedi [qui].\n\n[qui]: https://example.org/"
    assert typed in edited(opened(project), "A story.", typed).file.text


def test_finishing_a_draft_removes_every_mark_of_one(project):
    project.write("en/a.md", puzzle())
    project.write("it/a.md", puzzle("Ecco.", Draft="yes", order=1, published="false"))
    assert opened(project).without_draft_mark().file.text == puzzle("Ecco.", order=1)
