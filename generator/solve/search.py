"""Explores a puzzle from its rules alone.

A *move* leads from a *position* to one or more *outcomes*; of several, the reader gets the worst,
by an opponent's *reply* or by bad luck. A position's *distance* is the least cost that is sure to
reach the goal from there, or None at a *dead end*.
"""

import heapq
import itertools
import json
import math
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from generator.model.solved import Step
from generator.model.values import plain
from generator.solve.conversion import Unfit, as_position, as_step, order_of

MAX_POSITIONS = 20_000
MAX_OUTCOMES = 200_000

Cost = int | Fraction | float


@dataclass(frozen=True)
class Rules:
    """The rules of one case."""

    start: Hashable
    moves: Callable[[Any], Iterable[Any]]
    won: Callable[[Any], object]
    kinds: Sequence[str]  # the solver's classes in the order written, which is the order shown


class Outcome(NamedTuple):
    position: Hashable
    reply: Step | None
    between: Hashable = None  # the position before the reply, if the solver gives it


class Stop(NamedTuple):
    """A step of a trace, and the position after it."""

    step: Step
    position: Hashable
    is_known: bool = True  # else the position is the one after the reply that follows


@dataclass(frozen=True, eq=False)
class Move:
    step: Step
    cost: Cost
    outcomes: list[Outcome]


def legal_moves(rules: Rules, position: Hashable) -> list[Move]:
    """Returns a position's moves in a fixed order, even if the solver takes them from a set."""
    moves: dict[str, Move] = {}
    for count, yielded in enumerate(rules.moves(position)):
        if count == MAX_OUTCOMES:
            raise _too_large(f"{MAX_OUTCOMES:,} moves")
        if not isinstance(yielded, tuple) or len(yielded) not in (2, 3, 4):
            raise Unfit(f"yields one {type(yielded).__name__}; yield a move and the next position")
        step = as_step(yielded[0])
        reply = as_step(yielded[2]) if len(yielded) > 2 else None
        move = moves.setdefault(identity(step), Move(step, _cost(step), []))
        move.outcomes.append(Outcome(hashable(yielded[1]), reply, *yielded[3:]))
    for move in moves.values():
        if len(move.outcomes) > 1:
            move.outcomes.sort(key=lambda outcome: order_of(as_position(outcome.position)))

    def place(move: Move) -> tuple[object, ...]:
        kind = move.step.kind
        rank = rules.kinds.index(kind) if kind in rules.kinds else len(rules.kinds)
        return rank, kind, order_of(tuple(move.step.fields.values()))

    return sorted(moves.values(), key=place)


def identity(step: Step) -> str:
    return json.dumps(step.for_scripts)


def hashable(position: Any) -> Any:
    try:
        hash(position)
    except TypeError as error:
        mend = "use tuples, frozensets and frozen dataclasses"
        raise Unfit(f"gives a position that can change ({error}); {mend}") from None
    return position


def _cost(step: Step) -> Cost:
    cost = step.fields.get("cost", 1)
    if isinstance(cost, int | Fraction | float) and 0 <= cost < math.inf:
        return cost
    raise Unfit(f"yields a move that costs {plain(cost)}; a cost is a number, 0 or more")


def _too_large(limit: str) -> Unfit:
    return Unfit(
        f"leads to more than the limit of {limit}; use smaller cases, or name those to PLAY"
    )


class Search:
    def __init__(self, rules: Rules) -> None:
        self.start = rules.start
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
            if rules.won(position):
                self.goals[position] = None
            self.moves[position] = [] if position in self.goals else legal_moves(rules, position)
            for following in (o.position for move in self.moves[position] for o in move.outcomes):
                count += 1
                if following not in seen:
                    seen.add(following)
                    waiting.append(following)
            if len(seen) > MAX_POSITIONS:
                raise _too_large(f"{MAX_POSITIONS:,} positions")
            if count > MAX_OUTCOMES:
                raise _too_large(f"{MAX_OUTCOMES:,} moves")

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
            yield from _stops(move.step, outcome)
            position = outcome.position


def stops_along(trace: Sequence[Step], rules: Rules) -> Iterator[Stop]:
    """Yields the stops of a solver's own trace. A step makes the move whose fields it has.

    The reply is the next step, or else has its fields in the same one.
    """
    position, waiting = rules.start, deque(trace)
    while waiting:
        step = waiting.popleft()
        moves = [] if rules.won(position) else legal_moves(rules, position)
        outcomes = [o for move in moves if _is_part_of(move.step, step) for o in move.outcomes]
        if answered := next((o for o in outcomes if waiting and o.reply == waiting[0]), None):
            waiting.popleft()
            yield from _stops(step, answered)
            position = answered.position
        else:
            whole = (o.position for o in outcomes if not o.reply or _is_part_of(o.reply, step))
            yield Stop(step, position := next(whole, position))


def _stops(move: Step, outcome: Outcome) -> list[Stop]:
    if not outcome.reply:
        return [Stop(move, outcome.position)]
    is_known = outcome.between is not None
    halfway = Stop(move, outcome.between if is_known else outcome.position, is_known)
    return [halfway, Stop(outcome.reply, outcome.position)]


def _is_part_of(move: Step, step: Step) -> bool:
    if not move.fields:
        return move.kind == step.kind
    return all(step.fields.get(name, ...) == value for name, value in move.fields.items())
