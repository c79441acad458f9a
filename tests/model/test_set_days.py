"""A set's days hold for all that is in it, and a slip in stating them publishes nothing."""

import pytest

from tests.model.test_secrets import SECRET, TODAY, holding
from tests.support import plain_puzzle, puzzle, snapshot

LATER = "2030-06-20"


def told(project, day=TODAY):
    assert project.build("--today", day).status == 0
    return holding(SECRET, snapshot(project.site))


@pytest.mark.parametrize("field", ["date", "reveal"])
@pytest.mark.parametrize("introduction", ["en/week", "it/settimana"])
def test_a_puzzle_in_a_translated_folder_belongs_to_its_set(project, field, introduction):
    project.write(f"{introduction}/_index.md", plain_puzzle(**{field: LATER}))
    for name in ("en/week/b", "it/settimana/b", "it/settimana/a", "it/settimana/altri/c"):
        project.write(f"{name}.md", plain_puzzle(answer=SECRET))
    project.write("en/z.md", plain_puzzle())
    assert told(project) == set()
    assert len(told(project, LATER)) == 6
    assert [card["data-slug"] for card in project.page("it/week").select(".card")] == list("abc")
    assert not (project.site / "it/settimana").exists()


def test_a_translation_that_was_left_behind_does_not_rename_its_folder(project):
    project.write("en/one/_index.md", plain_puzzle(reveal=LATER))
    for name in ("en/one/a", "en/two/b", "it/one/b"):
        project.write(f"{name}.md", plain_puzzle())
    project.write("it/one/c.md", plain_puzzle(answer=SECRET))
    assert told(project) == set()


@pytest.mark.parametrize("hold", [{"draft": "true"}, {"date": LATER}])
def test_nothing_comes_out_before_its_set(project, hold):
    project.write("en/_index.md", plain_puzzle(**hold))
    project.write("en/out.md", plain_puzzle())
    project.write("en/week/_index.md", plain_puzzle(**hold))
    project.write("en/week/reused.md", plain_puzzle(SECRET, date="2029-01-01"))
    project.write("en/week/more/a.md", plain_puzzle(SECRET))
    assert told(project) == set()
    assert (project.site / "en/out").exists()


def test_a_draft_of_an_introductions_translation_holds_no_puzzle(project):
    project.write("en/week/_index.md", plain_puzzle())
    project.write("it/week/_index.md", plain_puzzle(draft="true"))
    project.write("en/week/a.md", plain_puzzle(SECRET))
    assert {"en/a/index.html", "it/a/index.html"} <= told(project)


def test_last_years_reveal_is_an_error_in_next_weeks_set(project):
    project.write("en/week/_index.md", plain_puzzle(date=LATER))
    project.write("en/week/a.md", plain_puzzle(date="2029-01-01", reveal="2029-01-05"))
    assert project.build("--today", TODAY).codes == ["reveal"]


def test_a_page_in_a_set_waits_for_its_answers(project):
    project.write("en/_index.md", plain_puzzle(reveal=LATER))
    project.write("en/about.md", plain_puzzle(kind="page"))
    project.write("en/week/_index.md", plain_puzzle(reveal=LATER))
    project.write("en/week/a.md", plain_puzzle())
    project.write("en/week/solutions.md", plain_puzzle(SECRET, kind="page"))
    assert told(project) == set()
    assert (project.site / "en/about").exists()


@pytest.mark.parametrize(
    "name",
    [
        "_index.md.txt",
        "_index.txt",
        "_index",
        "__index.md",
        "_index.md.md",
        "index.md",
        "Indice.md",
    ],
)
def test_a_misnamed_introduction_publishes_nothing(project, name):
    project.write(f"en/week/{name}", plain_puzzle(date=LATER))
    project.write("en/week/a.md", plain_puzzle())
    run = project.build("--today", TODAY)
    assert (run.codes, project.site.exists()) == (["misnamed-introduction"], False)
    assert f"{name}:1: error" in run.err
    project.write("en/week/_index.md", plain_puzzle(date=LATER))
    project.write("en/b.md", plain_puzzle())
    assert project.build("--today", TODAY).status == 0


def test_an_introduction_with_markers_is_refused_if_it_has_days(project):
    project.write("en/week/_index.md", puzzle(reveal=LATER))
    project.write("en/week/a.md", plain_puzzle())
    assert "remove its markers" in project.build().err


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"reveal: {LATER}\n\nHow many?", 4),
        (f"\nHow many?\n\nreveal: {LATER}", 7),
        (f"answer: 4\ndate: {LATER}\n\nHow many?", 5),
        ("\ndraft: true\n\nHow many?", 5),
    ],
)
def test_a_hold_below_the_front_matter_is_an_error(project, text, line):
    project.write("en/a.md", f"---\ntitle: A\n---\n{text}\n")
    run = project.build("--today", TODAY)
    assert (run.codes, f"a.md:{line}: error" in run.err) == (["field"], True)


def test_a_name_or_a_field_that_only_looks_like_a_hold_is_none(project):
    project.write("en/a.md", plain_puzzle(SECRET, date="2024-01-01", solution="2021-12-02"))
    project.write("en/index-cards.md", plain_puzzle(date="2024-01-01"))
    project.write("en/undated.md", plain_puzzle())
    assert "en/a/index.html" in told(project)
