"""What `cocco print` puts in a pack, in its variants and in their keys."""

import itertools
import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.paper.dealing import dealt
from tests.solve.test_grids import WALK
from tests.support import CHALLENGE, PNG, SOLVER, plain_puzzle, puzzle, soup, words

HANDSHAKES = "CASES = range(3, 11)\ndef answer(n): return n * (n - 1) // 2\n"
STORY = "There are {{ n }} guests, and any two shake hands."
CHOICES = "\n# --choices--\n\n- [ ] Ant\n- [x] Bee\n- [ ] Cat\n- [ ] None of these\n"


@pytest.fixture
def printed(project):
    def print_them(*arguments, code="en"):
        output = project.root / "pack.html"
        output.unlink(missing_ok=True)
        run = project.run("print", code, *arguments, "--output", output)
        run.page = soup(output) if output.exists() else None
        run.packs = run.page.select("[data-variant]") if run.page else []
        return run

    return print_them


@pytest.fixture
def party(project):
    project.write("solvers/party.py", HANDSHAKES)
    return lambda text, **fields: project.write("en/party.md", puzzle(text, case=10, **fields))


def guests(pack):
    return int(re.search(r"(\d+) (?:guests|invitati)", words(pack))[1])


def titles(run):
    return [words(title) for title in run.page.select(".title")]


@given(st.integers(2, 7), st.text(max_size=3))
def test_neighbours_never_share_and_a_round_deals_each_item_to_each_place(count, seed):
    hands = [dealt(range(count), seed, number) for number in range(1, 4 * count + 1)]
    assert all(one[0] != other[0] for one, other in itertools.pairwise(hands))
    for row in (*hands, *zip(*hands[count : 2 * count], strict=True)):
        assert sorted(row) == list(range(count))


def test_a_folder_is_printed_under_its_title_without_what_is_held(project, printed):
    for name in ("term/week-1/a", "term/week-1/b", "term/week-10/c", "old/week-1/d", "week-1x"):
        project.write(f"en/{name}.md", plain_puzzle(title=name[-1]))
    project.write("it/anno/uno/a.md", plain_puzzle(title="a"))
    project.write("en/term/week-1/_index.md", plain_puzzle("By Friday.", title="Counting"))
    project.write("en/term/week-1/e.md", plain_puzzle(title="e", date="2999-01-01"))
    project.write("en/soon/f.md", plain_puzzle(date="2999-01-02"))
    for typed in ("term/week-1", "content/en/term/Week-1/", r".\term\week-1", "uno"):
        run = printed(typed)
        assert titles(run) == ["a", "b"]
    assert "Counting By Friday. a" in words(run.page.main)
    assert "Left out, as held back:\n  e (until 2999-01-01)" in run.out
    assert titles(printed("week-1x", "term", "b")) == ["x", "a", "b", "c"]
    assert "could be old/week-1, term/week-1" in printed("week-1").err
    assert "did you mean 'term'" in printed("trem").err
    assert "add --today 2999-01-02" in printed("soon").err


@pytest.mark.parametrize("fields", [{}, {"answer": '"{{ answer(10) }} times"'}])
def test_each_variant_has_its_own_case_and_its_key_that_answer(project, printed, party, fields):
    party(STORY, reveal="2999-01-01", **fields)
    project.write("it/party.md", puzzle("Ci sono {{ n }} invitati."))
    project.write("en/other.md", plain_puzzle(answer=1))
    run = printed("party", "--variants", "9")
    counts = list(map(guests, run.packs))
    assert (sorted(counts[:8]), counts[8] != counts[7]) == (list(range(3, 11)), True)
    assert [words(pack.select_one("header strong")) for pack in run.packs] == [
        f"Variant {number}" for number in range(1, 10)
    ]
    assert "never two in a row:\n  party (8 cases)" in run.out
    assert printed("party", "--variants", "9").page == run.page
    assert list(map(guests, printed("--variants", "3", code="it").packs)) == counts[:3]
    keys = printed("party", "--variants", "9", "--key").packs
    answers = [int(re.search(r"\d+", words(key.select_one(".the-answer")))[0]) for key in keys]
    assert answers == [math.comb(count, 2) for count in counts]


