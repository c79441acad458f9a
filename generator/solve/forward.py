"""Searches a live game from its start, cheapest positions first, and stops at the first goal.

It may go through a million positions, so it looks at the solver's own moves and converts none.
"""

import heapq
from collections.abc import Hashable, Iterable
from itertools import pairwise

from generator.solve.conversion import order_of_position
from generator.solve.live import LiveGame
from generator.solve.rules import Cost, Rules, Stop, stops_of

MOVES_PER_POSITION = 20  # on average; they take time, even if they lead nowhere new


class TooLarge(Exception):
    pass


class _Uncertain(Exception):
    """A move has several outcomes, and a forward search would take the luckiest."""


def cheapest_way(game: LiveGame, most_positions: int) -> list[Stop] | None:
    """Returns a best way to win, or None if there is none. Raises `TooLarge` past the limit."""
    try:
        positions = _Frontier(game.rules, most_positions).cheapest_path()
        if positions is None:
            return None
        return [stop for pair in pairwise(positions) for stop in _stops_between(game.rules, *pair)]
    except _Uncertain:
        whole = game.whole
        return list(whole.best_way()) if whole.start in whole.distances else None


class _Frontier:
    """Dijkstra's search, with the positions of one cost in one list."""

    def __init__(self, rules: Rules, most_positions: int) -> None:
        self._rules, self._most_positions = rules, most_positions
        self._moves_left = most_positions * MOVES_PER_POSITION
        # By position: its least cost, then each position that it is reached from at that cost.
        self._reached: dict[Hashable, tuple[Cost, *tuple[Hashable, ...]]] = {rules.start: (0,)}
        self._waiting: dict[Cost, list[Hashable]] = {0: [rules.start]}
        self._costs: list[Cost] = [0]
        self._kinds_checked: set[type] = set()

    def cheapest_path(self) -> list[Hashable] | None:
        while self._costs:
            cost = heapq.heappop(self._costs)
            level = [p for p in self._waiting.pop(cost) if self._reached[p][0] == cost]
            if goals := list(filter(self._rules.is_won, level)):
                return self._path_to(_first(goals))
            for position in level:
                try:
                    self._expand(position, cost)
                except (TypeError, IndexError):
                    self._rules.moves(position)  # which names the fault, if it is in their form
                    raise
        return None

    def _expand(self, position: Hashable, cost: Cost) -> None:
        reached, kinds_checked, has_replies = self._reached, self._kinds_checked, False
        for yielded in self._rules.yielded(position):
            following, total = yielded[1], cost + getattr(yielded[0], "cost", 1)
            known = reached.get(following)
            if type(yielded[0]) not in kinds_checked:
                kinds_checked.add(type(yielded[0]))
                self._rules.moves(position)  # which refuses a move of the wrong form
            if total < cost:
                raise TypeError("a move's cost is negative")
            if known is None or total < known[0]:
                reached[following] = total, position
                if total not in self._waiting:
                    self._waiting[total] = []
                    heapq.heappush(self._costs, total)
                self._waiting[total].append(following)
            elif total == known[0] != cost:
                reached[following] = *known, position
            has_replies = has_replies or len(yielded) > 2
            self._moves_left -= 1
            if not self._moves_left:
                raise TooLarge
        if len(reached) > self._most_positions:
            raise TooLarge
        if has_replies and not all(move.is_certain for move in self._rules.moves(position)):
            raise _Uncertain

    def _path_to(self, goal: Hashable) -> list[Hashable]:
        path = [goal]
        while earlier := self._reached[path[-1]][1:]:
            path.append(_first(earlier))
        return path[::-1]


def _first(positions: Iterable[Hashable]) -> Hashable:
    """Picks the same position in every run, whatever order the solver's sets have."""
    return min(positions, key=order_of_position)


def _stops_between(rules: Rules, position: Hashable, following: Hashable) -> list[Stop]:
    moves = [m for m in rules.moves(position) if any(o.position == following for o in m.outcomes)]
    move = min(moves, key=lambda move: move.cost)
    if not move.is_certain:
        raise _Uncertain
    return stops_of(move.step, move.outcomes[0])
