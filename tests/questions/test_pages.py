"""What the built page of a question holds, and what it keeps back."""

import json
import re

import pytest

from tests.questions.test_writing import PARTS
from tests.support import PNG, SOLVER, Project, fence, plain_puzzle, snapshot, soup, words


def built(project, text):
    project.write("en/a.md", text)
    run = project.build("--strict")
    assert run.status == 0, run.err
    return project.page("en/a")


def test_four_lines_give_a_page_with_nothing_empty(project):
    page = built(project, "---\ntitle: Divisors\nanswer: 24\n---\nHow many divisors has 360?")
    assert words(page.select_one("#description")) == "How many divisors has 360?"
    assert len(page.select("form[data-answer] input")) == 1
    assert [(fold["id"], words(fold.b)) for fold in page.select("details")] == [("answer", "24")]
    assert [words(heading) for heading in page.select("h2")] == ["Try your answer", "Answer"]


def test_a_story_alone_has_no_control(project):
    page = built(project, plain_puzzle())
    assert page.select("form, details, [data-work], [data-print-as=solution]") == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("7", "-123456.5"),
        ("7", "knave"),
        ("7", "2√3"),
        ("7 cm", "3, 5, 8 cm"),
        (fence("grid", "[1] 2"), fence("grid", "[144] 2")),
    ],
)
def test_only_the_fold_and_the_judges_data_differ_with_the_answer(tmp_path, one, other):
    def published(answer, name):
        project = Project(tmp_path / name)
        project.write("site.toml", 'base_url = "https://example.org"')
        page = built(project, plain_puzzle(f"Say.\n\n# --answer--\n\n{answer}", date="2020-01-01"))
        for part in page.select("#answer, script[data-puzzle]"):
            part.decompose()
        files = snapshot(project.site) | {"en/a/index.html": str(page)}
        return {name: data for name, data in files.items() if not re.search("manifest|math", name)}

    assert published(one, "one") == published(other, "other")


def test_choices_keep_their_order_and_look_the_same_whichever_is_right(project):
    def form(ticks):
        items = "\n".join(f"- [{tick}] {name}" for tick, name in zip(ticks, "CAB", strict=True))
        return built(project, plain_puzzle(f"Who?\n\n# --choices--\n\n{items}")).form

    assert form("x  ") == form("  x")
    assert [words(label) for label in form(" x ").select("label")] == ["C", "A", "B"]
    assert [box["type"] for box in form("x x").select("input")] == ["checkbox"] * 3


def test_search_and_the_summary_have_the_questions_but_no_answer_or_feedback(project):
    page = built(project, plain_puzzle(PARTS))
    index = (project.site / "assets/search/en.js").read_text()
    assert page.select_one("meta[name=description]")["content"] == "How many?"
    assert ("lies" in index, re.search("thousand|said|125", index)) == (True, None)


def test_choices_hold_formulae_code_and_images(project):
    project.write("en/cat.png", PNG)
    items = "- [x] $\\sqrt2$\n- [ ] ![A cat](cat.png)\n- [ ]\n  ```py\n  if a:\n      b\n  ```"
    labels = built(project, plain_puzzle(f"Which?\n\n# --choices--\n\n{items}")).select("label")
    assert labels[0].msqrt
    assert (project.site / "en/a" / labels[1].img["src"]).read_bytes() == PNG
    assert labels[2].code.get_text().strip() == "if a:\n    b"


def test_a_solvers_choices_have_their_formulae_set_and_stay_text(project):
    solver = "CASES = (1, 2)\ndef answer(n): return [r'$\\frac12$', '<b>*a*</b>'][n - 1]"
    project.write("solvers/a.py", solver)
    project.write("en/a.md", plain_puzzle())
    assert project.build().status == 0
    formula, text = project.page("en/a").select(".choice label")
    assert (bool(formula.mfrac), words(text)) == (True, "<b>*a*</b>")


def test_a_parameters_name_stands_for_the_storys_case(project):
    project.write("solvers/a.py", SOLVER)
    story = "Take {{ n }} nuts, $x^{{n}}$ and `{{ name }}`."
    page = built(project, plain_puzzle(story, case=5000, summary="Of {{ n }} nuts."))
    assert words(page.select_one("#description")).startswith("Take 5,000 nuts,")
    assert [words(page.select_one(part)) for part in ("msup", "p code")] == ["xn", "{{ name }}"]
    assert page.select_one("meta[name=description]")["content"] == "Of 5,000 nuts."


def test_a_pack_has_places_to_answer_and_only_its_key_the_answers(project):
    grid = "\n# --question--\n\nFill.\n\n## --answer--\n\n" + fence("grid", "1 [77]\n# .")
    project.write("en/a.md", plain_puzzle("A story.\n" + PARTS + grid))

    def printed(*options):
        assert project.run("print", "en", "--output", project.root / "p.html", *options).status == 0
        return soup(project.root / "p.html").main

    sheet, key = printed(), printed("--key")
    places = [len(sheet.select(part)) for part in (".answer-line", ".tick", ".blank-cell")]
    assert (places, re.search("125|thousand|said|77", words(sheet))) == ([1, 3, 1], None)
    assert re.search("2,125 or two thousand b A Ada She said so. C x2 c 177", words(key))


def test_a_right_choice_with_an_id_is_still_markup_where_it_is_repeated(project):
    choices = '\n# --choices--\n\n- [x] <b title="t" id="one">Yes</b>\n- [ ] No\n'
    project.write("en/a.md", plain_puzzle("Is it?\n" + choices))
    project.build()
    assert str(project.page("en/a").select_one(".ticked b")) == '<b title="t">Yes</b>'


def test_each_sample_builds_with_its_right_choices(samples, project):
    project.content = samples / "questions"
    run = project.build()
    assert run.status == 0, run.err
    files = [*project.content.rglob("*.md")]
    assert len(files) > 170
    for path in files:
        text, code = path.read_text(), path.relative_to(project.content).parts[0][:2]
        page = project.page(f"{code}/{re.search(r'dashedName: *(.*)', text)[1]}")
        questions = json.loads(page.select_one("script[data-puzzle]").string)["questions"]
        right = [[number] for number in re.findall(r"--video-solution--\s+(\d+)", text)]
        assert [question["right"] for question in questions] == right, path
        offered = re.findall(r"(?s)--answers--(.*?)--video-solution--", text)
        counts = [len(re.findall(r"(?m)^---$", choices)) + 1 for choices in offered]
        assert [len(form.select("input")) for form in page.select("form")] == counts, path
