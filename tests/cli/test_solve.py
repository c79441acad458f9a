"""What `cocco solve` prints."""

from decimal import Decimal

import pytest

from tests.support import CONTENT, cocco


def solve(*arguments):
    return cocco("solve", *arguments, "--content", CONTENT)


@pytest.mark.parametrize(
    ("part", "n", "answer"),
    [("coconuts", 5, 3121), ("joseph", 41, 31), ("lock", 100, 10), ("eggs", 36, 8)],
)
def test_the_first_line_is_the_answer(part, n, answer):
    run = solve(part, n)
    assert (run.status, run.out.split("\n")[0]) == (0, str(answer))
    assert "shortened" not in run.out


def test_a_huge_answer_has_every_digit():
    run = solve("coconuts", 2000)
    assert int(Decimal(run.out.split("\n")[0])) == 1999 * (2000**2000 - 1)
    assert "The trace is shortened" in run.out
    assert len(run.out) < 30_000


def test_an_endless_trace_is_cut_in_json_too():
    result = solve("hanoi", 64, "--json").json
    assert (result["answer"], result["shortened"]) == ("18446744073709551615", True)
    assert result["trace"][0]["fields"] == {"move": "1", "disc": "1", "source": "A", "target": "B"}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("coconuts", "1"), "choose from 2 to 10,000"),
        (("coconuts", "-3"), "choose from 2 to 10,000"),
        (("coconuts", "9" * 5000), "outside this solver's limits"),
        (("coconuts", "2.5"), "whole number"),
        (("coconuts", "five"), "whole number"),
        (("and", "3"), "could be bridge-and-torch, frogs"),
        (("two-egs", "3"), "did you mean 'two-eggs'?"),
    ],
)
def test_a_wrong_call_is_refused_with_its_reason(arguments, reason):
    run = solve(*arguments)
    assert (run.status, run.out) == (2, "")
    assert reason in run.err
