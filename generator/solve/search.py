"""Explores the whole of a game from its rules alone.

A position's *distance* is the least cost that is sure to reach the goal from there, or None at a
*dead end*.
"""

import heapq
import itertools
import math
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator

from generator.solve.conversion import Unfit
from generator.solve.rules import MAX_OUTCOMES, Cost, Move, Outcome, Rules, Stop, stops_of

MAX_POSITIONS = 20_000
GO_LIVE = 'set "live": True in PLAY, as in PLAY = {"live": True}, or use smaller cases'


class Search:
    def __init__(self, rules: Rules, mend: str = GO_LIVE) -> None:
        """Searches the game. `mend` says what to do if it is too large."""
        self.start, self._mend = rules.start, mend
        self.moves: dict[Hashable, list[Move]] = {}
        self.goals: dict[Hashable, None] = {}  # a set that keeps its order
        self.distances: dict[Hashable, Cost] = {}
        self.best: dict[Hashable, Move] = {}
        self._explore(rules)
        self._measure()

    def _explore(self, rules: Rules) -> None:
        waiting, seen, count = deque([self.start]), {self.start}, 0
        while waiting:
            position = waiting.popleft()
            if rules.is_won(position):
                self.goals[position] = None
            self.moves[position] = [] if position in self.goals else rules.moves(position)
            for following in (o.position for move in self.moves[position] for o in move.outcomes):
                count += 1
                if following not in seen:
                    seen.add(following)
                    waiting.append(following)
            if len(seen) > MAX_POSITIONS:
                raise self._too_large(f"{MAX_POSITIONS:,} positions")
            if count > MAX_OUTCOMES:
                raise self._too_large(f"{MAX_OUTCOMES:,} moves")

    def _too_large(self, limit: str) -> Unfit:
        return Unfit(f"leads to more than the limit of {limit}; {self._mend}", "moves")

    def _measure(self) -> None:
        """Finds distances by Dijkstra's search, back from the goals. A move needs all outcomes."""
        leading_to: dict[Hashable, list[tuple[Hashable, Move]]] = defaultdict(list)
        for position, moves in self.moves.items():
            for move in moves:
                for outcome in move.outcomes:
                    leading_to[outcome.position].append((position, move))
        settled_outcomes: Counter[Move] = Counter()
        turns = itertools.count()  # breaks ties, since positions have no order
        queue: list[tuple[Cost, int, Hashable, Move | None]]
        queue = [(0, next(turns), goal, None) for goal in self.goals]
        while queue:
            distance, _, position, best = heapq.heappop(queue)
            if position in self.distances:
                continue
            self.distances[position] = distance
            if best:
                self.best[position] = best
            for earlier, move in leading_to[position]:
                settled_outcomes[move] += 1
                if settled_outcomes[move] == len(move.outcomes):
                    heapq.heappush(queue, (distance + move.cost, next(turns), earlier, move))

    def worst(self, move: Move) -> Outcome:
        return max(move.outcomes, key=lambda o: self.distances.get(o.position, math.inf))

    def best_way(self) -> Iterator[Stop]:
        position = self.start
        while move := self.best.get(position):
            outcome = self.worst(move)
            yield from stops_of(move.step, outcome)
            position = outcome.position
