"""A question in another language: its words are translated, and what is right stays."""

import json

import pytest

from generator.authoring.units import Refused
from tests.authoring.test_bilingual import export
from tests.authoring.test_editing import opened
from tests.support import fence, plain_puzzle, words

CHOICES = "- [ ] A knight\n\n  Think again.\n- [x] A knave\n- [ ] A spy"
SCELTE = "- [ ] Un cavaliere\n\n  Ripensaci.\n- [ ] Un furfante\n- [ ] Una spia"
FREECODECAMP = "A knight\n\n### --feedback--\n\nThink again.\n\n---\n\nA knave\n\n---\n\nA spy"
GRID = fence("grid", "1 [2]\n[3] 4")
ITALIAN = {
    "A title": "Un titolo",
    "A story.": "Una storia.",
    "How far?": "Quanto dista?",
    "Who lies?": "Chi mente?",
    "What is she?": "Che cos'è?",
    "Fill it in.": "Riempila.",
    "miles": "miglia",
    "knave": "furfante",
    "liar": "bugiardo",
    "A knight": "Un cavaliere",
    "Think again.": "Ripensaci.",
    "A knave": "Un furfante",
    "A spy": "Una spia",
}


def part(text, marker, body):
    return f"\n\n# --question--\n\n{text}\n\n## --{marker}--\n\n{body}"


def whole(choices):
    return plain_puzzle(
        "A story."
        + part("How far?", "answer", "2,125 miles")
        + part("Who lies?", "answer", "knave\n\n---\n\nliar")
        + part("What is she?", *choices)
        + part("Fill it in.", "answer", GRID)
        + "\n# --clues--\n\nA story."
    )


BOTH_STYLES = pytest.mark.parametrize(
    "source",
    [
        whole(("choices", CHOICES)),
        whole(("answers", f"{FREECODECAMP}\n\n## --video-solution--\n\n2")),
    ],
    ids=["task list", "freeCodeCamp"],
)


def pair(project, english, italian):
    project.write("en/a.md", english)
    project.write("it/a.md", italian)


def answered(answer, story="A story."):
    return plain_puzzle(f"{story}\n\n# --answer--\n\n{answer}")


def offering(choices, story="A story."):
    return plain_puzzle(f"{story}\n\n# --choices--\n\n{choices}")


def right_answers(project):
    assert project.build().status == 0
    return [words(answer) for answer in project.page("it/a").select(".right-answer > div")]


def assert_all_is_italian(project):
    assert project.run("check").err == ""
    assert right_answers(project) == [
        "2.125 miglia",
        "furfante oppure bugiardo",
        "Un furfante",
        "12 34",
    ]
    form = project.page("it/a").select("form")[2]
    assert "Un cavaliere Ripensaci. Un furfante Una spia" in words(form)


def translate_at_the_desk(project):
    prose = opened(project)
    for text in ITALIAN:
        for section in [u.section for u in prose.pairs if u.source == (text,)]:
            unit = next(u for u in prose.pairs if (u.section, u.source) == (section, (text,)))
            prose = prose.with_text(unit, ITALIAN[text])
    project.write("it/a.md", prose.without_draft_mark().file.text)


@BOTH_STYLES
def test_a_draft_has_every_word_and_nothing_that_is_right(project, source):
    project.write("en/a.md", source)
    project.run("translate", "it")
    draft = (project.content / "it/a.md").read_text()
    assert [text for text in ITALIAN if text not in draft] == []
    assert [secret for secret in ("125", "[x]", "video", "grid") if secret in draft] == []
    translate_at_the_desk(project)
    assert_all_is_italian(project)


@BOTH_STYLES
@pytest.mark.parametrize(
    "begun",
    [
        "",
        "\n\n# --answer--\n\n2.125",
        "\n\n# --question--\n\nVecchia.\n\n# --clues--\n\nUno.",
        part("Uno", "answer", "2.125")
        + part("Due", "answer", "x")
        + part("Tre", "choices", "- [ ] A"),
    ],
)
def test_the_desk_adds_whatever_a_translation_lacks(project, source, begun):
    pair(project, source, plain_puzzle(f"Una storia.{begun}"))
    translate_at_the_desk(project)
    assert_all_is_italian(project)


@BOTH_STYLES
def test_an_export_comes_back_as_a_whole_translation(project, source):
    project.write("en/a.md", source)
    po = export(project, "it")
    own = [entry for entry in po if entry.msgctxt.startswith("a/")]
    assert {entry.msgid for entry in own} == set(ITALIAN)
    for entry in own:
        entry.msgstr = ITALIAN[entry.msgid]
    po.save()
    assert project.run("import", "it", po.fpath).status == 0
    assert_all_is_italian(project)


