"""The table of sections is all that a new one needs, beside its template."""

import polib
import pytest

from generator.model.sections import SECTIONS, SectionType
from tests.support import fence, puzzle, words

TEMPLATE = """<aside id="history">
{% for text in puzzle.texts.history %}{{ text.html }}{% endfor %}
</aside>"""


def with_history(*passages):
    return puzzle(rest="\n# --history--\n\n" + "\n\n---\n\n".join(passages) + "\n")


@pytest.fixture(params=["prose", "parts"])
def site(request, project, monkeypatch):
    row = SectionType(request.param, "parts/history.html", "explanation")
    monkeypatch.setitem(SECTIONS, "history", row)
    project.template("parts/history.html", TEMPLATE)
    project.write("en/a.md", with_history("It was set in 1926.", "Gardner retold it."))
    return project


def test_a_new_section_is_shown_and_kept_out_of_search(site):
    site.write("en/b.md", puzzle())
    assert site.build("--strict").status == 0
    assert words(site.page("en/a").select_one(".folds #history p")) == "It was set in 1926."
    assert not site.page("en/b").select("#history")
    assert "Gardner" not in (site.site / "assets/search/en.js").read_text()


def test_a_new_section_is_drafted_exported_checked_and_tracked(site):
    site.run("translate", "it")
    assert "# --history--\n\nIt was set" in (site.content / "it/a.md").read_text()
    site.run("export", "it", "--output", site.root / "it.po")
    assert polib.pofile(site.root / "it.po").find("It was set in 1926.").msgctxt == "a/history/1"
    site.write("it/a.md", with_history("Fu proposto nel 1962.", "Gardner lo riprese."))
    site.run("accept", "it")
    assert site.run("check").codes == ["number-differs"]
    site.edit("en/a.md", "retold", "made famous")
    assert [c["section"] for c in site.run("status", "--json").json[0]["changes"]] == ["history"]
    site.write("it/a.md", puzzle("Una storia."))
    assert "section-missing" in site.build().codes
    assert "1926" in words(site.page("it/a").select_one("#history"))


def test_code_in_a_clue_is_compared_with_its_source(project):
    for code, sum_ in (("en", "n + 1"), ("it", "n - 1")):
        clues = f"\n# --clues--\n\n{fence('js', sum_)}"
        project.write(f"{code}/a.md", puzzle(code, clues, title=code))
    assert project.run("check").codes == ["code-differs"]
