"""Findings at the desk: whose they are, and how they are silenced."""

import pytest

from tests.support import SOLVER, entries, plain_puzzle, words

SOURCE = "It is night on the island.\n\nThe monkey has 30 nuts.\n\nHow many sailors are there?"
ITALIAN = "È notte sull'isola.\n\nLa scimmia ha 31 noci.\n\nQuanti sono i marinai?"
PATH = "it/a"


@pytest.fixture
def italian(project):
    project.write("en/a.md", plain_puzzle(SOURCE))
    path = project.write("it/a.md", plain_puzzle(ITALIAN, title="Un titolo"))
    assert project.run("accept", "it").status == 0
    return path


def silence(translator, source="30 nuts"):
    assert translator.press(PATH, translator.row(PATH, source), "Silence").status == 200


@pytest.mark.parametrize("place", range(4))
def test_a_new_paragraph_gives_its_neighbours_no_findings(project, italian, translator, place):
    paragraphs = SOURCE.split("\n\n")
    paragraphs.insert(place, "There are 7 piles of $n + 1$, by `split`. Each is hidden well.")
    project.write("en/a.md", plain_puzzle("\n\n".join(paragraphs)))
    found = {row.source[:13]: row.codes for row in translator.rows(PATH) if row.codes}
    assert found == {"The monkey ha": ["number-differs"], "There are 7 p": ["paragraph-missing"]}


def test_a_silenced_finding_shows_and_can_be_undone(project, italian, translator):
    before = italian.read_text()
    silence(translator)
    row = translator.row(PATH, "30 nuts")
    assert (row.codes, row.text) == ([], ("La scimmia ha 31 noci.",))
    assert "Silenced: the number 31 is 30 in the source" in words(row.element)
    assert "1 silenced" in words(translator.page(PATH).select_one(".bar"))
    assert project.run("check").codes == []
    assert translator.press(PATH, row, "Undo").status == 200
    assert italian.read_text() == before


@pytest.mark.parametrize(
    ("name", "old", "new"), [("it/a.md", "31", "32"), ("en/a.md", "30 nuts", "29 nuts")]
)
def test_a_silence_ends_when_either_text_changes(project, italian, translator, name, old, new):
    silence(translator)
    project.edit(name, old, new)
    assert translator.row(PATH, "nuts").codes == ["number-differs"]
    assert "number-differs" in project.run("check").codes


def test_a_silence_outlasts_other_changes(project, italian, translator):
    silence(translator)
    project.edit("it/a.md", "ha 31", "ha\n31")
    project.edit("en/a.md", "It is night", "A new start.\n\nIt is night")
    translator.save(PATH, translator.row(PATH, "How many"), "Quanti marinai ci sono?")
    assert "number-differs" not in project.run("check").codes


def test_a_save_takes_its_texts_old_silencers_out(project, italian, translator):
    project.edit("it/a.md", "La scimmia", "<!-- cocco-ignore number-differs -->\nLa scimmia")
    row = translator.row(PATH, "30 nuts")
    assert row.element.select(".silenced")
    translator.save(PATH, row, "La scimmia ha 32 noci.")
    assert "cocco-ignore" not in italian.read_text()


def test_two_findings_of_one_text_are_silenced_apart(project, italian, translator):
    project.edit("en/a.md", "30 nuts", "30 nuts in 12 bags")
    project.edit("it/a.md", "31 noci", "31 noci in 13 sacchi")
    silence(translator)
    row = translator.row(PATH, "30 nuts")
    assert [len(row.element.select(f".{kind} li")) for kind in ("findings", "silenced")] == [1, 1]


def test_a_message_that_is_only_copied_is_flagged_until_it_is_silenced(
    project, italian, translator
):
    project.write("solvers/a.py", SOLVER)
    project.write("en/messages.po", entries("a", {"so_far": "Nuts so far"}))
    translator.save(PATH, translator.row(PATH, "Nuts so far"), "Nuts so far")
    assert translator.row(PATH, "Nuts so far").codes == ["untranslated"]
    assert "untranslated" in project.run("check").codes
    silence(translator, "Nuts so far")
    assert "untranslated" not in project.run("check").codes
    project.edit("en/messages.po", "Nuts so far", "Nuts until now")
    project.edit("it/messages.po", 'msgstr "Nuts so far"', 'msgstr "Nuts until now"')
    assert "untranslated" in project.run("check").codes


def test_a_name_that_is_saved_as_it_is_counts_as_translated(project, translator):
    project.write("en/a.md", plain_puzzle("A story.\n\n## Édouard Lucas"))
    project.write("it/messages.po", "")
    translator.save(PATH, translator.row(PATH, "Lucas"), "## Édouard Lucas")
    row = translator.row(PATH, "Lucas")
    assert (row.text, row.element.has_attr("data-work")) == (("## Édouard Lucas",), False)


def test_finishing_raises_a_doubt_only_while_work_is_left(project, italian, translator):
    def doubt():
        return translator.page(PATH).select_one("[data-action=finish]")["data-doubt"].strip()

    project.edit("it/a.md", "title:", "draft: true\ntitle:")
    project.edit("it/a.md", "Quanti sono i marinai?", "How many sailors are there?")
    assert doubt().startswith("1 text is still to translate")
    assert doubt().endswith("1 finding is still open.")
    translator.save(PATH, translator.row(PATH, "How many"), "Quanti sono i marinai?")
    silence(translator)
    assert doubt() == ""