@BOTH_STYLES
def test_what_the_source_has_dropped_can_be_removed(project, source):
    project.write("en/a.md", source)
    project.run("translate", "it")
    translate_at_the_desk(project)
    shorter = source.partition("\n\n# --question--\n\nFill")[0]
    for dropped in ("\n\n---\n\nliar", "\n- [ ] A spy", "\n\n---\n\nA spy", " miles"):
        shorter = shorter.replace(dropped, "")
    shorter = shorter.replace("\n\n### --feedback--\n", "").replace("Think again.", "")
    project.write("en/a.md", shorter)
    prose = opened(project)
    while spare := next((unit for unit in prose.pairs if not unit.source), None):
        prose = prose.with_text(spare, "")
    project.write("it/a.md", prose.file.text)
    project.run("accept", "it")
    assert project.run("check").err == ""
    assert right_answers(project) == ["2.125", "furfante", "Un furfante"]
    assert [text for text in ("Ripens", "spia", "miglia", "Riemp") if text in prose.file.text] == []


def retyped(project, section, text):
    prose = opened(project)
    return prose.with_text(next(unit for unit in prose.pairs if unit.section == section), text)


@pytest.mark.parametrize(
    ("before", "after"),
    [("12 piedi", '"12 passi"'), ("piedi # nota", '"passi" # nota'), ("12", '"12 passi"')],
)
def test_a_unit_in_the_front_matter_is_edited_in_place(project, before, after):
    pair(project, plain_puzzle(answer="12 feet"), plain_puzzle(answer=before))
    assert retyped(project, "answer-a", "passi").file.text == plain_puzzle(answer=after)


@pytest.mark.parametrize(
    ("section", "typed", "choice", "feedback"),
    [
        ("choice-a1", "Uno.\n\nDue.", "Uno.\n  Due.", "Ripensaci."),
        ("feedback-a1", "Uno:\n\n- a\n- b", "Un cavaliere", "Uno:\n\n  - a\n  - b"),
    ],
)
def test_several_lines_stay_within_their_choice(project, section, typed, choice, feedback):
    pair(project, offering(CHOICES), offering(SCELTE))
    expected = SCELTE.replace("Un cavaliere", choice).replace("Ripensaci.", feedback)
    assert retyped(project, section, typed).file.text == offering(expected)


@pytest.mark.parametrize(
    ("section", "typed", "said"),
    [
        ("choice-c1", "Uno\n- [x] Due", "another choice"),
        ("choice-c1", "", "no text"),
        ("question-a", "## --answer--\n\n7", "'# --answer--' would start"),
        ("answer-a", "2126", "only an answer's words"),
        ("answer-a", "3420 km", "only an answer's words"),
        ("answer-b", "---", "only an answer's words"),
    ],
)
def test_the_desk_refuses_a_text_that_would_change_the_question(project, section, typed, said):
    project.write("en/a.md", whole(("choices", CHOICES)))
    with pytest.raises(Refused, match=said):
        retyped(project, section, typed)


@pytest.mark.parametrize(
    ("english", "italian", "shown", "codes"),
    [
        ("2,125", "2.125", "2.125", []),
        ("2,125", "2,125", "2.125", []),
        ("2,125", "2.126", "2.125", ["answer-differs"]),
        ("24", "ventiquattro", "24", ["answer-differs"]),
        ("24", "2 + ", "24", ["answer-differs"]),
        ("12.5 feet", "piedi", "12,5 piedi", []),
        ("12.5 feet", "3,8 metri", "12,5 metri", ["answer-differs"]),
        ("12.5 feet", "12,5", "12,5 feet", ["section-missing"]),
        ("{1, 2}", "{2, 1}", "1, 2", []),
        ("1, 2", "2, 1", "1, 2", ["answer-differs"]),
        ("red, 2", "rosso, 3", "rosso, 2", ["answer-differs"]),
        ("Ada, Bruno", "Bruno, Ada", "Ada, Bruno", ["answer-differs"]),
        ("knave", "furfante\n\n---\n\nbugiardo", "furfante oppure bugiardo", []),
        ("knave", "knave", "knave", ["untranslated"]),
        ("Ada", "Ada", "Ada", []),
        ("July 16", "16 luglio", "16 luglio", []),
        ("Room 12", "Stanza 13", "Stanza 13", ["answer-differs"]),
        (
            "9 ft\n\n---\n\n3 yd",
            "3 iarde\n\n---\n\n9 piedi",
            "9 ft oppure 3 yd",
            ["answer-differs"],
        ),
        (fence("grid", "1,000 [2.5]"), fence("grid", "1.000 [2,5]"), "1.0002,5", []),
        (GRID, GRID.replace(" ", "  "), "12 34", []),
        (GRID, GRID.replace("3", "9"), "12 34", ["answer-differs"]),
    ],
)
def test_a_translation_cannot_change_an_answer(project, english, italian, shown, codes):
    pair(project, answered(english), answered(italian, "Una storia."))
    assert (right_answers(project), project.run("check").codes) == ([shown], codes)


