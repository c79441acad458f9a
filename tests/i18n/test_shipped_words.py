"""The interface words that come with Cocco."""

import re

import pytest

from generator.i18n.grid_words import CELL_LABELS
from generator.i18n.plurals import usual_rule
from generator.i18n.po_file import parse_catalog
from generator.i18n.puzzle_words import DRAG_LABEL, PLACE_LABEL, TAP_LABEL, VALUE_LABELS
from generator.i18n.words import PLACEHOLDER, Words
from generator.markup.decorations import LABELS
from generator.model.messages import MessageId
from generator.model.problems import Report
from generator.read import read_site
from generator.render.solution_view import ANSWER_COLUMN, MOVE_COLUMNS
from generator.system.installation import WORDS
from generator.theme import load_theme
from generator.theme.messages import theme_messages
from tests.support import CHALLENGE, CONTENT, plain_puzzle, puzzle, snapshot, soup, words

SHIPPED = sorted(path.stem for path in WORDS.glob("*.po"))
MODEL_TRANSLATED = ["de", "es", "fr", "pt"]


def shipped(code):
    path = WORDS / f"{code}.po"
    return parse_catalog(path.read_bytes(), str(path), code)


def texts(code):
    return {key.text: message.forms[0] for key, message in shipped(code).messages.items()}


@pytest.fixture(scope="module")
def in_use():
    labels = (
        *(*LABELS, *VALUE_LABELS.values(), ANSWER_COLUMN, *MOVE_COLUMNS),
        *(*CELL_LABELS.values(), PLACE_LABEL, TAP_LABEL, DRAG_LABEL),
    )
    return {*theme_messages(load_theme(CONTENT)), *(MessageId("", label) for label in labels)}


@pytest.mark.parametrize("code", SHIPPED)
def test_a_catalog_holds_exactly_the_words_in_use(in_use, code):
    assert set(shipped(code).messages) == in_use


@pytest.mark.parametrize("code", SHIPPED)
def test_every_form_is_finished_and_has_the_placeholders_of_its_source(code):
    catalog = shipped(code)
    assert (catalog.plural_rule, catalog.plural_count) == usual_rule(code)
    for key, message in catalog.messages.items():
        assert not message.fuzzy, key
        assert len(message.forms) == (catalog.plural_count if message.plural else 1), key
        for form in message.forms:
            assert form.strip(), key
            assert sorted(PLACEHOLDER.findall(form)) == sorted(PLACEHOLDER.findall(key.text)), key


@pytest.mark.parametrize("code", SHIPPED)
def test_check_finds_nothing_in_a_copy_of_a_catalog(project, code):
    project.write(f"{code}/a.md", puzzle())
    project.write(f"{code}/messages.po", (WORDS / f"{code}.po").read_bytes())
    assert project.run("check", "--json").json == []


@pytest.mark.parametrize("code", SHIPPED)
def test_a_message_quotes_a_button_by_its_label(code):
    said = texts(code)
    quoting = said["The starter code is back. “Restore earlier code” returns yours."]
    assert said["Restore earlier code"] in quoting


@pytest.mark.parametrize("code", MODEL_TRANSLATED)
def test_a_models_catalog_says_so(code):
    assert "model-translated" in (WORDS / f"{code}.po").read_text().partition("\n")[0]


def test_french_has_its_no_break_spaces():
    unspaced = re.compile(r"(?<!\xa0)(?:[?!:;»]|%%)|«(?!\xa0)")
    assert [text for text in texts("fr").values() if unspaced.search(text)] == []


@pytest.mark.parametrize(
    ("code", "counted"),
    [
        ("de", "0 Programme, 1 Programm, 2 Programme"),
        ("de-CH", "0 Programme, 1 Programm, 2 Programme"),
        ("es", "0 programas, 1 programa, 2 programas"),
        ("es-MX", "0 programas, 1 programa, 2 programas"),
        ("fr", "0 programme, 1 programme, 2 programmes"),
        ("fr-CA", "0 programme, 1 programme, 2 programmes"),
        ("pt", "0 programas, 1 programa, 2 programas"),
        ("pt-PT", "0 programas, 1 programa, 2 programas"),
        ("pt-BR", "0 programa, 1 programa, 2 programas"),
    ],
)
def test_a_language_and_its_regions_count_by_their_own_rules(project, code, counted):
    project.write(f"{code}/a.md", puzzle())
    said = Words(code, code, read_site(project.content, Report()).catalogs)
    key = MessageId("", "%(num)s program")
    assert ", ".join(said.fill(said.text(key, n), {"num": n}) for n in range(3)) == counted


def test_a_sites_own_words_win_unless_they_are_empty_or_fuzzy(project):
    project.write("de/a.md", puzzle(rest=CHALLENGE))
    project.write(
        "de/messages.po",
        'msgid "Run"\nmsgstr "Los"\n\nmsgid "Stop"\nmsgstr ""\n\n'
        '#, fuzzy\nmsgid "Reset"\nmsgstr "Weg damit"\n',
    )
    assert project.build().codes == []
    buttons = project.page("de/a").select("[data-reset], [data-edit], [data-run], [data-stop]")
    assert list(map(words, buttons)) == ["Zurücksetzen", "Code schreiben", "Los", "Stopp"]


def test_a_german_site_needs_no_catalog_and_shows_no_english(project):
    project.builds_quietly(
        {
            "site.toml": 'base_url = "https://example.org"\n',
            "de/woche/a.md": plain_puzzle(answer=4, date="2020-01-06", reveal="2020-01-10"),
            "de/woche/b.md": puzzle(rest=CHALLENGE, difficulty="easy"),
        }
    )
    for name, options in {"pack": (), "key": ("--key",)}.items():
        run = project.run("print", "de", *options, "--output", project.root / f"{name}.html")
        assert (run.status, run.err) == (0, "")
    pages = [project.site / name for name in snapshot(project.site) if name.endswith(".html")]
    shown = [(project.site / "de/feed.xml").read_text()]
    for page in map(soup, [*pages, *project.root.glob("*.html")]):
        shown += page.stripped_strings
        shown += (tag["aria-label"] for tag in page.select("[aria-label]"))
    everything = "\n".join(shown)
    for german in ("Diese Seite gibt es nicht", "Die Antwort ist da.", "Lösungsblatt", "2 Rätsel"):
        assert german in everything
    english = (text for text, german in texts("de").items() if text != german)
    patterns = (re.sub(r"%\\\(\w+\\\)s", r"\\d+", re.escape(text)) for text in english)
    assert re.findall(rf"(?<![\w-])(?:{'|'.join(patterns)})(?![\w-])", everything) == []
