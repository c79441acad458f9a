"""Before its `reveal` day, no published file tells a puzzle's answer."""

import re

import pytest

from tests.model.test_secrets import SECRET, SHOWN, TODAY, holding
from tests.support import (
    PNG,
    SOLVER,
    plain_puzzle,
    puzzle,
    snapshot,
    words,
)

REVEAL = "2030-06-16"
SEALING_FIELDS = [
    *(f"reveal: {REVEAL}", f'Reveal: "{REVEAL}"', f"revael: {REVEAL}", f"reveal_date: {REVEAL}"),
    *("revealOn: 2030/6/16", f"reveals: {REVEAL}T08:00", f"answer-date: {REVEAL}"),
    *(f"rivela: {REVEAL}", f"soluzione: {REVEAL}", f"Solutions: {REVEAL}"),
]


@pytest.mark.parametrize("field", SEALING_FIELDS)
def test_every_way_to_name_the_day_holds_the_answer_until_then(project, field):
    project.write("en/a.md", plain_puzzle(answer=SECRET).replace("---\n", f"---\n{field}\n", 1))
    said = project.build("--today", TODAY).out.splitlines()
    assert holding(SECRET, snapshot(project.site)) == set()
    assert said[1:] == [
        "Answers held back:",
        f"  {project.content}/en/a.md (until {REVEAL})",
        f"More comes out on {REVEAL}: build and publish again then.",
    ]
    assert len(project.build("--today", REVEAL).out.splitlines()) == 1
    assert holding(SECRET, snapshot(project.site)) == {"en/a/index.html"}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"reveal": "Friday"}, "'Friday' is not a year, a month and a day"),
        ({"reveal": "31/01/2031"}, "write reveal: 2030-01-31"),
        ({"reveal": "2031-02-30"}, "is not a year"),
        ({"reveal": ""}, "reveal lacks a year"),
        ({"reveal": "2029-01-08", "date": "2030-01-04"}, "would come out before a does"),
    ],
)
def test_a_doubtful_day_publishes_nothing(project, fields, message):
    project.write("en/a.md", plain_puzzle(**fields, answer=4))
    run = project.build("--today", TODAY)
    assert (run.codes, project.site.exists()) == (["reveal"], False)
    assert re.search(f"a.md:3: error: .*{message}", run.err)


def test_a_day_in_a_translation_holds_the_answer_in_every_language(project):
    project.write("en/a.md", plain_puzzle(answer=SECRET))
    project.write("it/a.md", plain_puzzle(answer=SECRET, reveal=REVEAL))
    assert project.build("--today", TODAY).codes == ["reveal"]
    assert holding(SECRET, snapshot(project.site)) == set()


def test_a_set_gives_its_days_to_the_puzzles_that_have_none(project):
    project.write("en/_index.md", plain_puzzle(date="2001-01-01"))
    project.write("en/term/_index.md", plain_puzzle(date="2030-06-10", reveal="2030-06-20"))
    project.write("en/term/late/_index.md", plain_puzzle(title=SECRET, date="2030-06-17"))
    project.write("en/term/late/b.md", plain_puzzle(SECRET))
    project.write("en/term/later/_index.md", plain_puzzle(title=SECRET))
    project.write("en/term/later/c.md", plain_puzzle(SECRET, date="2030-06-18"))
    project.write("en/term/a.md", plain_puzzle(answer=SECRET))
    project.write("en/term/example.md", plain_puzzle(answer=SHOWN, reveal="2030-06-10"))
    project.write("en/undated.md", plain_puzzle())
    project.write("en/results.md", plain_puzzle(SECRET, kind="page", reveal="2030-06-20"))
    run = project.build("--today", TODAY, "--strict")
    assert re.findall(r"(\w+).md \(until 2030-06-(..)", run.out) == [
        *(("_index", "17"), ("b", "17"), ("c", "18"), ("results", "20"), ("a", "20")),
    ]
    files = snapshot(project.site)
    assert (holding(SECRET, files), holding(SHOWN, files)) == (set(), {"en/example/index.html"})
    assert re.findall(r"(\w+)/index.html.*\n<published>(.{10})", files["en/feed.xml"].decode()) == [
        ("a", "2030-06-10"),
        ("example", "2030-06-10"),
    ]