@pytest.mark.parametrize(
    ("english", "italian", "shown", "codes"),
    [
        (CHOICES, SCELTE.replace("[ ] Un f", "[x] Un f"), "Un furfante", []),
        (CHOICES, SCELTE.replace("[ ] Un c", "[x] Un c"), "Un furfante", ["answer-differs"]),
        (CHOICES, SCELTE.replace("\n- [ ] Un furfante", ""), "A knave", ["choice-count"]),
        ("- [x] Ada\n- [ ] Eva", "- [ ] Eva\n- [x] Ada", "Ada", ["choice-order"]),
        (
            CHOICES,
            "- [x] Furfante\n- [ ] Cavaliere\n\n  No.\n- [ ] Spia",
            "A knave",
            ["choice-order", "section-missing"],
        ),
        ("- [x] 3 nuts\n- [ ] 4 nuts", "- [ ] 3 noci\n- [ ] 5 noci", "3 noci", ["number-differs"]),
    ],
)
def test_a_translation_cannot_change_the_right_choice(project, english, italian, shown, codes):
    pair(project, offering(english), offering(italian, "Una storia."))
    assert (right_answers(project), project.run("check").codes) == ([shown], codes)


def test_a_phrase_with_a_number_stays_a_phrase(project):
    project.write("en/a.md", answered("`7 of hearts`"))
    project.run("translate", "it")
    for text in ("7 cuori", "sette di cuori", "7 di cuori"):
        project.write("it/a.md", retyped(project, "answer-a", text).without_draft_mark().file.text)
        assert right_answers(project) == [text]


def test_a_translation_may_not_show_the_grid_in_its_story(project):
    pair(project, answered(GRID), plain_puzzle(f"Una storia.\n\n{GRID}"))
    assert project.build().codes == ["answer"]


@pytest.mark.parametrize(
    ("italian", "code"),
    [
        ("\n\n# --question--\n\nChi mente?", "question-count"),
        (part("Chi mente?", "answer", "2") + part("Quanto?", "answer", "1"), "question-order"),
    ],
)
def test_parts_that_do_not_pair_up_are_the_sources(project, italian, code):
    english = "A story." + part("How far?", "answer", "1") + part("Who lies?", "answer", "2")
    pair(project, plain_puzzle(english), plain_puzzle(f"Una storia.{italian}"))
    assert project.build().codes == [code]
    assert [words(text) for text in project.page("it/a").select(".asked .prose")] == [
        "How far?",
        "Who lies?",
    ]


@pytest.mark.parametrize(
    ("english", "italian", "old", "new", "shown"),
    [
        (answered("knave"), answered("furfante"), "knave", "knight", "knight"),
        (answered("3 feet"), answered("piedi"), "feet", "yards", "3 yards"),
        (offering(CHOICES), offering(SCELTE), "A knave", "A sailor", "A sailor"),
    ],
)
def test_an_outdated_translation_never_passes_the_old_answer(
    project, english, italian, old, new, shown
):
    pair(project, english, italian)
    project.run("accept", "it")
    project.edit("en/a.md", old, new)
    assert (right_answers(project), project.build().codes) == ([shown], ["outdated"])
    assert [unit.was for unit in opened(project).pairs if unit.was is not None] == [old]


def test_a_new_number_needs_no_new_translation(project):
    pair(project, answered("3 feet"), answered("piedi", "Una storia."))
    project.run("accept", "it")
    project.edit("en/a.md", "3", "4")
    assert (right_answers(project), project.run("check").err) == (["4 piedi"], "")
    data = json.loads(project.page("it/a").select_one("script[data-puzzle]").string)
    assert data["questions"][0]["answers"] == [{"value": "4", "unit": "piedi"}]
