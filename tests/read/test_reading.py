"""Files as people save them, and the layout of a content folder."""

import re
import unicodedata
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.markup.prose import ProseFile, Voice
from generator.markup.wording import translatable
from generator.model.problems import Report
from generator.model.text_file import decode
from generator.read.puzzle_file import parse_document
from tests.support import CHALLENGE, PNG, puzzle, snapshot, words

FILES = {
    "it/a.md": puzzle("Perché è così?\nLa città dorme.", CHALLENGE, title="Probabilità"),
    "it/messages.po": 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    'msgid "Tests"\nmsgstr "Più aiuti"\n',
    "site.toml": 'title = "Caffè"\n',
}
SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16, big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "blank lines first": lambda text: f"\n \n{text}",
    "trailing spaces": lambda text: re.sub(r"(?m)(?<![;{}])$", " ", text),
    "padded markers": lambda text: re.sub(r"(?m)(--|```\w*)$", "\\1 \t ", text),
    "no last newline": lambda text: text.rstrip(),
    "markers in capitals": lambda text: re.sub(r"--[a-z-]+--", lambda m: m[0].upper(), text),
    "markers without a space": lambda text: text.replace("# --", "#--"),
    "markers with a hard space": lambda text: text.replace("# --", "#\xa0--"),
    "direction marks": lambda text: re.sub("# --|```|title:", "\u200f\\g<0>", text),
    "direction marks after": lambda text: re.sub(r"(?m)(--|```\w*)$", "\\1\u200f", text),
    "tildes": lambda text: text.replace("```", "~~~"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_however_it_is_saved_the_site_is_the_same(project, way):
    for name, text in FILES.items():
        project.write(name, text)
    project.build()
    clean = snapshot(project.site)
    assert "Più aiuti" in words(project.page("it/a"))
    for name, text in FILES.items():
        project.write(name, SAVED_AS[way](text))
    assert project.build("--strict", "--no-cache").status == 0
    assert snapshot(project.site) == clean


def test_backups_hidden_files_and_readmes_are_ignored(project):
    project.write("en/a.MD", puzzle())
    for name in ("a.md~", ".a.md", "#a.md#", "~$a.md", "a.md.bak", "README.md", ".git/b.md"):
        project.write(f"en/{name}", "not a puzzle")
    assert project.build("--strict").status == 0
    assert [path.parent.name for path in project.site.glob("en/*/index.html")] == ["a"]


def test_a_marker_in_a_code_block_is_code(project):
    prose, _ = project.prose("````md\n# --hints--\n```js\n```\n````")
    assert prose.code.get_text() == "# --hints--\n```js\n```"


def test_translations_match_by_id_and_take_the_source_slug(project):
    project.write("english/0123.md", puzzle(id="0123", dashedName="ours"))
    project.write("italian/x.md", puzzle("Tradotto.", id="0123", dashedName="nostro"))
    project.write("italian/y.md", puzzle("Solo qui.", id="123"))
    assert project.build("--strict").status == 0
    assert words(project.page("it/ours").select_one(".prose")) == "Tradotto."
    assert project.page("en/y").select_one(".prose")["lang"] == "it"


@pytest.mark.parametrize(
    ("folder", "code", "direction"),
    [("arabic", "ar", "rtl"), ("chinese-traditional", "zh-Hant", "ltr"), ("pt_br", "pt-BR", "ltr")],
)
def test_a_folder_is_named_by_code_or_by_freecodecamp(project, folder, code, direction):
    project.write(f"{folder}/a.md", puzzle())
    assert project.build().status == 0
    assert project.page(f"{code}/a").html.attrs == {"lang": code, "dir": direction}


def test_code_is_never_normalised(project):
    code = 'if (a) {\n\tf("e\u0301", "\u200f--");  \n \n\nn-- \n}'
    fence = f"```js\n{code}\n```"
    item = "- Item\n\n" + "".join(f"  {line}\n" for line in fence.split("\n"))
    prose, _ = project.prose(
        f"one  \ne\u0301 `e\u0301`\n\n{fence}\n\n{item}", f"\n# --seed--\n\n{fence}\n"
    )
    shown = project.page("en/a").select("pre")
    assert [block.get_text() for block in shown] == [code] * 3
    assert prose.p.decode_contents() == "one<br/>\né <code>e\u0301</code>"


@pytest.mark.parametrize("way", ["bom", "crlf", "cr", "utf-16", "decomposed", "trailing spaces"])
def test_a_passage_is_rewritten_with_every_other_byte_kept(way):
    def saved(text):
        data = SAVED_AS[way](text)
        return data if isinstance(data, bytes) else data.encode()

    story = "Perché? <!-- a note -->\nCosì.\n\n```js\nx;\n```\n\nLa città\ndorme."
    text = puzzle(story, CHALLENGE, title='"Più: 猫"', summary="Già")
    file = decode(saved(text), "a.md")
    sections = translatable(parse_document(file.text, "a.md", "it", (), Report()))
    typed = [
        '"Più: 猫"',
        "Già",
        "Perché? <!-- a note -->\nCosì.",
        "La città\ndorme.",
        "`double(2)` should return 4.",
    ]
    passages = [passage for section in sections.values() for passage in section]
    for passage, old in zip(passages, typed, strict=True):
        assert file.replaced(passage.start, passage.end, "New").data == saved(
            text.replace(old, "New")
        )


@pytest.mark.parametrize("name", ["a copy.md", "a - Copia (2).md", "a (1).md", "Copy of a.md"])
@pytest.mark.parametrize("fields", [{}, {"id": 7, "dashedName": "a"}])
def test_a_stray_copy_is_named_and_left_out(project, name, fields):
    project.write("en/a.md", puzzle("The original.", **fields))
    project.write("en/a 2.md", puzzle())
    copy = project.write(f"en/{name}", puzzle(**fields))
    run = project.build()
    assert (run.codes, run.err.startswith(f"{copy}:1: warning")) == (["stray-copy"], True)
    assert sorted(path.parent.name for path in project.site.glob("en/*/index.html")) == ["a", "a 2"]


def test_a_file_named_like_a_copy_is_published_if_it_has_its_own_title(project):
    project.write("en/carbon.md", puzzle(title="Carbon"))
    project.write("en/carbon-copy.md", puzzle(title="Carbon copy"))
    assert project.build().codes == []
    assert words(project.page("en/carbon-copy").h1) == "Carbon copy"


@pytest.mark.parametrize("slug", ["पहेली", "ปริศนา", "می‌خواهم", "谜题"])
def test_a_slug_may_be_in_any_script(project, slug):
    project.write(f"en/{slug}.md", puzzle())
    assert project.build("--strict").status == 0
    assert words(project.page(f"en/{slug}").h1) == "A title"


def test_a_title_cut_by_a_comment_is_a_warning(project):
    project.write("en/a.md", puzzle(title="Puzzle #3"))
    project.write("en/messages.po", 'msgid ""\nmsgstr ""\n"POT-Creation-Date: 2024-01-01\\n"\n')
    assert project.build().codes == ["yaml-comment"]


def test_the_pasted_form_is_read():
    pasted = (
        "1 KiB\n| title | dashedName |\n|---|---|\n| Twice | twice |\n--description--\nA story.\n"
        "--hints--\nIt doubles.\nassert.equal(\ndouble(2), 4);\nIt exists.\nassert(double);\n"
        "--seed--\n--seed-contents--\nfunction double(n) {\nreturn 0;\n}"
    )
    document = parse_document(pasted, "x.md", "en", (), Report())
    assert (document.slug, document.title.text) == ("twice", "Twice")
    assert [(hint.sentence.text, hint.tests["js"].line) for hint in document.code.hints] == [
        ("It doubles.", 9),
        ("It exists.", 12),
    ]
    assert document.code.starters["js"].text == "function double(n) {\n  return 0;\n}"


FRAGMENTS = [
    *(
        "---",
        "\n",
        "\n\n",
        "title: ",
        "# --description--",
        "# --hints--",
        "# --seed--",
        "```",
        "```js",
    ),
    *(
        "~~~",
        "$",
        "$$",
        "\\",
        "\\(",
        "\\)",
        "`",
        "|",
        "- ",
        "> ",
        "    ",
        "<div>",
        "</p>",
        "<!--",
        "&a",
    ),
    *("*a", "[", "](", ")", "{{ answer(1) }}", "word", ": ", "'", "\ufdd0", "\\begin{align}", "\t"),
]


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, 400), st.sampled_from(FRAGMENTS)), max_size=12))
def test_a_damaged_file_is_read_or_refused_at_one_of_its_lines(insertions):
    text = puzzle("One $x$ and `y`.\n\n- two\n- three\n\n| a |\n|---|\n| 1 |" * 2, CHALLENGE)
    for position, fragment in insertions:
        text = text[:position] + fragment + text[position:]
    report = Report()
    with report.catching():
        document = parse_document(text, "a.md", "en", (), report)
        prose = ProseFile(document, Voice(None, None, str), report)
        for name, passages in document.sections.items():
            for index, passage in enumerate(passages):
                assert text[passage.start : passage.end] == passage.text
                assert text.count("\n", 0, passage.start) + 1 == passage.line
                html = prose.html((name, index), lambda *_: "a")
                assert not re.search("[\x02\x03]|data-piece|raw-html", html)
    assert all(1 <= problem.line <= text.count("\n") + 1 for problem in report.problems)
    # Words and brackets put into the story are no damage, and must not be refused.
    story = range(text.find("One"), 140)
    if all(place in story and fragment in ("word", "[", "'") for place, fragment in insertions):
        assert not report.failed


