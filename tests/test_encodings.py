"""Files that are not UTF-8 are refused, and `cocco recode` mends them."""

from pathlib import Path

import pytest

from tests.support import cocco, puzzle, snapshot, words

ITALIAN = {
    "it/a.md": puzzle("“Perché” costa 5 €?", title="Probabilità"),
    "it/messages.po": 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    'msgid "All puzzles"\nmsgstr "Più giochi"\n',
    "site.toml": 'title = "Caffè"\n',
    "../templates/parts/task.html": "<p>È così</p>",
}


@pytest.mark.parametrize("encoding", ["windows-1252", "utf-16-le", "utf-16-be", "utf-32"])
def test_what_release_0_1_0_guessed_at_gives_the_same_site_once_recoded(project, encoding):
    paths = [project.write(name, text) for name, text in ITALIAN.items()]
    assert project.build("--strict").status == 0
    clean = snapshot(project.site)
    for name, text in ITALIAN.items():
        project.write(name, text.replace("\n", "\r\n").encode(encoding))
    originals = [path.read_bytes() for path in paths]
    refused = project.build()
    assert refused.codes == ["encoding"] * 4
    assert refused.err.count("cocco recode ") == 4

    run = cocco("recode", *paths, "--from", encoding)
    assert (run.status, "2: title: Probabilità" in run.out) == (0, True)
    assert [Path(f"{path}.bak").read_bytes() for path in paths] == originals
    assert project.build("--strict").status == 0
    assert snapshot(project.site) == clean


@pytest.mark.parametrize(
    ("story", "encoding"),
    [("Пять моряков", "windows-1251"), ("猿とココナッツ", "shift_jis"), ("Łódź", "iso-8859-2")],
)
def test_another_encoding_is_refused_at_its_line_and_never_garbled(project, story, encoding):
    path = project.write("en/a.md", puzzle(story).encode(encoding))
    assert project.build().err.startswith(f"{path}:7: error: this line is not valid UTF-8")
    assert f"7: {story}" in cocco("recode", path, "--from", encoding).out
    project.build()
    assert words(project.page("en/a").select_one(".prose")) == story


def test_recode_loses_nothing(project):
    fine = project.write("en/fine.md", puzzle("Così").encode("utf-8-sig"))
    wrong = project.write("en/wrong.md", puzzle("Così").encode("utf-16-be"))
    before = snapshot(project.content)
    assert "is UTF-8 already" in cocco("recode", fine, "--from", "latin1").out
    for encoding in ("utf-16-le", "windows-1252", "utf-8"):
        assert cocco("recode", wrong, "--from", encoding).codes == ["encoding"]
    for call in (
        [wrong, "--from", "klingon"],
        [wrong, "--from", "hex"],
        ["nowhere", "--from", "latin1"],
    ):
        assert cocco("recode", *call).status == 2
    assert snapshot(project.content) == before

    project.write("en/wrong.md.bak", "an earlier backup")
    assert cocco("recode", wrong, "--from", "utf-16-be").status == 0
    assert (project.content / "en/wrong.md.bak").read_text() == "an earlier backup"
    assert (project.content / "en/wrong.md.2.bak").read_bytes() == before["en/wrong.md"]
