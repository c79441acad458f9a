"""Finds what the build can know of a live case: whether it can be won, and a way to do it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.model.values import Value, plain
from generator.solve.conversion import Unfit
from generator.solve.forward import TooLarge, cheapest_way
from generator.solve.live import LiveGame
from generator.solve.rules import Cost, Rules, Stop, cost_of, stops_of

MAX_POSITIONS = 1_000_000
MAX_POSITIONS_TRIED = 200_000  # where no answer depends on the search
MAX_HINTS = 1_000
NO_HINT = "gives None, but the game can be won from there; return a move, except at a dead end"


class Finding(NamedTuple):
    is_solvable: bool | None  # None if that is not known
    way: Sequence[Stop] = ()


def best_finding(game: LiveGame) -> Finding:
    try:
        return _searched(game, MAX_POSITIONS)
    except TooLarge:
        mend = 'define answer, or set "goal": "any" in PLAY, or use smaller cases'
        trouble = f"reaches no goal within the limit of {MAX_POSITIONS:,} positions"
        raise Unfit(f"{trouble}; {mend}", "moves") from None


def finding_at_cost(least: float, answer: Value, shown: Finding) -> Finding:
    """Checks the solver's own least cost against the way that it has shown, which may be longer."""
    if shown.is_solvable is False:
        raise Unfit(NO_HINT, "hint")
    cost = cost_of_way(shown.way)
    if not shown.is_solvable or math.isclose(cost, least):
        return Finding(True, shown.way)
    if cost < least:
        trouble = (
            f"gives {plain(answer)}, but its trace or its hints win at a cost of {plain(cost)}"
        )
        mend = 'return the least cost, or set "goal": "any" in PLAY'
        raise Unfit(f"{trouble}; {mend}", "answer")
    return Finding(True)


def finding_at_any_cost(game: LiveGame, answer: Value, shown: Finding) -> Finding:
    """Tells whether a case can be won. Where it seems not, a short search has the last word."""
    has_ways = answer > 0 if isinstance(answer, int) else None  # a count of them, or yes or no
    supposed = has_ways if shown.is_solvable is None else shown.is_solvable
    if supposed:
        return Finding(True, shown.way)
    try:
        searched = _searched(game, MAX_POSITIONS_TRIED)
    except TooLarge:
        return Finding(supposed)
    if searched.is_solvable and shown.is_solvable is False:
        raise Unfit(NO_HINT, "hint")
    return searched


def _searched(game: LiveGame, most_positions: int) -> Finding:
    way = cheapest_way(game, most_positions)
    return Finding(way is not None, way or ())


def traced_finding(rules: Rules, way: Sequence[Stop]) -> Finding:
    """Tells what the solver's trace proves: nothing, if it may owe its win to luck."""
    *passed, last = rules.start, *(stop.position for stop in way if stop.is_known)
    moves = (move for position in passed for move in rules.moves(position))
    is_sure_win = rules.is_won(last) and all(move.is_certain for move in moves)
    return Finding(True, way) if is_sure_win else Finding(None)


def hinted_finding(game: LiveGame) -> Finding:
    """Follows the solver's hints. If they lead round in a circle or to a halt, nothing is known."""
    rules, way = game.rules, list[Stop]()
    position, seen = rules.start, set[object]()
    while not rules.is_won(position):
        if position in seen or len(seen) == MAX_HINTS:
            return Finding(None)
        seen.add(position)
        if not (move := rules.hint(position)):
            return Finding(None if way else False)
        outcome = game.outcome_of(move)
        way += stops_of(move.step, outcome)
        position = outcome.position
    return Finding(True, way)


def cost_of_way(way: Sequence[Stop]) -> Cost:
    return sum(cost_of(stop.step) for stop in way if not stop.is_reply)
