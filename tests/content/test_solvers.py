"""Each solver against a search or a simulation that shares none of its reasoning."""

import json
from collections import deque
from fractions import Fraction
from functools import cache
from itertools import combinations, count, permutations, product
from random import Random

import pytest

from generator.model.site import solver_path
from generator.solve.solver import load_solver
from tests.support import COCONUTS, CONTENT


def case(slug, *arguments):
    return load_solver(solver_path(CONTENT, slug)).case(arguments, most_steps=10_000)


def rows(solved, *kinds):
    return [step.fields for step in solved.trace if not kinds or step.kind in kinds]


def shortest_path(start, goal, moves):
    frontier, seen = deque([(start, 0)]), {start}
    while frontier[0][0] != goal:
        state, length = frontier.popleft()
        fresh = set(moves(state)) - seen
        seen |= fresh
        frontier += ((following, length + 1) for following in fresh)
    return frontier[0][1]


def pile_works(pile, sailors, over):
    for _ in range(sailors):
        if pile % sailors != 1:
            return False
        pile -= 1 + pile // sailors
    return pile >= sailors and pile % sailors == over


@pytest.mark.parametrize("n", range(2, 8))
def test_coconuts_piles_are_the_smallest_that_work(n):
    working = (pile for pile in count(1, n) if pile_works(pile, n, over=0))
    values = case(COCONUTS, n).values
    assert [values["answer"], values["next_pile"]] == [next(working), next(working)]
    assert values["other_tale"] == next(p for p in count(1, n) if pile_works(p, n, over=1))


def test_coconuts_published_values():
    assert [case(COCONUTS, n).answer for n in range(2, 13)] == [
        *(11, 25, 765, 3121, 233275, 823537, 117440505, 387420481),
        *(89999999991, 285311670601, 98077104930805),
    ]
    assert [case(COCONUTS, n).values["other_tale"] for n in range(2, 6)] == [15, 79, 1021, 15621]
    five = rows(case(COCONUTS, 5), "Turn", "Morning")
    assert [row["found"] for row in five] == [3121, 2496, 1996, 1596, 1276, 1020]
    assert five[-1]["share"] == 204


@pytest.mark.parametrize("n", [*range(2, 13), 101, 200])
def test_coconuts_trace_loses_none(n):
    solved = case(COCONUTS, n)
    pile = solved.answer
    for turn in rows(solved, "Turn"):
        assert (turn["found"], turn["monkey"]) == (pile, 1)
        assert pile == n * turn["hidden"] + 1 == turn["hidden"] + 1 + turn["left"]
        pile = turn["left"]
    (morning,) = rows(solved, "Morning")
    assert pile == morning["found"] == n * morning["share"] == solved.values["left_at_dawn"] > 0
    totals = [row["total"] for row in rows(solved, "Total", "MonkeyTotal")]
    assert totals == [turn["hidden"] + morning["share"] for turn in rows(solved, "Turn")] + [n]
    assert sum(totals) == solved.answer


@pytest.mark.parametrize("n", range(1, 60))
def test_josephus_follows_the_count(n):
    ring, at, expected = list(range(1, n + 1)), 0, []
    while len(ring) > 1:
        starter, at = ring[at % len(ring)], (at + 2) % len(ring)
        expected.append((starter, ring.pop(at), len(ring)))
    solved = case("josephus-circle", n)
    assert [(r["starter"], r["leaves"], r["remaining"]) for r in rows(solved, "Round")] == expected
    assert solved.answer == ring[0] == rows(solved)[-1]["stays"]


def hanoi_moves(pegs):
    """`pegs` names each disc's peg, the smallest first."""
    for disc, peg in enumerate(pegs):
        if peg not in pegs[:disc]:
            for free in set("ABC") - set(pegs[: disc + 1]):
                yield pegs[:disc] + free + pegs[disc + 1 :]


@pytest.mark.parametrize("n", range(1, 8))
def test_hanoi_is_legal_and_shortest(n):
    solved, pegs = case("tower-of-hanoi", n), "A" * n
    for move in rows(solved):
        assert pegs[move["disc"] - 1] == move["source"]
        after = pegs[: move["disc"] - 1] + move["target"] + pegs[move["disc"] :]
        assert after in hanoi_moves(pegs)
        pegs = after
    assert pegs == "C" * n
    assert solved.answer == len(solved.trace) == shortest_path("A" * n, pegs, hanoi_moves)


@pytest.mark.parametrize("n", [*range(1, 30), 100])
def test_lockers_follow_the_pupils(n):
    solved, opened = case("locker-doors", n), set()
    for pupil, walk in zip(range(1, n + 1), rows(solved), strict=True):
        touched = {door for door in range(1, n + 1) if door % pupil == 0}
        assert (walk["opens"], walk["closes"]) == (len(touched - opened), len(touched & opened))
        opened ^= touched
        assert walk["open"] == len(opened)
    assert solved.answer == len(opened)


@cache
def worst_drops(floors, eggs):
    if floors == 0 or eggs == 1:
        return floors
    return 1 + min(
        max(worst_drops(floor - 1, eggs - 1), worst_drops(floors - floor, eggs))
        for floor in range(1, floors + 1)
    )


