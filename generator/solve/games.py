"""A searched case as the graph that a page plays on. The page needs no rules of its own."""

import json
from fractions import Fraction

from generator.model.solved import Game, Step
from generator.model.values import encoded
from generator.solve.conversion import as_position
from generator.solve.search import Cost, Search, identity


def game_of(search: Search) -> Game:
    """Each move has only its worst outcome, which leaves many positions out of reach."""
    numbers, steps = {search.start: 0}, _Steps()
    positions, nodes = [search.start], []
    for position in positions:
        edges = []
        for move in search.moves[position]:
            following, reply, _ = search.worst(move)
            if following not in numbers:
                numbers[following] = len(positions)
                positions.append(following)
            replies = [steps.number(reply)] if reply else []
            edges.append(
                [steps.number(move.step), _number(move.cost), numbers[following], *replies]
            )
        best = search.best.get(position)
        nodes.append(
            [
                encoded(as_position(position)),
                _number(search.distances.get(position)),
                next((i for i, move in enumerate(search.moves[position]) if move is best), None),
                None if position in search.goals else edges,
            ]
        )
    graph = {"steps": steps.listed, "nodes": nodes}
    opening = tuple(move.step for move in search.moves[search.start])
    return Game(opening, json.dumps(graph, ensure_ascii=False, separators=(",", ":")))


def _number(cost: Cost | None) -> float | None:
    return float(cost) if isinstance(cost, Fraction) else cost


class _Steps:
    """Each is published once, however many positions have it."""

    def __init__(self) -> None:
        self.listed: list[object] = []
        self._numbers: dict[str, int] = {}

    def number(self, step: Step) -> int:
        number = self._numbers.setdefault(identity(step), len(self.listed))
        if number == len(self.listed):
            self.listed.append(step.for_scripts)
        return number