def test_choices_are_shuffled_and_the_key_gives_each_packs_letter(project, printed):
    project.write("en/a.md", plain_puzzle("Which stings?\n" + CHOICES))
    project.write("en/b.md", plain_puzzle(answer=4))
    run = printed("--variants", "3")
    assert run.out.endswith(
        "Only the choices vary:\n  a (it has no solver)\nThese can't vary:\n"
        "  b (it has no solver)\n"
    )
    offered = [[words(option) for option in pack.select(".options li")] for pack in run.packs]
    right = [words(key.select_one(".options")) for key in printed("--variants", "3", "--key").packs]
    assert sorted(right) == ["A Bee", "B Bee", "C Bee"]
    assert all(answer in options for answer, options in zip(right, offered, strict=True))
    assert {options[-1] for options in offered} == {"D None of these"}
    assert words(printed().page.select_one(".options")) == "A Ant B Bee C Cat D None of these"


@pytest.mark.parametrize(
    ("text", "fields", "line", "said"),
    [
        ("So.\nThere are 10 guests.", {}, 9, "'10' is typed in"),
        ("A score of hands meet.", {}, 8, "write {{ n }} where the story means 10"),
        (f"{STORY}\n\nAll ten are polite.", {}, 10, "'ten' is typed in"),
        (f"{STORY} Is it $10 \\cdot 9$?", {}, 8, "'10' is typed in"),
        (STORY, {"title": "Ten guests"}, 2, "reword the title"),
        (STORY, {"answer": 45}, 4, "give the answer as {{ answer(10) }}"),
        (STORY, {"answer": '"{{ answer(9) }}"'}, 4, "this answer or its case is typed in"),
        (f"{STORY} That is $K_{{10}}$.", {}, 8, "'10' is typed in"),
        ("A decagon.\n\n> [!tip]- Stuck?\n> It has {{ n }} sides.", {}, 8, "write {{ n }} where"),
        ("`{{ n }}` guests %%{{ n }}%%", {}, 8, "the story's numbers are typed in"),
    ],
)
def test_a_story_whose_numbers_are_typed_in_is_not_varied(
    project, printed, party, text, fields, line, said
):
    party(text, **fields)
    run = printed("--variants", "2")
    assert (run.status, run.codes, run.page) == (1, ["typed-in"], None)
    assert (f"party.md:{line}: error" in run.err, said in run.err) == (True, True)
    project.write("en/z.md", plain_puzzle("Which?\n" + CHOICES))
    run = printed("--variants", "2", "--key")
    assert (run.status, f"party.md:{line}: warning" in run.err) == (0, True)
    right = "36" if "answer(9)" in str(fields) else "45"
    assert [words(key.select_one(".the-answer"))[-2:] for key in run.packs] == [right, right]


@pytest.mark.parametrize(("formula", "is_varied"), [("x^2", True), ("2^n", False), ("a_2", True)])
def test_a_square_is_no_typed_number(project, printed, formula, is_varied):
    project.write("solvers/a.py", "CASES = (2, 5)\ndef answer(n): return n\n")
    project.write("en/a.md", puzzle(f"With ${{{{ n }}}}$ guests, ${formula}$.", case=2))
    assert (printed("--variants", "2").status == 0) == is_varied


def test_only_fair_cases_are_dealt_and_only_in_what_the_story_names(project, printed):
    solver = "CASES = [(a, b) for a in (3, 4) for b in range(5, 10)]\n"
    project.write("solvers/a.py", solver + "def answer(a, b): return None if b == 6 else a * b\n")
    story = "Take three rows of {{ b }} guests. With 7 it is {{ answer(3, 7) }}."
    project.write("en/a.md", puzzle(story))
    assert sorted(map(guests, printed("--variants", "3").packs)) == [5, 8, 9]
    keys = printed("--variants", "3", "--key").packs
    assert sorted(words(key.select_one(".the-answer"))[-2:] for key in keys) == ["15", "24", "27"]


