"""What the desk's pages show, and where they lead."""

import threading

import pytest

from generator.desk.checking import Checker
from tests.support import CHALLENGE, plain_puzzle, puzzle, snapshot, words


@pytest.fixture
def three(project):
    """In Italian, `a` is missing, `b` is current and `c` has a wrong number."""
    for slug in "abc":
        project.write(f"en/{slug}.md", plain_puzzle("It has 30 nuts.", title=slug))
    for slug, number in {"b": 30, "c": 31}.items():
        project.write(f"it/{slug}.md", plain_puzzle(f"Ha {number} noci.", title="Titolo"))
    assert project.run("accept", "it").status == 0


def test_a_language_is_started_by_any_of_its_names(project, translator):
    project.write("it/a.md", puzzle())
    names = {
        **dict.fromkeys(("Deutsch", "german", "tedesco", "Deutsch · German", " de "), "de"),
        "francais": "fr",
        "العربية": "ar",
        "Brazilian Portuguese": "pt-BR",
        "Lao": "lo",
    }
    for name, code in names.items():
        assert translator.start(name).address == f"/__cocco__/review/{code}/a#first"
    assert {path.name for path in project.content.glob("*/")} == {"it", *names.values()}


@pytest.mark.parametrize(
    ("name", "reason"),
    [("Germn", "did you mean German?"), ("../x", "choose one of"), ("English", "is written in")],
)
def test_a_name_of_no_new_language_is_refused(project, translator, name, reason):
    project.write("en/a.md", puzzle())
    before = snapshot(project.content)
    assert reason in translator.start(name).said
    assert snapshot(project.content) == before


@pytest.mark.parametrize(
    ("path", "view", "following"),
    [
        ("it/a", {}, "it/c#first"),
        ("it/c", {}, "it/a#first"),
        ("it/a", {"state": "current"}, "it/b?state=current#first"),
        ("it/c", {"state": "current"}, "it/b?state=current#first"),
        ("it/b", {"kind": "number-differs"}, "it/c?kind=number-differs#first"),
        ("it/c", {"kind": "number-differs"}, "?kind=number-differs"),
    ],
)
def test_the_next_page_wraps_round_and_follows_the_filter(three, translator, path, view, following):
    link = translator.page(path, **view).select_one("[data-step] a")
    assert link["href"] == f"/__cocco__/review/{following}"


def test_the_shared_words_are_grouped_with_the_most_seen_first(project, translator):
    project.write("en/a.md", puzzle(rest=CHALLENGE))
    project.write("pl/messages.po", "")
    groups, title = {}, ""
    for row in translator.rows("pl/-interface"):
        title = words(row.element.h2) if row.element.h2 else title
        groups.setdefault(title, []).append(row.source)
    first, *_, last = groups
    assert (first, last) == ("On every page", "Games (no page has these yet)")
    assert "Skip to the content" in groups[first]
    assert "Undo" in groups[last]
    assert "Run" in groups["Coding"]
    assert "This site's own templates and figures" not in groups


def test_a_second_language_stands_beside_the_source(project, three, translator):
    project.write("de/messages.po", "")
    row = translator.row("de/b", "30 nuts", beside="it")
    assert words(row.element.select_one(".beside")) == "Italiano Ha 30 noci."
    assert not translator.page("de/a", beside="it").select(".beside")
    assert not translator.page("de/b", beside="../en").select(".beside")


def test_the_source_shows_its_markup_and_offers_each_piece(project, translator):
    source = 'Is **all** of $n - 1$ in `f`, or <i>this</i> ![map](https://example.org/m.png "Up")?'
    project.write("en/a.md", plain_puzzle(source))
    project.write("it/messages.po", "")
    row = translator.row("it/a", "all").element
    assert row.select_one(".typed").get_text() == source
    assert [words(piece) for piece in row.select(".piece")] == [
        *("**…**", "$n - 1$", "`f`", "<i>…</i>", '![…](https://example.org/m.png "Up")')
    ]


def test_the_overview_does_not_wait_for_the_findings(three, translator, monkeypatch):
    may_check = threading.Event()
    next_batch = Checker._next_batch
    monkeypatch.setattr(Checker, "_next_batch", lambda own: may_check.wait() and next_batch(own))
    monkeypatch.setattr("generator.desk.PATIENCE_SECONDS", 0)
    early = translator.page(waits=False)
    may_check.set()
    late = translator.page()
    assert [page.body.has_attr("data-checking") for page in (early, late)] == [True, False]
    assert [len(page.select("[data-slug]")) for page in (early, late)] == [3, 3]
    assert [list(map(words, page.select(".kinds code"))) for page in (early, late)] == [
        [],
        ["number-differs"],
    ]
