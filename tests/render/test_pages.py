"""What a built site holds, before any script runs."""

import json
import re
import subprocess
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import pytest

from generator.model.problems import Report
from generator.read import read_site
from tests.support import (
    CHALLENGE,
    COCONUTS,
    CONTENT,
    NPM_TOOLS,
    SOLVER,
    puzzle,
    soup,
    unavailable,
    words,
)

BASE = "https://example.org/puzzles/"


@pytest.mark.parametrize(
    ("code", "six", "count"), [("it", "233.275", "11 casi"), ("en", "233,275", "11 cases")]
)
def test_the_coconuts_page_has_every_part(our_site, code, six, count):
    page = our_site.page(f"{code}/{COCONUTS}")
    assert page.html["lang"] == code
    assert [trace["id"] for trace in page.select(".trace")] == [f"trace-{n}" for n in range(2, 13)]
    assert six in words(page.select_one("#answers table"))
    assert six in words(page.select_one("#explanation"))
    assert count in words(page.select_one("#answers summary"))
    assert "233275." in words(page.select(".hints .prose")[2])
    assert page.select("#explanation math mfrac")
    assert len(page.select("#solutions pre:has(.keyword)")) == 4
    assert page.select_one("a[href='https://oeis.org/A002021']")


@pytest.mark.parametrize("code", ["it", "en"])
@pytest.mark.parametrize(
    ("slug", "answer"),
    [
        (COCONUTS, "3.?121"),
        ("josephus-circle", 31),
        ("tower-of-hanoi", 31),
        ("two-eggs", 14),
        ("frogs-and-toads", 15),
    ],
)
def test_nothing_gives_the_answer_away_at_first_sight(our_site, code, slug, answer):
    page = our_site.page(f"{code}/{slug}")
    assert not page.select("details[open]")
    for unseen in page.select(".fold-body, script, option"):
        unseen.extract()
    texts = (our_site.site / f"assets/search/{code}.js").read_text()
    seen = [page.get_text(" "), *(meta.get("content", "") for meta in page.select("meta"))]
    assert not re.search(rf"\b{answer}\b", " ".join([*seen, texts, words(our_site.page(code))]))


def test_a_placeholder_in_the_story_stays_out_of_summaries_and_search(project):
    project.write("solvers/a.py", SOLVER)
    project.prose("It is {{ answer(5000) }}, or $x = {{ answer(5000) }}$.")
    assert project.page("en/a").select_one("meta[name=description]")["content"] == "It is …, or …."
    assert "000" not in (project.site / "assets/search/en.js").read_text()


def test_answers_are_published_as_strings(our_site):
    cases = json.loads((our_site.site / "en" / COCONUTS / "answers.json").read_text())["cases"]
    assert (cases[-1]["n"], cases[-1]["answer"]) == (12, "98077104930805")
    assert cases[3]["trace"][0]["fields"]["hidden"] == "624"


def test_every_internal_link_and_anchor_resolves(our_site):
    pages = {path: soup(path) for path in our_site.site.rglob("*.html")}
    checked = 0
    for path, page in pages.items():
        for element in page.select("[href], [src]"):
            address = urlsplit((element.get("href") or element["src"]).replace(BASE, "/puzzles/"))
            if address.scheme:
                assert element.name == "a"
                continue
            name = unquote(address.path)
            start = our_site.site if name.startswith("/") else path.parent
            target = (start / name.removeprefix("/puzzles/")).resolve() if name else path
            assert target.is_file(), (path, address)
            assert not address.fragment or pages[target].find(id=address.fragment), (path, address)
            checked += 1
    assert checked > 500


def test_the_html_is_valid(our_site):
    validator = NPM_TOOLS / ".bin" / "html-validate"
    if not validator.exists():
        unavailable("html-validate is not installed; 'make test' installs it")
    pages = sorted(our_site.site.rglob("*.html"))
    run = subprocess.run(
        [validator, "--preset", "standard", *pages], capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_a_base_url_adds_addresses_for_search_engines(our_site):
    page = our_site.page("en/two-eggs")
    assert page.select_one("link[rel=canonical]")["href"] == f"{BASE}en/two-eggs/index.html"
    assert {link["hreflang"]: link["href"] for link in page.select("link[hreflang]")} == {
        "it": f"{BASE}it/two-eggs/index.html",
        "en": f"{BASE}en/two-eggs/index.html",
        "x-default": f"{BASE}it/two-eggs/index.html",
    }
    assert page.select_one("meta[property='og:title']")["content"] == "The two eggs"
    listed = {url[0].text for url in ElementTree.parse(our_site.site / "sitemap.xml").getroot()}
    pages = our_site.site.rglob("index.html")
    assert listed == {f"{BASE}{path.relative_to(our_site.site)}" for path in pages}
    assert [card["lang"] for card in soup(our_site.site / "404.html").select(".card")] == [
        "it",
        "en",
    ]


def test_without_a_base_url_no_address_is_absolute(project):
    project.prose("A story.")
    assert not project.page("en/a").select("link[rel=canonical], link[rel=alternate]")
    assert not (project.site / "sitemap.xml").exists()


def test_a_bare_puzzle_shows_no_empty_section(project):
    project.prose("A story.", "\n# --solutions--\n\n```js\n// solution required\n```\n")
    assert not project.page("en/a").select("details, #instructions, #try, h2")


def test_a_solver_alone_earns_tables(project):
    project.write("solvers/a.py", SOLVER)
    project.prose("A story.", CHALLENGE)
    page = project.page("en/a")
    assert [words(cell) for cell in page.select("#answers td")] == ["4", "6", "10,000"]
    assert [words(cell) for cell in page.select("#trace-3 th")] == ["So far", "3", "6"]


def test_the_index_groups_by_folder_and_sorts_naturally(project):
    for name in ("10-late/p1", "2-early/p10", "2-early/p2"):
        project.write(f"english/{name}.md", puzzle(title=name))
    project.build()
    index = project.page("en")
    assert [words(heading) for heading in index.select("h2")] == ["Early", "Late"]
    assert [card["data-slug"] for card in index.select(".card")] == ["p2", "p10", "p1"]
    links = project.page("en/p10").select(".neighbours a")
    assert [link["href"] for link in links] == ["../p2/index.html", "../2-early/index.html"]


@pytest.mark.parametrize("code", ["it", "en"])
def test_our_sites_catalogs_hold_only_its_puzzles_words(code):
    own = read_site(CONTENT, Report()).catalogs[code][0]
    assert all(key.context for key in own.messages)


def test_an_authors_own_two_eggs_gets_neither_our_figure_nor_our_words(project):
    project.write("en/two-eggs.md", puzzle())
    project.write("solvers/two_eggs.py", SOLVER)
    assert project.build("--strict").status == 0
    assert words(project.page("en/two-eggs").select_one("#answers th")) == "n"
    assert not list(project.site.rglob("figures/*"))


def test_our_content_is_clean_and_current(ours):
    assert ours.run("check", "--json").json == []
    assert {entry["state"] for entry in ours.run("status", "--json").json} == {"current"}


def test_a_constant_number_in_a_template_is_written_in_each_language(project):
    project.template("index.html", "<h1>{{ 12345 | number }}</h1>")
    for code in ("en", "it"):
        project.write(f"{code}/a.md", puzzle())
    project.build()
    assert [words(project.page(code).h1) for code in ("en", "it")] == ["12,345", "12.345"]