ALIASED = SOLVER + 'VALUES = {"twice": lambda n: 2 * n, "half": lambda n: n - 1}\n'


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("So.\n\nIt is {{ answer(3) }}.", 12),
        ("It is $x = {{ answer(3) | decimal(1) }}$.", 10),
        ("It is {{ twice(3) }}.", 10),
        ("So.\n\n# --clues--\n\nTry {{ answer(03) }}.", 14),
        ("So.\n\n# --instructions--\n\nReturn {{ answer(3) }}.", 14),
        ("So.\n\n# --question--\n\n{{ half(2) }}?\n\n## --answer--\n\n{{ half(2) }}", 14),
        ("So.\n\n## Solution\n\nSix.", 12),
        ("So.\n\n> [!success] La risposta:\n> Sei.", 12),
        ("So.\n\n## Worked solution\n\nSix.", 12),
        ("So.\n\n### Svolgimento\n\nSei.", 12),
        ("So.\n\n> [!tip]- Show the answer\n> Six.", 12),
        ("How many?\nAnswer: 6", 11),
        ("How many? Answer = 6", 10),
        ("So.\n\n- Answer: 6", 12),
        ("So.\n\n**Solution.** It is six.", 12),
        ("So.\n\n## Solution 1 (don't peek)\n\nSix.", 12),
        ("So.\n\n**Solution:** $6$", 12),
        ("So.\n\n**Solution**\n\nSix.", 12),
        ("So.\n\n--explanation--\n\nSix.", 12),
        ("So.\n\n- [ ] 5\n- [x] 6", 13),
    ],
)
@pytest.mark.parametrize("date", ["2030-01-01", REVEAL], ids=["out", "to come"])
def test_a_story_that_would_print_its_answer_is_an_error(project, text, line, date):
    project.write("solvers/a.py", ALIASED)
    project.write("en/a.md", puzzle(text, case=3, date=date, reveal="2030-07-01"))
    run = project.build("--today", TODAY)
    assert (run.codes, f"a.md:{line}: error" in run.err) == (["answer-told"], True)
    assert project.build("--today", "2030-07-01").codes == []


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Answer: ______",
            "Answer: ......",
            "Explain. Give your answer: a number.",
            "## How to answer",
            "## Solution to last week's puzzle",
            "- [ ] Try",
        ),
        *(
            "Answer in metres.",
            "Give the\nanswer\nin metres.",
            "```\nAnswer: 6\nreveal: 2030-01-01\n```",
        ),
        *("It was signed, with the\ndate: 1999-12-31", ">! Answer: 6"),
    ],
)
def test_a_story_may_speak_of_answers_and_days(project, text):
    project.write("en/a.md", plain_puzzle(text, reveal=REVEAL))
    assert project.build("--today", TODAY).codes == []


@pytest.mark.parametrize("label", ["RISPOSTA", "RİSPOSTA"])
def test_a_label_of_an_answer_is_known_in_any_case(project, label):
    project.write("it/a.md", puzzle(f"Quanti?\n\n{label}: 12", reveal=REVEAL))
    assert project.build("--today", TODAY).status == 1


def test_a_held_fold_leaves_no_words_in_the_summary(project):
    project.write("en/a.md", plain_puzzle("How many?\n\n>! Six.", reveal=REVEAL))
    project.build("--today", TODAY)
    assert holding("this part comes out", snapshot(project.site)) == {"en/a/index.html"}
    assert project.page("en/a").select_one("meta[name=description]")["content"] == "How many?"


def test_a_story_may_work_another_case_and_offer_the_answer_among_its_choices(project):
    project.write("solvers/a.py", ALIASED)
    story = "2 gives {{ answer(2) }}; {{ n }} is {{ half(3) }} + 1. `{{ answer(3) }}`\n\n"
    story += "> [!tip]- Stuck?\n> Double.\n\n>! {{ answer(3) }}"
    choices = "\n# --choices--\n\n- [ ] 5\n- [x] {{ answer(3) }}\n"
    project.write("en/a.md", puzzle(story, choices, case=3, reveal=REVEAL))
    assert project.build("--today", TODAY).codes == []
    assert words(project.page("en/a").article).endswith(
        "2 gives 4; 3 is 2 + 1. {{ answer(3) }} Stuck? Double. This part comes out with the "
        "answer. Choose one A 5 B 6 The answer comes out on Sunday, June 16, 2030. en/a/index.html"
    )


def test_a_fault_in_what_is_held_is_reported_today_and_a_link_into_it_is_none(project):
    project.write("solvers/a.py", SOLVER)
    project.write("en/b.md", puzzle("[why](a.md#why)"))
    late = "\n# --explanation--\n\n## Why\n\n[^1]\n"
    project.write("en/a.md", puzzle("[Why](#why)\n\n[^1]: A note.", late, reveal=REVEAL))
    assert project.build("--today", TODAY).codes == []
    project.edit("en/a.md", "## Why", "![a](lost.png) {{ answer(9) }}")
    assert project.build("--today", TODAY).codes == ["placeholder", "broken-image"]