def test_a_grid_tells_its_own_case(project, printed):
    solver = WALK.replace("start()", "start(name)").replace("(at)", "(at, name)")
    project.write("solvers/a.py", solver.replace('"x"', "name") + 'CASES = ("p", "q", "r")\n')
    project.write("en/a.md", puzzle("Walk to the end."))
    packs = printed("--variants", "3").packs
    assert sorted(words(pack.select_one(".cells")) for pack in packs) == ["p", "q", "r"]


@pytest.mark.parametrize(
    ("goal", "answer", "has_moves"),
    [("any", "", True), ("any", "def answer(n): return 92", True), ("best", "", False)],
)
def test_a_variants_key_shows_a_win_if_its_sheet_asks_for_one(
    project, printed, goal, answer, has_moves
):
    rules = WALK.replace("start()", "start(n)").replace("(at)", "(at, n)").replace("== 2", "== n")
    project.write("solvers/a.py", f'{rules}PLAY["goal"] = "{goal}"\nCASES = (1, 2)\n{answer}\n')
    project.write("en/a.md", puzzle("Pass {{ n }} guests."))
    walked = list(map(guests, printed("--variants", "2").packs))
    keys = printed("--variants", "2", "--key").packs
    assert [len(key.select(".frames li")) for key in keys] == (walked if has_moves else [0, 0])


def test_what_is_written_for_the_storys_case_keeps_its_numbers(project, printed, party):
    task = "\n# --instructions--\n\n`f(10)` is {{ answer(10) }}.\n" + CHALLENGE
    party(STORY + task + "\n# --explanation--\n\nTen make {{ answer(10) }}.")
    for pack in printed("--variants", "4", "--task").packs:
        assert "f(10) is 45" in words(pack)
    key = printed("--variants", "4", "--key")
    assert words(key.page.main).count("Ten make") == words(key.page.main).count("Ten make 45") == 1
    assert not any("Ten make" in words(pack) for pack in key.packs)


@pytest.mark.parametrize("typed", ["0", "-1", "501", "two", "9" * 5000])
def test_a_wrong_number_of_variants_is_refused(project, printed, typed):
    run = printed("--variants", typed)
    assert (run.status, "is not a number from 1 to 500" in run.err) == (2, True)


@pytest.mark.parametrize(
    ("choices", "orders"),
    [
        ("Ant;Bee;All of the above;Cat", {"AB", "BA"}),
        ("Ant;Bee;Both;Neither", {"AB", "BA"}),
        ("Ant;Bee;Cat;Both A and B", {"AB"}),
        ("Ant;Bee;All three;Only the first two", {"AB", "BA"}),
        ("A;B;Shape C", {"AB"}),
        ("Ant;Bee;Sia A che B", {"AB"}),
        ("Ant;None of these", {"AN"}),
    ],
)
def test_choices_that_speak_of_others_keep_their_meaning(project, printed, party, choices, orders):
    party(STORY)
    ticks = "".join(f"- [ ] {text}\n" for text in choices.split(";")).replace("[ ]", "[x]", 1)
    project.write("en/a.md", plain_puzzle(f"Which?\n\n# --choices--\n\n{ticks}"))
    run = printed("--variants", "4")
    offered = [[words(text) for text in pack.select(".options .prose")] for pack in run.packs]
    assert {first[0] + second[0] for first, second, *_ in offered} == orders
    assert all(own[2:] == choices.split(";")[2:] for own in offered)
    assert ("a (its choices speak of one another)" in run.out) == (len(orders) == 1)


def test_a_pack_is_one_file_and_overwrites_only_a_pack(project):
    project.write("en/art.png", PNG)
    project.write("en/a.md", puzzle("![art](art.png) $x$ [next](b.md)"))
    project.write("en/b.md", puzzle(draft="true"))
    project.write("solvers/a.py", SOLVER)
    output = project.root / "pack.html"
    for _ in range(2):
        assert project.run("print", "en", "--output", output).codes == ["broken-link"]
    pack = soup(output)
    assert len(pack.select("article")) == 1
    assert [element["src"][:14] for element in pack.select("[src], [href]")] == ["data:image/png"]
    assert ["beforeprint" in script.text for script in pack.select("script")] == [True]
    assert 'url("..' not in output.read_text()
    assert project.run("print", "en", "--output", project.content / "en/a.md").status == 2
    assert project.run("print", "de", "--output", output).status == 2
