"""Two sealed sites that differ only in their answers are the same, byte for byte."""

import re

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.model.test_seals import REVEAL, SEALING_FIELDS
from tests.model.test_secrets import FOLDS, SECRET, SHOWN, holding, published
from tests.support import (
    SOLVER,
    Project,
    entries,
    fence,
    plain_puzzle,
    puzzle,
    snapshot,
    words,
)

RULES = """
from dataclasses import dataclass
CASES = (1, 2)
@dataclass(frozen=True)
class Go:
    at: tuple[int, int]
    note: str
    cost: int = NUMBER
def start(n): return 0
def moves(at, n):
    if at < n: yield Go((0, at + 1), "WORD"), at + 1
def won(at, n): return at == n
def grid(at, n): return [[("WORD" if at else "x") if c == at else "" for c in range(3)]]
"""
TRACED = SOLVER.replace("2 * n", "NUMBER * n") + 'VALUES = {"more": lambda n: "WORD"}\n'
CODE = "".join(
    f"\n# --{name}--\n\n{before}{fence('js', code)}{fence('py', code)}"
    for name, before, code in [
        ("hints", "It gives WORD.\n\n", "assert(double(2) == NUMBER)"),
        ("before-user-code", "", "WORD = NUMBER"),
        ("seed-contents", "", f"double = '{SHOWN}'"),
        ("solutions", "", "double = WORD + NUMBER"),
    ]
)
CHOICES = "- [TICK] Red\n\n  WORD\n- [OTHER] Blue\n\n  Not WORD\n"
FREECODECAMP = (
    "\n# --questions--\n\n## --text--\n\nWhich?\n\n## --answers--\n\nRed\n\n### --feedback--\n\n"
    "WORD\n\n---\n\nBlue\n\n## --video-solution--\n\nPLACE\n"
)
# Each kind of puzzle: its field, its sections and its solver.
KINDS = {
    "number": ("answer: NUMBER cm", "", ""),
    "word": ("", "\n# --answer--\n\nWORD\n\n---\n\nthe WORD\n", ""),
    "list": ('answer: "NUMBER, 3"', "", ""),
    "choices": ("", f"\n# --choices--\n\n{CHOICES}", ""),
    "parts": (
        "",
        f"\n# --question--\n\nOne.\n\n## --choices--\n\n{CHOICES}"
        f"\n# --question--\n\nTwo.\n\n## --answer--\n\n{fence('grid', '1 [NUMBER]')}",
        "",
    ),
    "freecodecamp": ("", FREECODECAMP, ""),
    "coded": ("", CODE, ""),
    "traced": ("", CODE, TRACED),
    "computed": ('answer: "{{ more(3) }}"', "", TRACED),
    "figure-game": ("", "", RULES + "PLAY = True\n"),
    "grid-game": ("", "", RULES + 'PLAY = {"grid": grid}\n'),
    "live-game": ("", "", RULES + 'PLAY = {"grid": grid, "live": True}\n'),
}
EXPLAINED = (
    "\n# --explanation--\n\n## WORD\n\nNUMBER ![a](WORD.png) ![b](/WORD-static.png) "
    "[c](WORD.txt) [^late]\n\n[^late]: WORD\n\n[^early]: " + SHOWN + "\n"
)
MESSAGES = ("right", "start", "play.won", "replay.end", "Go.caption", "Step.caption", "more")
FIGURE = 'CoccoStage.figure = { draw: () => CoccoCases.say("legend"), replay() {} }; // start Go'
ONE = {"WORD": SECRET, "NUMBER": "7340033", "TICK": "x", "OTHER": " ", "PLACE": "1"}
ANOTHER = {"WORD": "other", "NUMBER": "12", "TICK": " ", "OTHER": "x", "PLACE": "2"}


def site_of_every_kind(root, answers, field, fold, is_for_the_set):
    project = Project(root)

    def write(*name_and_text):
        project.write(
            *(re.sub("|".join(answers), lambda n: answers[n[0]], t) for t in name_and_text)
        )

    story = f"{SHOWN}[^early]\n\n{fold.format('WORD ![a](WORD.png)')}\n\nHow many?"
    rest = f"\n# --clues--\n\n{SHOWN}\n"
    for slug, (own, sections, solver) in KINDS.items():
        fields = f"---\n{'' if is_for_the_set else field}\n{own}\naliases: old-{slug}\n"
        text = puzzle(story, sections + rest + EXPLAINED, date="2030-01-01")
        write(f"en/week/{slug}.md", text.replace("---\n", fields, 1))
        write(f"it/week/{slug}.md", puzzle(story, sections + rest + EXPLAINED))
        if solver:
            write(f"solvers/{slug.replace('-', '_')}.py", solver)
            write(f"figures/{slug}.js", FIGURE)
    own = {**dict.fromkeys(MESSAGES, "WORD"), "WORD": "WORD", "legend": SHOWN}
    write("en/messages.po", "".join(entries(slug, own) for slug in KINDS))
    introduction = plain_puzzle().replace("---\n", f"---\n{field if is_for_the_set else ''}\n", 1)
    write("en/week/_index.md", introduction)
    write("site.toml", 'base_url = "https://example.org/"')
    for name in ("en/week/WORD.png", "en/week/WORD.txt", "static/WORD-static.png"):
        write(name, "WORD")
    project.template("puzzle.html", NOSY)
    return project


NOSY = """{% extends "puzzle.html" %}
{% block topics %}{{ puzzle.metadata }} {{ puzzle.sections }} {{ puzzle.texts }} {{ puzzle.blanks }}
{{ puzzle.questions }} {{ puzzle.hints }} {{ puzzle.solutions }}{% endblock %}"""


@settings(max_examples=3, phases=[Phase.generate])
@given(st.sampled_from(SEALING_FIELDS), st.sampled_from(FOLDS[:5]), st.booleans())
def test_a_sealed_site_is_the_same_whatever_its_answers_are(tmp_path_factory, field, fold, for_set):
    one, another = (
        site_of_every_kind(tmp_path_factory.mktemp("site"), answers, field, fold, for_set)
        for answers in (ONE, ANOTHER)
    )
    assert one.build("--today", REVEAL).status == 0
    revealed = snapshot(one.site)
    for slug in KINDS:
        assert f"it/{slug}/index.html" in holding(SECRET, revealed) & holding("7340033", revealed)

    sealed = published(one, "print it --task")  # over the files of the day after
    assert holding(SECRET, sealed) == holding("7340033", sealed) == set()
    others = published(another, "print it --task")
    assert [name for name in sealed | others if sealed.get(name) != others.get(name)] == []
    assert not [name for name in sealed if re.search("answers.json|games/|python", name)]
    for slug in KINDS:
        page = one.page(f"en/{slug}")
        assert words(page.select_one("#description")).count(SHOWN) == 2  # with its footnote
        assert SHOWN in words(page.select_one("#clues"))
        assert page.select_one(".answer-day time")["datetime"] == REVEAL
        assert page.select("form, input, select, [data-board], [data-challenge], .fold") == []
    assert SHOWN in words(one.page("en/traced").select_one("#instructions"))
    assert SHOWN in one.page("en/figure-game").select_one("[data-puzzle]").text
    assert words(one.page("en/live-game").select_one(".start-picture")) == "x"
