"""Plays a live game, one request of the page's at a time.

This runs in the reader's browser, and in the build's trial of it. So it imports only the standard
library and the modules that `render/games.py` publishes with it.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import ModuleType
from typing import Any, NamedTuple

from generator.solve.conversion import Unfit, as_cases, key_of
from generator.solve.rules import Move, Outcome, Rules
from generator.solve.search import Search
from generator.solve.views import view_of

ANOTHER_GAME = (
    "gives another game each time; seed any random numbers, sort any set, and leave the clock out"
)
ONE_OUTCOME = "in a live game this large, yield only one outcome of each move: the reader's worst"


class _Reached(NamedTuple):
    """A position on the reader's path."""

    by: object  # the move, as scripts have it; None at the start
    outcome: Outcome
    moves: list[Move]


class LiveGame:
    """Plays one case. The page names a position by the moves that lead to it, so none is lost."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._path = [self._reached(None, Outcome(rules.start, None))]  # the last one asked for

    @cached_property
    def whole(self) -> Search:
        """The search of the whole game, without which no outcome is known to be the worst."""
        return Search(self.rules, ONE_OUTCOME)

    def outcome_of(self, move: Move) -> Outcome:
        return move.outcomes[0] if move.is_certain else self.whole.worst(move)

    def turns(self, moves: Sequence[object], known: int) -> list[dict[str, object]]:
        """Returns the turns after the first `known`, up to the first move that is not legal."""
        self._follow(moves)
        return [self._turn(reached) for reached in self._path[known + 1 :]]

    def hint(self, moves: Sequence[object]) -> object:
        """Returns the move that the solver advises after these, or None."""
        self._follow(moves)
        advised = self.rules.hint(self._path[-1].outcome.position)
        return advised and advised.step.for_scripts

    def is_won_after(self, moves: Sequence[object]) -> bool:
        self._follow(moves)
        return self.rules.is_won(self._path[-1].outcome.position)

    @cached_property
    def opening(self) -> dict[str, object]:
        return view_of(self.rules, self.rules.start, self._path[0].moves)

    def check_opening(self, shown: Mapping[str, object]) -> None:
        """Refuses to play if the page shows another start, whose answer would not be this one's."""
        # A browser may order a set otherwise, which does no harm if the grid is the same.
        part = "grid" if "grid" in shown else "position"
        if self.opening[part] != shown[part]:
            raise Unfit(ANOTHER_GAME)

    def _follow(self, moves: Sequence[object]) -> None:
        path = self._path
        pairs = zip((reached.by for reached in path[1:]), moves, strict=False)
        shared = next((n for n, (old, new) in enumerate(pairs) if old != new), len(moves))
        del path[shared + 1 :]
        for wanted in moves[len(path) - 1 :]:
            move = next((m for m in path[-1].moves if m.step.for_scripts == wanted), None)
            if not move:
                return
            path.append(self._reached(wanted, self.outcome_of(move)))

    def _reached(self, by: object, outcome: Outcome) -> _Reached:
        return _Reached(by, outcome, self.rules.moves_left(outcome.position))

    def _turn(self, reached: _Reached) -> dict[str, object]:
        position, reply, _ = reached.outcome
        turn = {"move": reached.by, "view": view_of(self.rules, position, reached.moves)}
        return turn | {"reply": reply.for_scripts} if reply else turn


class LiveGames:
    """All of a solver's cases, each set up when it is first asked for."""

    def __init__(self, module: ModuleType) -> None:
        cases = as_cases(getattr(module, "CASES", [()]))
        self._module, self._cases = module, {key_of(case): case for case in cases}
        self._games: dict[str, LiveGame] = {}

    def game(self, key: str) -> LiveGame:
        if key not in self._games:
            self._games[key] = LiveGame(Rules(self._module, self._cases[key]))
        return self._games[key]

    def answer(self, request: Mapping[str, Any]) -> object:
        """Answers a `LiveRequest` of `play/types.js`."""
        game, moves = self.game(request["case"]), request["moves"]
        game.check_opening(request["opening"])
        return game.hint(moves) if request.get("isHint") else game.turns(moves, request["known"])
