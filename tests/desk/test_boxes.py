"""The boxes for what is no paragraph: comments, blocks of code, the title and the footer."""

import pytest

from tests.desk.translator import Row
from tests.support import coding, fence, plain_puzzle, puzzle, words

STARTER = "// Write here.\nfunction twice(n) {}"
SOLUTION = "/* Add it to itself. */\nconst twice = (n) => n + n;"
CODED = coding("assert(twice(1) === 2);", starter=STARTER, solution=SOLUTION)
TWO_TAPS = """
from dataclasses import dataclass

@dataclass(frozen=True)
class Dig:
    at: tuple

@dataclass(frozen=True)
class Flag:
    at: tuple

CASES = (1,)
def start(n): return ""
def moves(position, n): return [] if position else [(Dig((0, 0)), "D"), (Flag((0, 0)), "F")]
def won(position, n): return position == "F"
def grid(position, n): return [[position]]
PLAY = {"grid": grid, "goal": "any"}
"""


@pytest.fixture
def coded(project):
    project.write("en/a.md", CODED)
    project.write("it/a.md", puzzle("Una storia.", "\n# --hints--\n\nFunziona.\n", title="Uno"))
    assert project.run("accept", "it").status == 0


def solution_in(project, code):
    assert project.build().status == 0
    return project.page(f"{code}/a").select("pre.code")[-1].get_text()


def test_a_comment_is_translated_in_its_language_alone(project, coded, translator):
    translator.save("it/a", translator.row("it/a", "Add it"), "Sommalo a sé stesso.")
    translator.save("it/a", translator.row("it/a", "Write here"), "Scrivi qui.")
    assert solution_in(project, "it") == "/* Sommalo a sé stesso. */\nconst twice = (n) => n + n;"
    assert solution_in(project, "en") == SOLUTION
    assert "// Scrivi qui.\\nfunction" in project.page("it/a").select_one("[data-puzzle]").string


def test_a_changed_comment_comes_back_with_its_old_translation(project, coded, translator):
    translator.save("it/a", translator.row("it/a", "Add it"), "Sommalo a sé stesso.")
    project.edit("en/a.md", "Add it to itself.", "Add it to itself, once.")
    row = translator.row("it/a", "Add it")
    assert row.text == ("Sommalo a sé stesso.",)
    assert "once" in words(row.element.ins)
    assert "Sommalo" not in solution_in(project, "it")
    translator.save("it/a", row, "Sommalo una volta.")
    assert "Sommalo una volta." in solution_in(project, "it")


def test_a_copied_solution_fills_the_boxes_of_its_comments(project, coded, translator):
    copy = fence("js", SOLUTION.replace("Add it to itself", "Raddoppia"))
    project.edit("it/a.md", "Funziona.\n", f"Funziona.\n\n# --solutions--\n\n{copy}")
    row = translator.row("it/a", "Add it")
    assert row.text == ("Raddoppia.",)
    translator.save("it/a", row, "Somma.")
    assert solution_in(project, "it").startswith("/* Somma. */")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("en/a.md", "title:", "reveal: 2999-01-01\ntitle:"),
        ("en/a.md", "title:", "draft: true\ntitle:"),
        ("it/a.md", "title:", "draft: true\ntitle:"),
    ],
    ids=["held answer", "draft", "draft translation"],
)
def test_a_comment_is_held_back_with_its_solution(project, coded, translator, name, old, new):
    project.write("en/b.md", puzzle())
    translator.save("it/a", translator.row("it/a", "Add it"), "Il segreto.")
    project.edit(name, old, new)
    assert project.build().status == 0
    assert b"Il segreto" not in project.published


def test_comments_and_the_footer_go_out_with_an_export_and_come_back(project, coded):
    project.write("site.toml", 'footer = "By the club"\n')
    sent = project.root / "it.po"
    assert project.run("export", "it", "--output", sent).status == 0
    text = sent.read_text()
    for source, own in {"Add it to itself.": "Somma.", "By the club": "Dal circolo"}.items():
        text = text.replace(f'msgid "{source}"\nmsgstr ""', f'msgid "{source}"\nmsgstr "{own}"')
    sent.write_text(text)
    assert project.run("import", "it", sent).status == 0
    assert solution_in(project, "it").startswith("/* Somma. */")
    assert "Dal circolo" in words(project.page("it/a").footer)


def test_the_footer_in_site_toml_stands_until_the_desk_has_another(project, coded, translator):
    project.write("site.toml", 'footer.en = "By [the club](a.md)"\nfooter.it = "Dal circolo"\n')
    row = translator.row("it/-interface", "By [the club](a.md)")
    assert row.text == ("Dal circolo",)
    translator.save("it/-interface", row, "Dal [club](a.md)")
    assert project.build().status == 0
    links = [project.page(code).footer.select_one("[href*='a/']") for code in ("en", "it")]
    assert list(map(words, links)) == ["the club", "club"]


def test_a_block_of_code_is_a_row_between_its_paragraphs(project, translator):
    project.write("en/a.md", plain_puzzle(f"First.\n\n{fence('text', 'left pan')}Last."))
    own = project.write("it/a.md", plain_puzzle("Primo.\n\nUltimo.", title="Uno"))
    assert [row.source for row in translator.rows("it/a")][1:] == ["First.", "left pan", "Last."]
    row = translator.row("it/a", "left pan")
    assert (
        "would end the block" in translator.act("it/a", "save", row.name, row.text, ("```",)).said
    )
    translator.save("it/a", row, "piatto sinistro")
    assert own.read_text().endswith("Primo.\n\n```text\npiatto sinistro\n```\n\nUltimo.\n")

    project.write("en/a.md", plain_puzzle("First.\n\nLast."))
    spare = Row(translator.page("it/a").select_one(".row:has([data-remove])"))
    translator.save("it/a", spare, "")
    assert own.read_text().endswith("\nPrimo.\n\nUltimo.\n")


def test_two_kinds_of_tap_have_a_box_each_for_their_buttons(project, translator):
    project.write("en/a.md", puzzle())
    project.write("solvers/a.py", TWO_TAPS)
    project.write("it/messages.po", "")
    labels = {box["aria-label"] for box in translator.page("it/a").select("textarea")}
    assert {"Dig.label", "Flag.label"} <= labels