def test_a_static_file_waits_only_if_nothing_else_shows_it(project):
    late = "\n# --explanation--\n\n![](/a.png) ![](../static/b.png) ![](/c.png) ![](/d.png)\n"
    project.write("en/a.md", puzzle("![](/c.png) ![](/data.png)", late, reveal=REVEAL))
    project.write("static/club.css", "body { background: url(d.png) }")
    for name in ("a", "b", "c", "d", "e", "data"):
        project.write(f"static/{name}.png", PNG)
    for day, names in [(TODAY, "c d data e"), (REVEAL, "a b c d data e")]:
        assert project.build("--today", day).codes == []
        assert sorted(path.stem for path in project.site.glob("*.png")) == names.split()


def test_a_static_file_is_seen_in_use_whatever_its_name_or_the_stylesheets_encoding(project):
    shown, held = "![](</l'unità (1).png>)", "![](</l'unità (2).png>) ![](/tile.png)"
    late = f"\n# --explanation--\n\n{shown} {held}\n"
    project.write("en/a.md", puzzle(shown, late, reveal=REVEAL))
    styles = "/* città */ p { background: url(../../tile.png) }".encode("cp1252")
    project.write("static/assets/vendor/club.css", styles)
    for name in ("l'unità (1)", "l'unità (2)", "tile"):
        project.write(f"static/{name}.png", PNG)
    assert project.build("--today", TODAY).codes == []
    assert sorted(path.stem for path in project.site.glob("*.png")) == ["l'unità (1)", "tile"]


def test_the_feed_announces_an_answer_on_its_day_without_telling_it(project):
    project.write("en/a.md", plain_puzzle(title="Socks & hats", answer=SECRET, reveal=REVEAL))

    def feed(day):
        project.build("--today", day)
        has_link = bool(project.page("en").select("link[type*=atom]"))
        assert (project.site / "en/feed.xml").exists() == has_link
        text = (project.site / "en/feed.xml").read_text() if has_link else ""
        assert SECRET not in text
        return re.findall(r"<entry.*\n<id>(.*)</id>\n<title>(.*)<.*\n.*\n<published>(.{10})", text)

    assert feed(TODAY) == []
    project.edit("en/a.md", "reveal", "date: 2030-06-10\nreveal")
    (first,), (answer, again) = feed(TODAY), feed("2030-07-01")
    assert first == again
    assert (answer[0] != first[0], *answer[1:]) == (True, "Answer: Socks &amp; hats", REVEAL)


@pytest.mark.parametrize(("listed", "offered"), [("()", []), ('("b", "c", "a")', list("abc"))])
def test_a_solvers_words_are_offered_only_if_it_lists_them(project, listed, offered):
    solver = f'CASES = (0, 1)\nCHOICES = {listed}\ndef answer(n): return "ab"[n]\n'
    project.write("solvers/a.py", solver)
    project.write("en/a.md", puzzle(reveal=REVEAL))
    assert project.build("--today", TODAY).status == 0
    assert [words(choice) for choice in project.page("en/a").select(".options .prose")] == offered


def test_a_file_of_solutions_is_not_published_as_a_sealed_puzzle(project):
    project.write("en/week/_index.md", plain_puzzle("Answers: by Thursday.", reveal=REVEAL))
    project.write("en/week/a.md", plain_puzzle(title="The right answer", answer=4))
    project.write("en/week/b.md", plain_puzzle("## Solution\n\nFour.", title="Solutions"))
    run = project.build("--today", TODAY)
    assert "b.md:2: error: this file's text would be published" in run.err
    project.edit("en/week/b.md", "title", "kind: page\ntitle")
    assert project.build("--today", TODAY).codes == []


def test_a_static_file_waits_with_whatever_is_to_come_though_another_has_its_name(project):
    def linking(name, text="{}", **fields):
        project.write(f"static/{name}/solution.pdf", name)
        return plain_puzzle(text.format(f"[a](/{name}/solution.pdf)"), **fields)

    project.write("en/out.md", linking("out"))
    project.write("en/dated.md", linking("dated", date=REVEAL))
    project.write("en/week/_index.md", linking("fold", ">! {}", reveal=REVEAL))
    project.write("en/week/a.md", linking("late", "So.\n\n# --explanation--\n\n{}"))
    project.write("en/week/page.md", linking("page", kind="page"))
    for day, names in [(TODAY, "out"), (REVEAL, "dated fold late out page")]:
        assert project.build("--today", day).codes == []
        assert sorted(path.read_text() for path in project.site.rglob("*.pdf")) == names.split()
