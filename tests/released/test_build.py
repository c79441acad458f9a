import json
import re

import pytest

from tests.released.release import EXPECTED as RELEASED
from tests.released.release import ReleasedSite

# The differences that CHANGELOG.md announces. A heading has only GitHub's anchor:
RENAMED_ANCHORS = {
    "what-s-left": "whats-left",
    "cos-è-rimasto": "cosè-rimasto",
    "l-ultimo-balzo": "lultimo-balzo",
    "again-11": "again-1",
    "ancora-11": "ancora-1",
    "description-12": "description-1",
    "step-1-5-0-1": "step-15-x_y--n",
    "passo-1-5-0-1": "passo-15-x_y--n",
}
# And a record of format 1 can't vouch for messages:
FOR_REVIEW = {"language": "it", "slug": "stairs", "state": "unreviewed"}
# And French comes with Cocco's words:
NOW_SHIPPED = "content/fr/messages.po"
# And these scripts are part of others:
BUNDLED = re.compile(r"assets/(scripts/(?!core|front|index|page)\w+|vendor/\w+)\.js")
EXPECTED = RELEASED | {
    "addresses": [name for name in RELEASED["addresses"] if not BUNDLED.fullmatch(name)],
    "check": [problem for problem in RELEASED["check"] if problem["path"] != NOW_SHIPPED],
    "status": [
        entry | FOR_REVIEW if entry["path"] == "content/it/stairs.md" else entry
        for entry in RELEASED["status"]
    ],
}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return ReleasedSite(tmp_path_factory.mktemp("released")).upgraded().built()


def printed(club, *arguments):
    return json.loads(club.cocco(*arguments, "--json").stdout)


def holds(entries, released):
    """A later release may add fields to an entry, but changes none."""
    return any(entry | released == entry for entry in entries)


def test_every_address_is_still_there(club):
    for name in EXPECTED["addresses"]:
        assert (club.site / name).read_bytes() != b"from the earlier build", name


def test_the_manifest_still_says_what_may_be_removed(club):
    assert not list(club.site.glob("*/gone"))
    assert not (club.site / "assets/scripts/stepper.js").exists()
    assert {*EXPECTED["addresses"]} <= {*club.published()}


@pytest.mark.parametrize("name", EXPECTED["anchors"])
def test_every_anchor_still_resolves(club, name):
    ids = [element["id"] for element in club.page(name).select("[id]")]
    assert {RENAMED_ANCHORS.get(old, old) for old in EXPECTED["anchors"][name]} <= set(ids)
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("name", EXPECTED["answers"])
def test_the_published_answers_are_the_same(club, name):
    assert club.json(name) == EXPECTED["answers"][name]


def test_solve_prints_the_same(club):
    assert printed(club, "solve", "stairs", "4") == EXPECTED["solve"]
    assert club.cocco("solve", "stairs", "90").stdout.split("\n")[0] == "4660046610375530309"


@pytest.mark.parametrize("command", ["status", "verify"])
def test_states_and_verdicts_are_the_same(club, command):
    entries = printed(club, command)
    assert len(entries) == len(EXPECTED[command])
    assert [entry for entry in EXPECTED[command] if not holds(entries, entry)] == []


def test_check_still_finds_the_faults_and_no_error(club):
    problems = printed(club, "check")
    assert [problem for problem in EXPECTED["check"] if not holds(problems, problem)] == []
    assert {problem["severity"] for problem in problems} == {"warning"}
    assert all(problem["message"] for problem in problems)
    broken = [problem["message"] for problem in problems if problem["code"].startswith("broken-")]
    assert {re.search("#(.*?)'", message)[1] for message in broken} == {
        "what-s-left",
        "cos-è-rimasto",
    }


@pytest.mark.parametrize(
    ("name", "selector", "text"),
    [
        ("it/index.html", "#club", "Il nostro club"),
        ("it/index.html", "#club-index h1", "Tutti i rompicapi"),
        ("it/index.html", ".group h2", "Altri"),
        ("fr/index.html", "#club-index .eyebrow", "3 énigmes"),
        ("it/stairs/index.html", "#club-puzzle", "unreviewed The stairs English 12.345"),
        ("it/stairs/index.html", "#try button", "Controlla un po'"),
        ("it/stairs/index.html", "#hints .prose", "climb(20) deve restituire 10946."),
        ("it/stairs/index.html", "#answers thead", "Gradini Modi Andata e ritorno"),
        ("it/stairs/index.html", "#trace-20 tr[data-step='20']", "20 10.946 pari"),
        ("it/tower-of-hanoi/index.html", "#trace-3 h3", "3 dischi"),
        ("it/tower-of-hanoi/index.html", ".notice a", "Leggi l'originale"),
    ],
)
def test_the_sites_own_templates_and_words_are_used(club, name, selector, text):
    element = club.page(name).select_one(selector)
    assert "".join(element.get_text().split()) == "".join(text.split())


def test_a_released_slug_has_the_illustration_that_was_copied_for_it(club):
    source = club.page("en/tower-of-hanoi/index.html").select_one(".plate")["src"]
    assert b"<svg" in (club.site / "en/tower-of-hanoi" / source).read_bytes()


def test_a_copied_page_is_refused_at_each_line_to_upgrade(tmp_path):
    club = ReleasedSite(tmp_path)
    lines = (club.root / "templates/puzzle.html").read_text(encoding="utf-8").splitlines()
    problems = printed(club, "check")
    named = [lines[p["line"] - 1] for p in problems if p["code"] == "upgrade"]
    assert [re.findall('"(.*?)"', line) for line in named] == [
        ["challenge"],
        ["cases", "stage"],
        ["answer", "stepper"],
    ]
    assert club.cocco("build").returncode == 1
    assert (club.site / "en/stairs/index.html").read_text() == "from the earlier build"


def test_accepting_and_cleaning_still_work(tmp_path):
    club = ReleasedSite(tmp_path)
    assert club.cocco("accept", "it", "tower", "stairs").returncode == 0
    states = {e["slug"]: e["state"] for e in printed(club, "status") if e["language"] == "it"}
    assert states == {"stairs": "current", "tower-of-hanoi": "current", "riddle": "unreviewed"}
    assert club.cocco("clean").returncode == 0
    assert list(club.site.iterdir()) == []
