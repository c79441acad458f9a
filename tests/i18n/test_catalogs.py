"""`messages.po`, against GNU gettext itself."""

import gettext
import io
import os
import shutil
import subprocess

import pytest

from generator.i18n.po_file import parse_catalog
from tests.support import CONTENT, ROOT, puzzle, unavailable, words

HEADER = (
    'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={}\\n"\n'
    '"Plural-Forms: nplurals=2; plural=n != 1;\\n"\n\n'
)
UTF_8 = HEADER.format("UTF-8")


def gnu(*command):
    if not shutil.which(command[0]):
        unavailable("GNU gettext is not installed")
    environment = os.environ | {"LC_ALL": "C"}
    return subprocess.run(command, capture_output=True, check=True, env=environment)


def compiled(path):
    """The messages as GNU reads them."""
    catalog = gettext.GNUTranslations(
        io.BytesIO(gnu("msgfmt", "-c", "-o", "-", path).stdout)
    )._catalog
    return {key: text for key, text in catalog.items() if key}


def ours(path):
    found = {}
    for (context, text), message in parse_catalog(
        path.read_bytes(), str(path), "de"
    ).messages.items():
        key = f"{context}\x04{text}" if context else text
        for index, form in enumerate(message.forms):
            if form and not message.fuzzy:
                found[(key, index) if message.plural else key] = form
    return found


def assert_clean(path):
    assert gnu("msgfmt", "-c", "-o", os.devnull, path).stderr == b""


@pytest.mark.parametrize(
    "entries",
    [
        '#no space\n#.note\n#:\nmsgid"a"\nmsgstr"b"',
        'msgid "a"\nmsgstr "b" \n\t"c"\n## why\nmsgid ""\n"d"\nmsgstr   "\\\\101 \\t\\"\\\\n"',
        'msgid "a"\nmsgstr "b\u2028c\x85d"',
        'msgid "a"\n' r'msgstr "\303\250\x41 \042"',
        '#,fuzzy\nmsgid "a"\nmsgstr "b"\n\n#| msgid "old"\nmsgid "c"\nmsgstr "d"\n#:',
        (
            'msgid "a"\nmsgstr "b"\n\n#, fuzzy\n#~| msgid "c"\n#~ msgid "d"\n#~ msgstr ""\n'
            '#~ "e"\n\nmsgid "f"\nmsgstr "g"'
        ),
        'msgctxt "x"\nmsgid "a"\nmsgstr "b"\n\nmsgid "a"\nmsgstr "charset=KOI8-R è"',
    ],
)
def test_a_line_for_each_string_is_read_as_msgfmt_reads_it(project, entries):
    path = project.write("de/messages.po", f"{UTF_8}{entries}\n")
    assert ours(path) == compiled(path) != {}


@pytest.mark.parametrize(
    "entries",
    [
        'msgid "a" msgstr "b"',
        'msgstr "b" "c"',
        'msgstr "b" # why',
        'msgstr\n"b"',
        'msgid_plural "as"\nmsgstr [0] "b"\nmsgstr[ 1 ] "c"',
    ],
)
def test_any_other_layout_is_refused_at_its_line_and_msgcat_mends_it(project, entries):
    entries = entries if entries.startswith("msgid ") else f'msgid "a"\n{entries}'
    project.write("de/a.md", puzzle())
    path = project.write("de/messages.po", f"{UTF_8}{entries}\n")
    meant, run = compiled(path), project.build()
    line = next(n for n, text in enumerate(entries.split("\n"), 6) if "msgstr" in text)
    assert (run.codes, run.err.startswith(f"{path}:{line}: error: can't read")) == (["po"], True)
    gnu("msgcat", "-o", path, path)
    assert ours(path) == meant != {}


@pytest.mark.parametrize(
    ("code", "charset", "word"),
    [("ja", "Shift_JIS", "表ソ十"), ("pl", "ISO-8859-2", "łamigłówki"), ("ru", "KOI8-R", "Задачи")],
)
def test_a_declared_charset_is_read_and_survives_translate(project, code, charset, word):
    project.write("en/a.md", puzzle())
    path = project.write(
        f"{code}/messages.po",
        f'{HEADER.format(charset)}# {word}\nmsgid "All puzzles"\nmsgstr "{word}"\n'.encode(charset),
    )
    project.build()
    assert words(project.page(code).h1) == word
    assert project.run("translate", code).codes == ["po-charset"]  # it has no ⌘
    assert (compiled(path)["All puzzles"], f"# {word}\n" in path.read_text()) == (word, True)
    assert_clean(path)