@pytest.mark.parametrize("n", [*range(1, 40), 100])
def test_eggs_play_a_worst_case_of_a_best_strategy(n):
    solved, safe, fatal, eggs = case("two-eggs", n), 0, n + 1, 2
    drops = rows(solved, "Drop")
    assert solved.answer == len(drops) == worst_drops(n, 2)
    for left, drop in zip(range(len(drops) - 1, -1, -1), drops, strict=True):
        floor = drop["floor"]
        assert drop["egg"] == 3 - eggs
        assert safe < floor < fatal
        # Either outcome could still be settled with the drops that are left.
        assert worst_drops(fatal - floor - 1, eggs) <= left
        assert floor - safe - 1 <= (left if eggs == 2 else 0)
        if drop["result"] == "breaks":
            fatal, eggs = floor, eggs - 1
        else:
            safe = floor
        assert drop["in_doubt"] == fatal - safe - 1
    assert rows(solved)[-1]["highest_safe"] == safe == fatal - 1


def frog_moves(row):
    rules = {"F_": "_F", "_T": "T_", "FT_": "_TF", "_FT": "TF_"}
    return [row.replace(before, after) for before, after in rules.items() if before in row]


@pytest.mark.parametrize("n", range(1, 8))
def test_frogs_are_legal_and_shortest(n):
    solved, start = case("frogs-and-toads", n), "F" * n + "_" + "T" * n
    row = start
    for move in rows(solved):
        pads, source, target = list(row), move["source"] - 1, move["target"] - 1
        assert pads[source] == move["animal"][0].upper()
        assert abs(source - target) == {"step": 1, "jump": 2}[move["action"]]
        pads[source], pads[target] = pads[target], pads[source]
        assert "".join(pads) in frog_moves(row)
        row = "".join(pads)
    assert row == start[::-1]
    assert solved.answer == len(solved.trace) == shortest_path(start, row, frog_moves)
    assert solved.values["jumps"] == sum(move["action"] == "jump" for move in rows(solved))


def moves_by_one_way_pouring(source, other, target):
    """Fill one jug, pour it into the other, empty that when it is full; no search."""
    held, poured = 0, 0
    for made in range(4 * (source + other)):
        if target in (held, poured):
            return made
        if not held:
            held = source
        elif poured == other:
            poured = 0
        else:
            amount = min(held, other - poured)
            held, poured = held - amount, poured + amount
    return None


def test_jugs_take_the_shorter_way_round():
    for first, second, target in product(range(1, 8), range(1, 8), range(1, 9)):
        ways = (moves_by_one_way_pouring(*jugs, target) for jugs in permutations((first, second)))
        fewest = min(filter(None, ways), default=None)
        solved = case("water-jugs", first, second, target)
        assert (solved.answer, len(solved.trace)) == (fewest, fewest or 0)
    known = [(3, 5, 4), (5, 11, 8), (6, 9, 4)]
    assert [case("water-jugs", *each).answer for each in known] == [6, 14, None]


def test_no_schedule_crosses_the_bridge_sooner():
    everyone = {1, 2, 5, 10}

    def times(near):
        for pair in combinations(near, 2):
            left = near - set(pair)
            if not left:
                yield max(pair)
            for back in everyone - left if left else ():
                yield from (max(pair) + back + rest for rest in times(left | {back}))

    solved = case("bridge-and-torch")
    assert solved.answer == min(times(everyone)) == sum(row["cost"] for row in rows(solved)) == 17
    assert solved.values["escorted"] == 10 + 1 + 5 + 1 + 2


def test_birthdays_agree_with_counting_and_with_simulation():
    assert case("birthday-problem", 2).answer == Fraction(1, 365)
    with_a_match = sum(len({0, second, third}) < 3 for second in range(365) for third in range(365))
    assert case("birthday-problem", 3).answer == Fraction(with_a_match, 365**2)
    solved = case("birthday-problem", 23)
    assert round(float(solved.answer), 4) == rows(solved)[-1]["chance"] == 0.5073
    days = Random(1).choices
    matches = sum(len(set(days(range(365), k=23))) < 23 for _ in range(20_000))
    assert matches / 20_000 == pytest.approx(float(solved.answer), abs=0.015)


def test_nim_agrees_with_playing_every_game():
    @cache
    def mover_wins(heaps):
        return any(
            not mover_wins((*heaps[:index], left, *heaps[index + 1 :]))
            for index, size in enumerate(heaps)
            for left in range(size)
        )

    solver = load_solver(solver_path(CONTENT, "nim"))
    for heaps in product(range(8), repeat=3):
        assert solver.case(heaps, 0).answer == ("first" if mover_wins(heaps) else "second")
    for heaps in solver.interface.cases:
        trace = solver.case(heaps, 100).trace
        assert (trace[0].kind, trace[-1].kind) == ("Take" if mover_wins(heaps) else "Pass", "Take")
        assert sum(step.fields.get("matches", 0) for step in trace) == sum(heaps)


@pytest.mark.parametrize("slug", ["tower-of-hanoi", "frogs-and-toads", "two-eggs"])
def test_the_rules_lead_to_the_formulas_answer(slug):
    for solved in load_solver(solver_path(CONTENT, slug)).all_cases().cases:
        assert json.loads(solved.game.graph)["nodes"][0]["distance"] == solved.answer
