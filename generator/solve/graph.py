"""A searched case as the graph that a page plays on. The page needs no rules of its own."""

import json
from fractions import Fraction

from generator.model.grids import encoded_grid
from generator.model.values import encoded
from generator.solve.conversion import as_position
from generator.solve.rules import Rules
from generator.solve.search import Search
from generator.solve.views import checked_grid


def graph_of(search: Search, rules: Rules) -> str:
    """Returns the graph as JSON. Each move has only its worst outcome, so much is left out."""
    numbers, steps, rows = {search.start: 0}, _Numbers(), _Numbers()
    positions, nodes = [search.start], []
    for position in positions:
        moves, edges = search.moves[position], []
        for move in moves:
            following, reply, _ = search.worst(move)
            if following not in numbers:
                numbers[following] = len(positions)
                positions.append(following)
            step, to = steps[move.step.identity], numbers[following]
            reply_number = steps[reply.identity] if reply else None
            edges.append(_without_none(step=step, to=to, reply=reply_number))
        best, distance = search.best.get(position), search.distances.get(position)
        grid = checked_grid(rules, position, moves)
        standing = _without_none(
            isGoal=True if position in search.goals else None,
            distance=float(distance) if isinstance(distance, Fraction) else distance,
            best=moves.index(best) if best else None,
            rows=grid and [rows[json.dumps(row)] for row in encoded_grid(grid)],
        )
        nodes.append({"position": encoded(as_position(position)), "moves": edges, **standing})
    graph = {"steps": steps.listed(), "rows": rows.listed(), "nodes": nodes}
    return json.dumps(graph, ensure_ascii=False, separators=(",", ":"))


def _without_none(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


class _Numbers(dict[str, int]):
    """A number for each step or row, by its JSON, so that each is published only once."""

    def __missing__(self, key: str) -> int:
        return self.setdefault(key, len(self))

    def listed(self) -> list[object]:
        return [json.loads(key) for key in self]
