"""The source's choices change places after they were translated."""

import pytest

from tests.support import plain_puzzle, words

PATH = "it/a"
ENGLISH = {
    "gold": "- [x] The gold coin",
    "lead": "- [ ] The lead coin\n\n  Look again.",
    "tin": "- [ ] The tin coin",
    "dull": "- [ ] The dull tin coin",
    "new": "- [ ] Neither of them at all",
}
ITALIAN = {
    "gold": "- [ ] Quella d'oro <!-- a note -->",
    "lead": "- [ ] Quella di piombo\n\n  Guarda meglio.",
    "tin": "- [ ] Quella di stagno",
}


def asking(texts, order, story):
    choices = "\n\n".join(texts[name] for name in order.split())
    return plain_puzzle(f"{story}\n\n# --choices--\n\n{choices}\n\n# --clues--\n\n1 + 1", title="1")


@pytest.fixture
def reorder(project):
    def write_source(order):
        project.write("en/a.md", asking(ENGLISH, order, "Which is heavier?"))

    write_source("gold lead tin")
    project.write("it/a.md", asking(ITALIAN, "gold lead tin", "Quale pesa di più?"))
    assert project.run("accept", "it").status == 0
    return write_source


def move(translator):
    button = translator.page(PATH).select_one("[data-action=move-choices]")
    return translator.act(PATH, "move-choices", seen=(button["data-seen"],))


@pytest.mark.parametrize(
    ("order", "still_to_see"),
    [
        ("lead gold tin", []),
        ("tin gold lead", []),
        ("gold tin", []),
        ("gold lead", []),
        ("gold new lead tin", ["Neither of them at all"]),
        ("dull lead gold", ["The dull tin coin"]),
    ],
)
def test_translations_follow_their_choices(project, reorder, translator, order, still_to_see):
    reorder(order)
    assert move(translator).status == 200
    expected = ITALIAN | {"new": ENGLISH["new"], "dull": ITALIAN["tin"]}
    assert (project.content / "it/a.md").read_text() == asking(
        expected, order, "Quale pesa di più?"
    )
    assert not translator.page(PATH).select("[data-action=move-choices]")
    rows = translator.rows(PATH)
    assert [row.source for row in rows if row.element.has_attr("data-work")] == still_to_see


def test_the_right_choice_is_still_the_right_one(project, reorder, translator):
    reorder("lead gold tin")
    assert "a wrong one may now pass" in str(
        translator.page(PATH).select_one("[data-action=accept]")
    )
    move(translator)
    assert translator.take_step(PATH) == ""
    project.builds_quietly({})
    labels = project.page("it/a").select("form[data-answer] label")
    assert list(map(words, labels)) == ["Quella di piombo", "Quella d'oro", "Quella di stagno"]


def test_choices_that_are_being_mended_by_hand_are_not_moved(reorder, translator):
    reorder("tin lead gold")
    translator.save(PATH, translator.row(PATH, "tin"), "Quella di stagno")
    assert not translator.page(PATH).select("[data-action=move-choices]")
    translator.save(PATH, translator.row(PATH, "gold"), "Quella d'oro")
    page = translator.page(PATH)
    assert (page.select(".offer"), words(page.select_one(".bar .state"))) == ([], "unreviewed")


def test_freecodecamps_choices_follow_too(project, translator):
    def video(*choices):
        answers = "\n\n---\n\n".join(choices)
        question = f"# --question--\n\n## --text--\n\n1 + 1?\n\n## --answers--\n\n{answers}"
        return plain_puzzle(f"{question}\n\n## --video-solution--\n\n1")

    project.write("en/a.md", video("Two", "Three\n\n### --feedback--\n\nNo.", "Four"))
    own = project.write("it/a.md", video("Due", "Tre\n\n### --feedback--\n\nNo!", "Quattro"))
    project.run("accept", "it")
    project.write("en/a.md", video("Two", "Four", "Three\n\n### --feedback--\n\nNo."))
    move(translator)
    assert own.read_text() == video("Due", "Quattro", "Tre\n\n### --feedback--\n\nNo!")


def test_choices_are_not_offered_a_second_move_after_a_rename(project, reorder, translator):
    reorder("lead gold tin")
    for code in ("en", "it"):
        project.edit(f"{code}/a.md", "title:", "id: coins\ntitle:")
    project.edit("it/accepted/a.json", '"id": ""', '"id": "coins"')
    (project.content / "it/accepted/a.json").rename(project.content / "it/accepted/old.json")
    move(translator)
    page = translator.page(PATH)
    assert not page.select("[data-action=move-choices]")
    assert words(page.select_one(".bar .state")) == "unreviewed"
