"""The answers of our puzzles that have no solver, each found again by brute force."""

import itertools
import math

import pytest

from generator.model.problems import Report
from generator.read import read_site
from tests.support import CONTENT


@pytest.fixture(scope="module")
def questions():
    return {puzzle.slug: puzzle.source.questions for puzzle in read_site(CONTENT, Report()).puzzles}


def shortest_crawl(sides):
    """Tries every edge to cross, at each of 20,001 points."""
    return min(
        math.hypot(a, c * step / 20_000) + math.hypot(b, c - c * step / 20_000)
        for a, b, c in itertools.permutations(sides)
        for step in range(20_001)
    )


def test_the_ants_routes(questions):
    walks = itertools.product(range(3), repeat=3)  # each step flips one coordinate
    routes = sum(all(walk.count(axis) % 2 for axis in range(3)) for walk in walks)
    found = [routes, shortest_crawl((10, 10, 10)), shortest_crawl((10, 20, 30))]
    written = [float(question.answers[0].answer.value) for question in questions["ant-and-honey"]]
    assert written == pytest.approx(found, rel=1e-8)


def test_who_is_a_knight(questions):
    on_the_pier = [
        (ada, bruno, carla, dario)
        for ada, bruno, carla, dario in itertools.product([True, False], repeat=4)
        if ada == (not bruno) and bruno == (ada == carla)
    ]
    carlas = {carla for _, _, carla, _ in on_the_pier}
    (world,) = [w for w in on_the_pier if w[3] == (not w[1] or not w[3])]

    def says(is_knight, truth):
        return truth if is_knight else not truth

    facts = [
        lambda knight, left: left,
        lambda knight, left: knight,
        says,
        lambda knight, left: knight and left,
    ]

    def tells_the_way(fact):
        ways = [{says(k, fact(k, left)) for k in (True, False)} for left in (True, False)]
        return ways[0].isdisjoint(ways[1])

    found = [[carlas == {True}, carlas == {False}, len(carlas) > 1], [*world]]
    found.append([*map(tells_the_way, facts)])
    parts = questions["knights-and-knaves"]
    assert [[choice.is_right for choice in part.choices] for part in parts] == found


def test_send_more_money_has_one_solution(questions):
    found = []
    for s, e, n, d, m, o, r in itertools.permutations("0123456789", 7):
        money = str(int(s + e + n + d) + int(m + o + r + e))
        if money[:-1] == m + o + n + e and money[-1] not in s + e + n + d + m + o + r and s != "0":
            found.append(s + e + n + d + m + o + r + e + money)
    (grid,) = questions["send-more-money"][0].grids
    assert ["".join(blank.figures for blank in grid.blanks)] == found
