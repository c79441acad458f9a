"""Finds what the build can know of a live case: whether it can be won, and a way to do it."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.solve.conversion import Unfit
from generator.solve.forward import TooLarge, cheapest_way
from generator.solve.live import LiveGame
from generator.solve.rules import Cost, Stop, cost_of, stops_of

MAX_POSITIONS = 1_000_000
MAX_POSITIONS_TRIED = 200_000  # where no answer depends on the search
MAX_HINTS = 1_000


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


def quick_finding(game: LiveGame) -> Finding:
    try:
        return _searched(game, MAX_POSITIONS_TRIED)
    except TooLarge:
        return Finding(None)


def _searched(game: LiveGame, most_positions: int) -> Finding:
    way = cheapest_way(game, most_positions)
    return Finding(way is not None, way or ())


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
