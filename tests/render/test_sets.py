"""A folder is a set, with a page of its own. The newest puzzle leads the site."""

from urllib.parse import unquote, urlsplit

import pytest

from tests.support import PNG, plain_puzzle, soup, words


def links(element, selector="a"):
    return [link["href"] for link in element.select(selector)]


def test_previous_and_next_stay_in_the_set_and_its_end_leads_back(project):
    for name in ("loose", "other", "week-1/a", "week-1/b", "week-2/c"):
        project.write(f"en/{name}.md", plain_puzzle())
    assert project.build("--base-url", "https://example.org/").codes == []
    found = {
        slug: [href.split("/")[1] for href in links(project.page(f"en/{slug}"), ".neighbours a")]
        for slug in ("loose", "other", "a", "b", "c")
    }
    assert found == {
        "loose": ["other"],
        "other": ["loose"],
        "a": ["b"],
        "b": ["a", "week-1"],
        "c": ["week-2"],
    }
    assert words(project.page("en/b").select_one(".trail")) == "Week 1 · 2 of 2"
    assert links(project.page("en/week-1"), ".card a") == [f"../../en/{s}/index.html" for s in "ab"]
    assert links(project.page("en"), "h2 a") == ["week-1/index.html", "week-2/index.html"]
    assert "https://example.org/en/week-2/index.html" in (project.site / "sitemap.xml").read_text()


def test_every_link_of_a_nested_set_leads_to_a_file(project):
    text = "[a](a.md) [b](b/) [up](../_index.md) [top](#more) [web](https://example.org)"
    project.write("en/a term/_index.md", plain_puzzle(title="Autumn"))
    project.write("en/a term/#1/_index.md", plain_puzzle(f"{text} ![](a.png)\n\n## More"))
    project.write("en/a term/#1/a.png", PNG)
    project.write("en/a term/#1/a.md", plain_puzzle("[set](_index.md#more) [term](../a%20term/)"))
    project.write("en/a term/b.md", plain_puzzle())
    project.write("it/trimestre/uno/a.md", plain_puzzle())
    assert project.build().codes == []
    pages = list(project.site.glob("??/**/index.html"))
    assert len(pages) == 10
    for path in pages:
        for element in soup(path).select("a[href], img[src], link[href], script[src]"):
            address = urlsplit(element.get("href") or element["src"])
            assert address.scheme or (path.parent / unquote(address.path)).exists(), (path, address)
    inner = project.page("en/a term/#1")
    assert links(inner, ".introduction a")[3:] == ["#more", "https://example.org"]
    assert words(inner.select_one(".opening .trail")) == "Autumn · 1 puzzle"
    assert [card["data-slug"] for card in project.page("it/a term").select(".card")] == ["b", "a"]
    assert words(project.page("it/a term/#1").h1) == "Uno"


@pytest.mark.parametrize(
    "owner", ["en/nim/nim.md", "en/NIM.md", "en/b.md", "static/en/nim/index.html"]
)
def test_a_set_gives_way_to_a_page_of_its_name(project, owner):
    project.write("en/nim/a.md", plain_puzzle())
    project.write(owner, plain_puzzle(title="Mine", aliases="nim" if "b.md" in owner else ""))
    assert project.build().codes == []
    assert links(project.page("en/a"), ".trail a") == ["../nim-set/index.html"]
    assert words(project.page("en/nim-set").h1) == "Nim"


def test_the_newest_puzzle_that_is_out_leads(project):
    project.write("en/a.md", plain_puzzle())
    project.build()
    assert project.page("en").select(".featured") == project.page("").select(".newest") == []
    project.write("site.toml", 'featured = "c"')
    for name, day in [("b", 1), ("week/c", 8), ("week/d", 8), ("e", 15)]:
        project.write(f"en/{name}.md", plain_puzzle(date=f"2030-01-{day:02}"))
    for day, leads in [("14", ["c", "week"]), ("15", ["e", "c"])]:
        project.build("--today", f"2030-01-{day}")
        assert links(project.page("en"), ".featured a") == [f"{s}/index.html" for s in leads]
        assert links(project.page(""), ".newest a") == [f"en/{leads[0]}/index.html"]
