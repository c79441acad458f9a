"""Adds to a case what follows from its rules: its game, and any answer or steps that it lacks."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import islice

from generator.model.solved import UNKNOWN, Case, Game
from generator.model.values import Value
from generator.solve.blame import calling, place_of
from generator.solve.conversion import Arguments, as_position
from generator.solve.graph import graph_of
from generator.solve.interface import Interface
from generator.solve.live import LiveGame
from generator.solve.live_ways import (
    Finding,
    best_finding,
    cost_of_way,
    finding_at_any_cost,
    finding_at_cost,
    hinted_finding,
    traced_finding,
)
from generator.solve.rules import Move, Rules, Stop, stops_along
from generator.solve.search import Search
from generator.solve.views import checked_grid, view_of
from generator.system.limits import Place, now_at


class PlayedCase(ABC):
    """Completes `own`, the case as the solver's `answer` and `trace` give it, from its rules."""

    def __init__(self, interface: Interface, arguments: Arguments, rules: Rules, own: Case) -> None:
        self._interface, self._arguments, self._rules, self._own = interface, arguments, rules, own
        self._has_answer, self._has_trace = interface.defines("answer"), interface.defines("trace")
        self._wants_best = interface.play.wants_best
        self.moves_met: list[Move] = []

    @abstractmethod
    def _found_answer(self) -> Value: ...

    @abstractmethod
    def _found_way(self) -> Sequence[Stop]: ...

    @abstractmethod
    def _game(self) -> Game: ...

    @cached_property
    def _traced(self) -> list[Stop]:
        """The stops of the solver's own trace."""
        return list(stops_along(self._own.trace, self._rules))

    def completed(self, most_steps: int, for_page: bool) -> Case:
        case, rules = self._own, self._rules
        is_played = self._arguments in self._interface.play.cases
        if not self._has_answer:
            case = replace(case, values={**case.values, "answer": self._found_answer()})
        if self._has_trace:
            if not (for_page or self._interface.is_searched):
                return case
            stops = self._traced
        else:
            # With an answer of its own, a case too large to play goes without a trace.
            way = self._found_way() if is_played or not self._has_answer else ()
            stops = list(islice(way, most_steps))
        positions = [rules.start, *(stop.position for stop in stops)]
        return replace(
            case,
            trace=tuple(stop.step for stop in stops),
            positions=tuple(map(as_position, positions)),
            halfway=tuple(number for number, stop in enumerate(stops, 1) if not stop.is_known),
            grids=tuple(filter(None, map(rules.grid, positions))),
            game=self._game() if for_page and is_played else None,
        )


class GraphCase(PlayedCase):
    """A case that is searched whole, and published as its graph."""

    @cached_property
    def _search(self) -> Search:
        search = Search(self._rules)
        self.moves_met += (move for moves in search.moves.values() for move in moves)
        return search

    def _found_answer(self) -> Value:
        return self._search.distances.get(self._rules.start)

    def _found_way(self) -> Sequence[Stop]:
        return list(self._search.best_way())

    def _game(self) -> Game:
        rules, search = self._rules, self._search
        least = search.distances.get(rules.start)
        return Game(
            view_of(rules, rules.start, search.moves[rules.start]),
            graph_of(search, rules),
            least=float(least) if self._wants_best and least is not None else None,
            is_solvable=least is not None,
        )


class LiveCase(PlayedCase):
    """A case whose rules are published. The build knows as much of it as it can find cheaply."""

    @cached_property
    def _live(self) -> LiveGame:
        return LiveGame(self._rules)

    @cached_property
    def _finding(self) -> Finding:
        answer = self._own.answer
        if self._wants_best and not self._has_answer:
            path, line, call = place_of(self._interface, "moves", self._arguments)
            now_at(
                Place(path, line, f"a search with {call} that an answer of your own would spare")
            )
            return best_finding(self._live)
        if self._has_answer and answer is None:
            return Finding(False)
        if (least := self._least_of(answer)) is None:
            return finding_at_any_cost(self._live, answer, self._shown())
        return finding_at_cost(least, answer, self._shown())

    def _shown(self) -> Finding:
        """Returns what the solver's trace shows, or else its hints."""
        traced = traced_finding(self._rules, self._traced)
        if traced.is_solvable or "hint" not in self._interface.play.functions:
            return traced
        with calling(self._interface, "hint", self._arguments):
            return hinted_finding(self._live)

    def _least_of(self, answer: Value) -> float | None:
        if isinstance(answer, bool) or not isinstance(answer, int | Fraction | float):
            return None
        return float(answer) if self._wants_best else None

    def _found_answer(self) -> Value:
        is_solvable, way = self._finding
        if not is_solvable:
            return UNKNOWN if is_solvable is None else None
        return cost_of_way(way) if self._wants_best else True

    def _found_way(self) -> Sequence[Stop]:
        return self._finding.way

    def _game(self) -> Game:
        way = self._traced if self._has_trace else self._finding.way
        for position in (self._rules.start, *(stop.position for stop in way)):
            self._meet(position)
        answer = self._own.answer if self._has_answer else self._found_answer()
        return Game(self._live.opening, "", self._least_of(answer), self._finding.is_solvable)

    def _meet(self, position: Hashable) -> None:
        """Notes the moves and the cells of a position, since pages need words for them."""
        moves = self._rules.moves_left(position)
        checked_grid(self._rules, position, moves)
        self.moves_met += moves
