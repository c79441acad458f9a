"""The three games on a grid, against searches that share none of their solvers' reasoning."""

import re
from functools import cache
from itertools import combinations, permutations, product
from random import Random

import pytest

from generator.model.site import solver_path
from generator.solve.solver import load_solver
from tests.support import CONTENT


@cache
def solver(slug):
    return load_solver(solver_path(CONTENT, slug))


def hints_to_win(slug, position, *case):
    """Counts the hints that lead from a position to the goal. Each must be a legal move."""
    rules = solver(slug).interface.module
    for made in range(100):
        if rules.won(position, *case):
            return made
        position = dict(rules.moves(position, *case))[rules.hint(position, *case)]
    return None


def distances_from(start, neighbours):
    distances, queue = {start: 0}, [start]
    for position in queue:
        for following in neighbours(position):
            if following not in distances:
                distances[following] = distances[position] + 1
                queue.append(following)
    return distances


def turnings(cells, n):
    for _ in range(4):
        yield (cells := frozenset((column, n - 1 - row) for row, column in cells))


def trays_beside(tray):
    gap = tray.index("_")
    for other in (gap - 3, gap + 3, *[gap - 1] * (gap % 3 > 0), *[gap + 1] * (gap % 3 < 2)):
        if 0 <= other < 9:
            places = list(tray)
            places[gap], places[other] = places[other], "_"
            yield "".join(places)


def test_the_eight_puzzle_agrees_with_a_search_of_every_tray():
    distances = distances_from("12345678_", trays_beside)
    farthest = [tray for tray, distance in distances.items() if distance >= 31]
    assert (len(distances), sorted(farthest)) == (181_440, ["64785_321", "8672543_1"])
    cases = solver("eight-puzzle").all_cases().cases
    assert [case.answer for case in cases] == [3, 8, 14, 20, None, 31]
    for case in cases:
        assert distances.get(case.positions[0]) == case.answer
        assert [distances[tray] for tray in case.positions[1:]] == [*range(case.answer or 0)][::-1]
    rules, shuffled = solver("eight-puzzle").interface.module, Random(8).sample
    for tray in ("".join(shuffled("12345678_", 9)) for _ in range(12)):
        assert rules.answer(tray) == distances.get(tray)
        advised = dict(rules.moves(tray, tray)).get(rules.hint(tray, tray))
        assert distances.get(advised, -1) == distances.get(tray, 0) - 1


def switches(n):
    """For each light, those that its press switches, as bits."""
    cells = list(product(range(n), repeat=2))
    return [
        sum(1 << bit for bit, (r, c) in enumerate(cells) if abs(r - row) + abs(c - column) <= 1)
        for row, column in cells
    ]


def solutions_by_elimination(n):
    """Each set of presses, as bits, that switches every light: linear algebra modulo 2."""
    basis, idle = {}, []

    def reduced(lights, presses):
        while (top := lights.bit_length()) in basis:
            lights, presses = lights ^ basis[top][0], presses ^ basis[top][1]
        return lights, presses

    for bit, switched in enumerate(switches(n)):
        lights, presses = reduced(switched, 1 << bit)
        if lights:
            basis[lights.bit_length()] = lights, presses
        else:
            idle.append(presses)
    left, *found = reduced(2 ** (n * n) - 1, 0)
    for presses in idle:
        found += [other ^ presses for other in found]
    return [] if left else found


@pytest.mark.parametrize(("n", "fewest"), [(2, 4), (3, 5), (4, 4), (5, 15), (6, 28), (7, 33)])
def test_lights_out_agrees_with_linear_algebra(n, fewest):
    case, solutions = solver("lights-out").case((n,), 100), solutions_by_elimination(n)
    assert case.answer == len(case.trace) == min(map(int.bit_count, solutions)) == fewest
    assert (case.values["solutions"], case.positions[-1]) == (len(solutions), ())


@pytest.mark.parametrize("n", [3, 4])
def test_the_lights_coach_takes_a_shortest_way_from_anywhere(n):
    crosses = switches(n)
    distances = distances_from(0, lambda lit: [lit ^ cross for cross in crosses])
    for bits in Random(n).sample(sorted(distances), 20):
        lit = frozenset(divmod(bit, n) for bit in range(n * n) if bits >> bit & 1)
        assert hints_to_win("lights-out", lit, n) == distances[bits]


@pytest.mark.parametrize("code", ["it", "en"])
def test_the_pattern_in_the_explanation_gives_every_solution_when_turned(code):
    rows = re.findall(r"(?m)^\| \*\*\d\*\* \|(.*)", (CONTENT / code / "lights-out.md").read_text())
    shown = [(r, c) for r, c in product(range(5), repeat=2) if "●" in rows[r].split("|")[c]]
    turned = [sum(1 << 5 * row + column for row, column in each) for each in turnings(shown, 5)]
    assert sorted(turned) == sorted(solutions_by_elimination(5))


def is_peaceful(columns):
    pairs = combinations(enumerate(columns), 2)
    return all(abs(c1 - c2) != r2 - r1 for (r1, c1), (r2, c2) in pairs)


@cache
def arrangements(n, rows):
    return {frozenset(enumerate(c)) for c in permutations(range(n), rows) if is_peaceful(c)}


@pytest.mark.parametrize(("n", "ways"), [(3, 0), (4, 2), (5, 10), (6, 4), (7, 40), (8, 92)])
def test_any_arrangement_of_the_queens_wins_and_no_other(n, ways):
    rules, case = solver("eight-queens").interface.module, solver("eight-queens").case((n,), 100)
    assert (len(arrangements(n, n)), case.answer) == (ways, ways or None)
    assert all(rules.won(queens, n) for queens in arrangements(n, n))
    assert not ways or frozenset(case.positions[-1]) in arrangements(n, n)
    cells, chance = list(product(range(n), repeat=2)), Random(n)
    for queens in (frozenset(chance.sample(cells, chance.randint(n - 1, n))) for _ in range(20)):
        assert rules.won(queens, n) == (queens in arrangements(n, n))
        assert not ways or hints_to_win("eight-queens", queens, n) <= 2 * n


@pytest.mark.parametrize("code", ["it", "en"])
def test_the_counts_in_the_queens_explanation(code):
    text = (CONTENT / code / "eight-queens.md").read_text()
    assert " | ".join(str(len(arrangements(8, rows))) for rows in range(1, 8)) in text
    assert "2, 4, 6, 8, 3, 1, 7, 5" in text
    assert is_peaceful([2, 4, 6, 8, 3, 1, 7, 5])
    families = {
        frozenset([*turnings(queens, 8), *turnings({(c, r) for r, c in queens}, 8)])
        for queens in arrangements(8, 8)
    }
    assert len(families) == 12