def test_a_charset_is_kept_if_it_can_hold_the_new_entries(project):
    project.write("it/a.md", puzzle())
    text = f'{HEADER.format("ISO-8859-1")}msgid "Run"\nmsgstr "Più"\n'
    path = project.write("it/messages.po", text.encode("latin-1"))
    assert project.run("new", "b").status == 0
    assert b'"Pi\xf9"' in path.read_bytes()
    assert compiled(path)["Run"] == "Più"
    assert_clean(path)


def test_a_header_that_belies_its_file_is_a_warning(project):
    project.write("it/a.md", puzzle())
    project.write("it/messages.po", f'{HEADER.format("ISO-8859-1")}msgid "Run"\nmsgstr "Più"\n')
    run = project.build()
    assert (run.status, run.codes, project.site.exists()) == (1, ["po-charset"], False)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_translate_keeps_comments_flags_obsolete_entries_and_line_ends(project, line_end):
    kept = (
        '# mine\n#, fuzzy, no-wrap\n#| msgid "Go"\nmsgid   "Run"\nmsgstr "V"\n"ia"\n\n'
        '#~| msgid "x"\n#~ msgid "Gone"\n#~ msgstr "Via"\n'
    )
    revived = '\n# also mine\n#~| msgid "Stp"\n#~ msgid "Stop"\n#~ msgstr "Alt"\n'
    project.write("en/a.md", puzzle())
    path = project.write("it/messages.po", (UTF_8 + kept + revived).replace("\n", line_end))
    assert project.run("translate", "it").status == 0
    assert f"{kept}\n# also mine".replace("\n", line_end).encode() in path.read_bytes()
    assert path.read_bytes().count(line_end.encode()) == path.read_bytes().count(b"\n")
    assert compiled(path)["Stop"] == "Alt"
    assert_clean(path)


@pytest.mark.parametrize(
    "code", ["fr", "it", "es", "pt", "pt_BR", "he", "ga", "lv", "pl", "uk", "ja"]
)
def test_a_new_catalog_is_clean_and_has_gnus_plural_rule(project, code):
    project.write("en/a.md", puzzle())
    project.run("translate", code)
    path = project.content / code.replace("_", "-") / "messages.po"
    assert_clean(path)
    assert '#, python-format\nmsgid "Step %(step)s of' in path.read_text()
    template = project.write(
        "../a.pot",
        (
            'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\nmsgid "a"\n'
            'msgid_plural "b"\nmsgstr[0] ""\n'
        ),
    )
    started = gnu(
        "msginit", "--no-translator", "--no-wrap", "-l", code, "-i", template, "-o", "-"
    ).stdout
    rules = [parse_catalog(data, "", "en") for data in (started, path.read_bytes())]
    forms = [[gettext.c2py(rule.plural_rule)(n) for n in range(120)] for rule in rules]
    assert (rules[0].plural_count, forms[0]) == (rules[1].plural_count, forms[1])


def test_what_msgmerge_and_msgcat_write_is_read(project):
    project.write("en/a.md", puzzle())
    project.run("translate", "it")
    path = project.content / "it/messages.po"
    text = path.read_text()
    for template in (
        text.replace("Try your answer", "Try your answers"),
        text.replace("Try your answer", "Zzz"),
        text,
    ):
        merged = gnu("msgmerge", "-q", "--previous", path, project.write("../a.pot", template))
        path.write_bytes(merged.stdout)
        assert ours(path) == compiled(path)
        assert project.run("translate", "it").status == 0
        assert_clean(path)
    path.write_bytes(
        gnu("msgcat", "--indent", "--width=30", "--escape", "--to-code=UTF-8", path).stdout
    )
    assert ours(path) == compiled(path)


@pytest.mark.parametrize(
    "path", [*CONTENT.glob("*/messages.po"), *(ROOT / "templates/words").iterdir()], ids=str
)
def test_our_own_catalogs_are_clean(path):
    assert_clean(path)


@pytest.mark.parametrize("step", [1, -1])
def test_an_empty_context_is_no_twin_of_none(project, step):
    entries = ['msgctxt ""\nmsgid "Hints"\nmsgstr "Leer"\n', 'msgid "Hints"\nmsgstr "Tipps"\n']
    path = project.write("de/messages.po", UTF_8 + "\n".join(entries[::step]))
    assert ours(path)["Hints"] == compiled(path)["Hints"] == "Tipps"
