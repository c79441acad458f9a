"""Asks a solver for its cases. This runs in the solver's own process."""

import inspect
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from generator.model.problems import ContentError, excerpt
from generator.model.solved import Case, Solved, Step, Vocabulary
from generator.model.values import Structure, Value, leaves, plain
from generator.solve.conversion import Unfit, as_position, as_step, as_value
from generator.solve.games import game_of
from generator.solve.hosting import execute, solver_at_work
from generator.solve.interface import Arguments, Interface, read_interface
from generator.solve.search import Move, Rules, Search, Stop, hashable, stops_along
from generator.system.limits import Place, now_at

MAX_STEPS = 5_000


def load_solver(path: Path) -> "Solver":
    with solver_at_work(path):
        return Solver(read_interface(path, execute(path)))


class Solver:
    def __init__(self, interface: Interface) -> None:
        self.interface = interface
        self._is_searched = bool(interface.played) and not interface.defines("trace")
        self._moves: list[Move] = []  # of every case that is searched

    def all_cases(self) -> Solved:
        interface, cases = self.interface, []
        for arguments in interface.cases:
            cases.append(case := self.case(arguments, MAX_STEPS + 1, for_page=True))
            if len(case.trace) > MAX_STEPS:
                with self._calling("moves" if self._is_searched else "trace", arguments):
                    raise Unfit(f"is over the limit of {MAX_STEPS:,} steps; use smaller CASES")
        vocabulary = self._vocabulary(cases)
        return Solved(
            interface.function, tuple(cases), vocabulary, interface.choices, self._is_searched
        )

    def case(self, arguments: Arguments, most_steps: int, *, for_page: bool = False) -> Case:
        """Solves one case. Its trace is cut after `most_steps`, so it may be endless."""
        interface = self.interface
        is_played = for_page and arguments in interface.played
        with solver_at_work(interface.path):
            rules = self._rules(arguments) if interface.played else None
            search = None
            # With an answer of its own, a case too large to play may go without a trace.
            wants_trace = self._is_searched and arguments in interface.played
            if rules and (is_played or wants_trace or not interface.defines("answer")):
                with self._calling("moves", arguments):
                    search = Search(rules)
                self._moves += (move for moves in search.moves.values() for move in moves)
            values = self._values(arguments, search)
            trace, way = self._trace(arguments, most_steps, search)
            named = dict(zip(interface.parameters, map(as_value, arguments), strict=True))
            if not rules or not (for_page or self._is_searched):
                return Case(named, values, trace)
            with self._calling("moves", arguments):
                stops = way if self._is_searched else list(stops_along(trace, rules))
                positions = tuple(map(as_position, (rules.start, *(s.position for s in stops))))
                game = game_of(search) if search and is_played else None
            halfway = tuple(number for number, stop in enumerate(stops, 1) if not stop.is_known)
            return Case(named, values, trace, positions, game, halfway)

    def _rules(self, arguments: Arguments) -> Rules:
        module = self.interface.module
        with self._calling("start", arguments):
            start = hashable(module.start(*arguments))
            as_position(start)
        return Rules(
            start,
            moves=lambda position: module.moves(position, *arguments) or (),
            won=lambda position: module.won(position, *arguments),
            kinds=[name for name, thing in vars(module).items() if isinstance(thing, type)],
        )

    def _values(self, arguments: Arguments, search: Search | None) -> dict[str, Value]:
        values: dict[str, Value] = {
            "answer": search.distances.get(search.start) if search else None
        }
        own = {"answer": self.interface.module.answer} if self.interface.defines("answer") else {}
        for name, function in {**own, **self.interface.values}.items():
            with self._calling(name, arguments, function):
                values[str(name)] = as_value(function(*arguments), strict=True)
        return values

    def _trace(
        self, arguments: Arguments, most_steps: int, search: Search | None
    ) -> tuple[tuple[Step, ...], list[Stop]]:
        """Returns the steps, and their stops if they come from the search."""
        if self.interface.defines("trace"):
            with self._calling("trace", arguments):
                steps = islice(self.interface.module.trace(*arguments), most_steps)
                return tuple(map(as_step, steps)), []
        way = list(islice(search.best_way(), most_steps)) if search else []
        return tuple(stop.step for stop in way), way

    @contextmanager
    def _calling(self, name: str, arguments: Arguments, function: Any = None) -> Iterator[None]:
        """Blames that function of the solver's for whatever goes wrong in the block."""
        function = inspect.unwrap(function or getattr(self.interface.module, name))
        line = getattr(getattr(function, "__code__", None), "co_firstlineno", 1)
        shown = ["…"] if name == "moves" else []
        call = excerpt(f"{name}({', '.join([*shown, *(plain(as_value(a)) for a in arguments)])})")
        now_at(Place(str(self.interface.path), line, call))
        try:
            yield
        except Unfit as error:
            raise ContentError(self.interface.path, line, "solver", f"{call} {error}") from None

    def _vocabulary(self, cases: Sequence[Case]) -> Vocabulary:
        traced = [step for case in cases for step in case.trace]
        moves = [move.step for move in self._moves]
        replies = [o.reply for move in self._moves for o in move.outcomes if o.reply]
        steps = [*traced, *moves, *replies]
        positions = [position for case in cases for position in case.positions]
        shown: list[Value] = [*self.interface.choices, *positions]
        shown += (
            value for case in cases for value in (*case.arguments.values(), *case.values.values())
        )
        shown += (value for step in steps for value in step.fields.values())
        columns = _distinct(name for step in traced for name in step.fields)
        return Vocabulary(
            columns=() if self._is_searched else columns,
            steps={step.kind: tuple(step.fields) for step in steps},
            moves=_distinct(step.kind for step in moves),
            replies=_distinct(step.kind for step in replies),
            position_fields=_distinct(
                n for p in positions if isinstance(p, Structure) for n in p.fields
            ),
            words=_distinct(word for word in leaves(tuple(shown)) if isinstance(word, str)),
        )


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
