"""A save leaves the lines that were not edited as they are."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.authoring.language_folder import LanguageFolder
from generator.authoring.line_breaks import rewrapped
from generator.i18n.po_editing import Entry
from generator.markup.flow import flowed
from generator.model.messages import MessageId
from generator.model.problems import Report
from generator.read import read_site
from tests.authoring.test_editing import opened
from tests.support import puzzle, render

WRAPPED = "Cinque marinai fanno naufragio\nsu un'isola, e raccolgono\nnoci fino a sera."


@pytest.mark.parametrize(
    ("old", "word", "new"),
    [
        (WRAPPED, "Cinque", "Sei"),
        (WRAPPED, "raccolgono", "contano tante"),
        (WRAPPED, "sera.", "notte fonda."),
        (WRAPPED, "su un'isola", "sull'isola"),
        ("Uno e due \ne tre\ne quattro.", "tre", "sei"),
        ("- uno e\n  due\n- tre e\n  quattro", "tre", "sei"),
        ("Prima riga,  \nseconda e\nterza.", "Prima", "Una"),
        ("五人の船員が\n島に流れ着き、\n実を集めた。", "島", "浜"),
    ],
)
def test_only_the_edited_line_changes(old, word, new):
    assert rewrapped(flowed(old).replace(word, new), old) == old.replace(word, new)


def test_a_long_addition_is_filled_to_the_margin_and_no_formula_is_broken():
    added = "Poi contano " + "$a + b$ e " * 12 + "basta."
    lines = rewrapped(f"{flowed(WRAPPED)} {added}", WRAPPED).split("\n")
    assert (lines[:3], " ".join(lines[3:])) == (WRAPPED.split("\n"), added)
    assert [(len(line) <= 72, line.count("$") % 2) for line in lines[3:]] == [(True, 0)] * 2


WORDS = st.lists(st.sampled_from(["noce", "scimmia" * 5, "-", "1.", "$a - b$", "#", "島", "島の"]))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(WORDS, WORDS, st.integers(0, 11))
def test_the_page_is_the_same_with_the_breaks(before, inside, place):
    words = flowed(WRAPPED).split()
    edited = " ".join(["E", *before, *words[:place], *inside, *words[place:]])
    assert str(render(rewrapped(edited, WRAPPED))).split() == str(render(edited)).split()


@pytest.mark.parametrize(
    "shape", ["{}", "Scegli.\n\n# --choices--\n\n- [x] {}\n- [ ] No"], ids=["story", "choice"]
)
def test_a_save_keeps_a_paragraphs_other_lines(project, shape):
    own = WRAPPED if shape == "{}" else WRAPPED.replace("\n", "\n  ")
    project.write("en/a.md", puzzle(shape.format("Five sailors gather nuts until dusk.")))
    path = project.write("it/a.md", puzzle(shape.format(own)))
    prose = opened(project)
    (unit,) = (unit for unit in prose.pairs if "isola" in unit.text[0])
    saved = prose.with_text(unit, unit.text[0].replace("isola", "oasi"))
    assert saved.file.text == path.read_text().replace("isola", "oasi")


def test_a_save_keeps_a_messages_other_lines(project):
    long = "A message so long that polib would wrap it. " * 3
    entry = f'#. {long}\nmsgid "{long}"\nmsgid_plural ""\n"Many "\n"of them"\n'
    entry += 'msgstr[0] ""\n"Uno "\n"solo"\nmsgstr[1] "Tanti"\n'
    project.write("en/a.md", puzzle())
    project.write("it/messages.po", entry)
    folder = LanguageFolder(read_site(project.content, Report()), "it")
    messages = folder.open_messages([Entry(MessageId("", long), "Many of them", ())])
    saved = messages.with_forms([(messages.of_interface()[0], ["Uno solo", "Molti"])])
    assert saved.file.text == entry.replace("Tanti", "Molti")
