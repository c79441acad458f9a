"""What an author may write as a question, and what `cocco solve` says that it read."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.cli.readings import reading_of
from generator.model.questions import Question, WrittenAnswer
from generator.read.questions.answers import read_answer
from generator.render.question_view import QuestionView
from tests.support import SOLVER, fence, plain_puzzle

PARTS = """
# --question--

How many?

## --answer--

2,125

---

two thousand

# --question--

Who lies?

## --choices--

- [x] Ada

  She said so.
- [ ] Bruno
- [X] $x^2$

---
"""
FREECODECAMP = """
# --questions--

## --text--

Which?

## --answers--

One

### --feedback--

Too few.

---

```js
two()
```

## --video-solution--

2
"""


def solved(project, text, language="en"):
    project.write(f"{language}/a.md", text)
    run = project.run("solve", "a")
    assert run.status == 0, run.err
    return run.out.splitlines()


@pytest.mark.parametrize(
    ("language", "written", "read"),
    [
        ("en", "2,125", "2125"),
        ("it", "2.125", "2125"),
        ("it", "2,125", "2.125"),
        ("it", "2.75", "2.75"),
        ("fr", "12 500,5", "12500.5"),
        ("en", "010", "010"),
        ("en", "1.10", "1.10"),
        ("en", "no", "no"),
        ("en", "12:30", '"12:30"'),
        ("en", "3½", "3 1/2"),
        ("en", "−7", "-7"),
        ("en", "2√3 cm", "2 × √3 ≈ 3.464101615 cm"),
        ("en", r"$\frac{\pi}{4}$", "π/4 ≈ 0.7853981634"),
        ("en", "2^64 - 1", f"2^64 - 1 = {2**64 - 1}"),
        ("en", "-2^2", "-(2^2) = -4"),
        ("en", "1.414 +/- 0.01", "1.414 ± 0.01"),
        ("en", "$12.50", "$12.50"),
        ("en", "12 cm <!-- or so -->", "12 cm"),
        ("it", "16 luglio", '"16 luglio"'),
        ("it", "3, 5 e 8", "3, 5, 8"),
        ("en", "3,5,8", "3, 5, 8"),
        ("en", "{2, -3}", "{2, -3}"),
        ("it", "1,5; 2,5", "1.5, 2.5"),
    ],
)
def test_an_answer_is_read_alike_in_the_field_and_under_the_marker(
    project, language, written, read
):
    assert solved(project, plain_puzzle(answer=written), language) == [read]
    assert solved(project, plain_puzzle(f"Say.\n\n# --answer--\n\n{written}"), language) == [read]


def test_each_part_has_a_line(project):
    lines = solved(project, plain_puzzle("A story.\n" + PARTS))
    assert lines == ["2125 or two thousand", "Ada and $x^2$"]
    parts = project.run("solve", "a", "--json").json["questions"]
    assert parts == [{"part": "a", "answer": lines[0]}, {"part": "b", "answer": lines[1]}]


def test_freecodecamps_questions_need_no_story(project):
    assert solved(project, plain_puzzle(FREECODECAMP)) == ["two()"]


def test_a_grid_is_read_by_its_cells(project):
    grid = fence("grid", "1 [2] | #\n------+--\n. [A] | [10]")
    assert solved(project, plain_puzzle(f"Fill.\n\n# --answer--\n\n{grid}")) == [
        "1 [2] # / . [A] [10]"
    ]


def test_a_solvers_value_is_an_answer_too(project):
    project.write("solvers/a.py", SOLVER)
    assert solved(project, plain_puzzle(case=3))[0] == "6"
    assert solved(project, plain_puzzle(answer="{{ answer(5000) }}")) == ["10000"]


def test_solve_stops_only_at_the_puzzles_own_errors(project):
    project.write("en/b.md", plain_puzzle(answer="3,5"))
    project.write("en/c.md", "---\ntitle: [\n---\n")
    project.write("en/d.md", plain_puzzle())
    assert solved(project, plain_puzzle(answer="7")) == ["7"]
    runs = [project.run("solve", slug) for slug in "bcd"]
    assert [(run.status, run.codes) for run in runs] == [(1, ["answer"]), (1, ["yaml"]), (2, [])]


def marked(text):
    """A puzzle whose line 7 is the first of `text`."""
    return plain_puzzle(f"A story.\n\n{text}")


def answered(text):
    return marked(f"# --answer--\n\n{text}")


@pytest.mark.parametrize(
    ("text", "line", "code", "said"),
    [
        (plain_puzzle(answer="3,5"), 3, "answer", "write 3.5 or 3, 5"),
        (plain_puzzle(answer="[3, 5]"), 3, "answer", "one list or several right answers"),
        (plain_puzzle(answer=""), 3, "answer", "no number and no word"),
        (answered("3 or 4"), 9, "answer", "put a line of --- between"),
        (answered("1/2π"), 9, "answer", "add brackets"),
        (answered("2x + 1"), 9, "answer", "neither arithmetic nor a unit"),
        (answered("0.333..."), 9, "answer", "recurring"),
        (answered("10-12"), 9, "answer", "a sum, a range or a date"),
        (answered("1/0"), 9, "answer", "divides by zero"),
        (answered("9^9^9^9"), 9, "answer", "limit of 3,000 digits"),
        (answered("(" * 150 + "1"), 9, "answer", "limit of 200 numbers and signs"),
        (answered("√" * 500 + "2"), 9, "answer", "limit of 200 numbers and signs"),
        (answered("7 of hearts"), 9, "answer", "a unit or part of the answer"),
        (answered("3 and a half"), 9, "answer", "a unit or part of the answer"),
        (answered("2 million"), 9, "answer", "a unit or part of the answer"),
        (answered("2 or -3"), 9, "answer", "two answers"),
        (answered("about 30000"), 9, "answer", "30000 ± 500"),
        (answered("0,(3)"), 9, "answer", "recurring"),
        (answered("a=" * 999 + "1"), 9, "answer", "no algebra"),
        (answered("2r"), 9, "answer", "neither arithmetic nor a unit"),
        (answered("40% ± 2"), 9, "answer", "give it a % too"),
        (answered("(1, 2), (3, 4)"), 9, "answer", "lists within a list"),
        (plain_puzzle(answer="Box #2"), 3, "yaml-comment", "double quotes"),
        (answered(fence("grid", "[5] [4]\n-   -\n2 1")), 11, "answer", "a rule or minus signs"),
        (marked("# --choices--\n\n- [ ] A\n\n  - [x] B\n- [x] C"), 11, "choices", "within the"),
        (answered("1" * 3000), 9, "answer", "limit of 2,000 characters"),
        (answered(r"$\sin 1$"), 9, "answer", r"can't work out \sin"),
        (answered("The answer is 42 of course"), 9, "answer", "reads as a sentence"),
        (answered("42\n\nBecause."), 9, "answer", "--explanation--"),
        (answered("{{ answer(5) }}"), 9, "placeholder", "no solver"),
        (answered(fence("grid", "1 [2]\n3 4 5")), 11, "answer", "3 cells, and the first has 2"),
        (answered(fence("grid", "1 2")), 9, "answer", "no cell to fill in"),
        (answered(fence("grid", "1 [ ]")), 10, "answer", "write its answer in it"),
        (answered(fence("grid", "[1] " * 41)), 10, "answer", "limit of 40"),
        (marked(fence("grid", "1 [2]")), 7, "answer", "would show its answers"),
        (marked("# --answer--"), 7, "question", "has no answer"),
        (marked("# --question--\n\nWhy?"), 7, "question", "has no answer"),
        (answered("1\n\n# --answer--\n\n2"), 11, "question", "has its answer on line 7"),
        (plain_puzzle("Say.\n\n# --answer--\n\n2", answer=1), 3, "question", "under markers too"),
        (marked("# --choices--\n\n- [ ] A\n- [ ] B"), 7, "choices", "no choice is marked"),
        (marked("# --choices--\n\n- [x] A"), 7, "choices", "only one choice"),
        (marked("# --choices--\n\nPick:\n\n- [x] A\n- [ ] B"), 9, "choices", "not one of"),
        (marked("# --choices--\n\n- [x] A\n\nGood.\n\n- [ ] B"), 11, "choices", "indent it"),
        (marked("# --choices--\n\n- [x] A\n- [ ]"), 10, "choices", "has no text"),
        (plain_puzzle(FREECODECAMP.replace("\n2\n", "\n3\n")), 28, "choices", "2 choices"),
        (marked("# --quizzes--\n\n## --quiz--"), 7, "unsupported-marker", "'--quizzes--'"),
        (marked("# --fillInTheBlank--"), 7, "unsupported-marker", "'--fillInTheBlank--'"),
        (marked("# --interactive--"), 7, "unsupported-marker", "'--interactive--'"),
        (marked("# --anwser--\n\n2"), 7, "unknown-marker", "did you mean '--answer--'?"),
        (marked("# --reply--\n\n2"), 7, "unknown-marker", "the usual ones are"),
        (marked("# --solution--\n\n2"), 7, "unknown-marker", "'--explanation--'"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_fault_is_an_error_at_its_line(project, text, line, code, said):
    project.write("en/a.md", text)
    run = project.build()
    assert (run.status, run.codes) == (1, [code])
    assert f"a.md:{line}: error" in run.err
    assert said in run.err


def test_plain_nudges_under_hints_are_pointed_to_clues(project):
    project.write("en/a.md", marked("# --hints--\n\nThink of squares.\n\nCount them."))
    assert "--clues--" in project.build().err


PIECES = [*"0129.,;:-+*/^()[]{}!%√π±=$€°²½ `", "e", "ln", "cm", " and ", " or ", "\\frac", "999"]


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from(PIECES), max_size=9).map("".join), st.sampled_from(["en", "it", "ja"])
)
def test_any_answer_is_refused_or_else_can_be_shown_and_judged(typed, language):
    answer = read_answer(typed, language)
    if not hasattr(answer, "reason"):
        view = QuestionView("a", language, [answer])
        assert view.for_scripts["answers"][0].keys() & {"value", "words", "items"}
        assert view.shown_answers
        assert "\n" not in reading_of(Question(answers=(WrittenAnswer(None, answer),)), None)