WORDS = st.text("abcè猫1,.?'", min_size=1, max_size=9)
SENTENCES = st.lists(WORDS, min_size=1, max_size=5).map(" ".join)


@given(SENTENCES, st.lists(SENTENCES, min_size=1, max_size=4), st.sampled_from(["", CHALLENGE]))
def test_a_sound_file_is_read_whole(title, paragraphs, rest):
    report, story = Report(), "\n\n".join(paragraphs)
    document = parse_document(puzzle(story, rest, title=f'"{title}"'), "a.md", "en", (), report)
    assert (document.title.text, document.sections["description"][0].text) == (title, story)
    assert (len(document.code.hints), report.problems) == (1 if rest else 0, [])


LINES = st.lists(st.sampled_from(["# --hints--", "---", "```", "", "  x();", "~~~"]), max_size=6)


@given(st.lists(LINES, min_size=1, max_size=4))
def test_any_code_in_a_long_enough_fence_is_read_back(tests):
    codes = ["\n".join(["first();", *lines, "last();"]) for lines in tests]
    hints = "".join(
        f"Hint {index}.\n\n````js\n{code}\n````\n\n" for index, code in enumerate(codes)
    )
    document = parse_document(puzzle(rest=f"\n# --hints--\n\n{hints}"), "a.md", "en", (), Report())
    assert [hint.tests["js"].text for hint in document.code.hints] == codes


@pytest.mark.parametrize("slug", ["con", "NUL", "aux.txt", "com1"])
def test_a_name_that_windows_reserves_still_builds_here_with_a_warning(project, slug):
    project.write("en/a.md", puzzle(dashedName=slug))
    project.write("en/b.md", puzzle(dashedName="console"))
    run = project.build()
    assert (run.status, run.codes) == (0, ["reserved-name"])
    assert project.run("new", "prn").status == 2


def test_a_link_finds_a_file_whose_accents_macos_has_decomposed(project):
    project.write(unicodedata.normalize("NFD", "en/città/è.png"), PNG)
    prose, run = project.prose("![a](città/è.png)")
    assert run.codes == []
    assert (project.site / "en/a" / unquote(prose.img["src"])).read_bytes() == PNG
