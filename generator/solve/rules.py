"""The rules of one case, as Cocco asks them of a solver.

A *move* leads from a *position* to one or more *outcomes*; of several, the reader gets the worst,
by an opponent's *reply* or by bad luck. A *way* is a list of *stops*: steps, with their positions.
"""

import math
import sys
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from generator.model.grids import Cell, Grid
from generator.model.steps import Step
from generator.model.values import plain
from generator.solve.conversion import (
    Arguments,
    Unfit,
    as_position,
    as_step,
    field_names,
    order_of,
    order_of_position,
)
from generator.solve.grids import as_grid

MAX_OUTCOMES = 200_000

Cost = int | Fraction | float


class Outcome(NamedTuple):
    position: Hashable
    reply: Step | None
    between: Hashable = None  # the position before the reply, if the solver gives it


class Stop(NamedTuple):
    step: Step
    position: Hashable
    is_known: bool = True  # else the position is the one after the reply that follows
    is_reply: bool = False


@dataclass(frozen=True, eq=False)
class Move:
    step: Step
    cost: Cost
    outcomes: list[Outcome]

    @property
    def is_certain(self) -> bool:
        return len({outcome.position for outcome in self.outcomes}) == 1


def execute(file: Path) -> ModuleType:
    """Runs a solver, given its absolute path."""
    module = ModuleType(f"cocco_solver_{file.stem}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    exec(compile(file.read_bytes(), module.__file__, "exec"), module.__dict__)
    return module


class Rules:
    def __init__(self, module: ModuleType, arguments: Arguments) -> None:
        self._module, self._arguments = module, arguments
        self._play = module.PLAY if isinstance(module.PLAY, Mapping) else {}
        # The solver's classes in the order written, which is the order shown.
        self._kinds = [name for name, thing in vars(module).items() if isinstance(thing, type)]
        self.cells_seen: set[Cell] = set()
        self.start = hashable(module.start(*arguments))
        as_position(self.start)

    def is_won(self, position: Hashable) -> bool:
        return bool(self._module.won(position, *self._arguments))

    def yielded(self, position: Hashable) -> Iterable[Any]:
        """Returns what the solver's `moves` gives, unchecked."""
        return self._module.moves(position, *self._arguments) or ()

    def moves(self, position: Hashable) -> list[Move]:
        """Returns the legal moves in a fixed order, even if the solver takes them from a set."""
        try:
            moves = _gathered(self.yielded(position))
        except Unfit as error:
            raise Unfit(str(error), "moves") from None
        return sorted(moves, key=self._place)

    def moves_left(self, position: Hashable) -> list[Move]:
        """Returns the moves that a reader has, which are none once the game is won."""
        return [] if self.is_won(position) else self.moves(position)

    def _place(self, move: Move) -> tuple[object, ...]:
        kind = move.step.kind
        rank = self._kinds.index(kind) if kind in self._kinds else len(self._kinds)
        return rank, kind, order_of(tuple(move.step.fields.values()))

    def grid(self, position: Hashable) -> Grid | None:
        if "grid" not in self._play:
            return None
        grid = as_grid(self._play["grid"](position, *self._arguments))
        self.cells_seen.update(*grid)
        return grid

    def hint(self, position: Hashable) -> Move | None:
        """Returns the legal move that the solver advises, or None at a dead end."""
        if (advised := self._play["hint"](position, *self._arguments)) is None:
            return None
        if field_names(advised) is None:
            raise Unfit(f"gives a {type(advised).__name__}; return one move, or None", "hint")
        wanted = as_step(advised).identity
        for move in self.moves(position):
            if move.step.identity == wanted:
                return move
        mend = "return one that moves yields, or None"
        raise Unfit(f"gives {advised!r}, which is not legal in its position; {mend}", "hint")


def _gathered(all_yielded: Iterable[Any]) -> Iterable[Move]:
    """Makes one move of all the outcomes that are yielded with the same step."""
    moves: dict[str, Move] = {}
    for count, yielded in enumerate(all_yielded):
        if count == MAX_OUTCOMES:
            raise Unfit(f"yields more than the limit of {MAX_OUTCOMES:,} moves in one position")
        if not isinstance(yielded, tuple) or len(yielded) not in (2, 3, 4):
            raise Unfit(f"yields one {type(yielded).__name__}; yield a move and the next position")
        step = as_step(yielded[0])
        if not (move := moves.get(step.identity)):
            move = moves[step.identity] = _move_of(yielded[0], step)
        reply = as_step(yielded[2]) if len(yielded) > 2 else None
        move.outcomes.append(Outcome(hashable(yielded[1]), reply, *yielded[3:]))
    for move in moves.values():
        if len(move.outcomes) > 1:
            move.outcomes.sort(key=lambda outcome: order_of_position(outcome.position))
    return moves.values()


def _move_of(own: object, step: Step) -> Move:
    """Returns a move with no outcome yet, given the solver's own object and its step."""
    if hasattr(own, "cost") and "cost" not in step.fields:
        mend = "declare it with a type, as in 'cost: int = 2'"
        raise Unfit(f"yields a {step.kind} whose cost is not one of its fields; {mend}")
    return Move(step, cost_of(step), [])


def hashable(position: Any) -> Any:
    try:
        hash(position)
    except TypeError as error:
        mend = "use tuples, frozensets and frozen dataclasses"
        raise Unfit(f"gives a position that can change ({error}); {mend}") from None
    return position


def cost_of(step: Step) -> Cost:
    cost = step.fields.get("cost", 1)
    if isinstance(cost, int | Fraction | float) and 0 <= cost < math.inf:
        return cost
    raise Unfit(f"yields a move that costs {plain(cost)}; a cost is a number, 0 or more")


def stops_along(trace: Sequence[Step], rules: Rules) -> Iterator[Stop]:
    """Yields the stops of a solver's own trace. A step makes the move whose fields it has.

    The reply is the next step, or else has its fields in the same one.
    """
    position, waiting = rules.start, deque(trace)
    while waiting:
        step = waiting.popleft()
        moves = rules.moves_left(position)
        outcomes = [o for move in moves if _is_part_of(move.step, step) for o in move.outcomes]
        if answered := next((o for o in outcomes if waiting and o.reply == waiting[0]), None):
            waiting.popleft()
            yield from stops_of(step, answered)
            position = answered.position
        else:
            whole = (o.position for o in outcomes if not o.reply or _is_part_of(o.reply, step))
            yield Stop(step, position := next(whole, position))


def stops_of(move: Step, outcome: Outcome) -> list[Stop]:
    """Returns the stop of a move, and that of its reply if it has one."""
    if not outcome.reply:
        return [Stop(move, outcome.position)]
    is_known = outcome.between is not None
    halfway = Stop(move, outcome.between if is_known else outcome.position, is_known)
    return [halfway, Stop(outcome.reply, outcome.position, is_reply=True)]


def _is_part_of(move: Step, step: Step) -> bool:
    if not move.fields:
        return move.kind == step.kind
    return all(step.fields.get(name, ...) == value for name, value in move.fields.items())
