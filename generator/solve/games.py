"""A searched case as the graph that a page plays on. The page needs no rules of its own."""

import json
from fractions import Fraction

from generator.model.solved import Game, Step
from generator.model.values import encoded
from generator.solve.conversion import as_position
from generator.solve.search import Cost, Search, identity


def game_of(search: Search) -> Game:
    """Builds the graph. Each move has only its worst outcome, so many positions are left out."""
    numbers, steps = {search.start: 0}, _Steps()
    positions, nodes = [search.start], []
    for position in positions:
        moves, edges = search.moves[position], []
        for move in moves:
            following, reply, _ = search.worst(move)
            if following not in numbers:
                numbers[following] = len(positions)
                positions.append(following)
            step, to = steps.number(move.step), numbers[following]
            cost = None if move.cost == 1 else _number(move.cost)
            reply_number = steps.number(reply) if reply else None
            edges.append(_without_none(step=step, cost=cost, to=to, reply=reply_number))
        best = search.best.get(position)
        standing = _without_none(
            isGoal=True if position in search.goals else None,
            distance=_number(search.distances.get(position)),
            best=moves.index(best) if best else None,
        )
        nodes.append({"position": encoded(as_position(position)), "moves": edges, **standing})
    graph = {"steps": steps.listed, "nodes": nodes}
    opening = tuple(move.step for move in search.moves[search.start])
    return Game(opening, json.dumps(graph, ensure_ascii=False, separators=(",", ":")))


def _without_none(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


def _number(cost: Cost | None) -> float | None:
    return float(cost) if isinstance(cost, Fraction) else cost


class _Steps:
    """A game's steps, numbered so that each is published once, however many positions have it."""

    def __init__(self) -> None:
        self.listed: list[object] = []
        self._numbers: dict[str, int] = {}

    def number(self, step: Step) -> int:
        number = self._numbers.setdefault(identity(step), len(self.listed))
        if number == len(self.listed):
            self.listed.append(step.for_scripts)
        return number
