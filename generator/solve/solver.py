"""Asks a solver for its cases. This runs in the solver's own process."""

from itertools import islice
from pathlib import Path

from generator.model.grids import Cell
from generator.model.solved import Case, Play, Solved
from generator.model.steps import Step
from generator.model.values import Value
from generator.solve.blame import calling, place_of
from generator.solve.conversion import Arguments, Unfit, as_step, as_value
from generator.solve.hosting import located, solver_at_work
from generator.solve.interface import Interface, read_interface
from generator.solve.live_imports import is_written_as_live, live_modules
from generator.solve.playing import GraphCase, LiveCase
from generator.solve.rules import Move, Rules, execute
from generator.solve.vocabulary import vocabulary_of

MAX_STEPS = 5_000


def load_solver(path: Path) -> "Solver":
    with solver_at_work(path):
        if is_written_as_live(path):
            live_modules(path)  # before Python's own error, which would send the author to pip
        return Solver(read_interface(path, execute(located(path))))


class Solver:
    def __init__(self, interface: Interface) -> None:
        self.interface = interface
        self._moves: list[Move] = []  # with the cells: those that any case has met
        self._cells: set[Cell] = set()

    def all_cases(self) -> Solved:
        interface, cases = self.interface, []
        for arguments in interface.cases:
            cases.append(case := self.case(arguments, MAX_STEPS + 1, for_page=True))
            if len(case.trace) > MAX_STEPS:
                culprit = "trace" if interface.defines("trace") else "moves"
                with calling(interface, culprit, arguments):
                    raise Unfit(f"is over the limit of {MAX_STEPS:,} steps; use smaller CASES")
        vocabulary = vocabulary_of(interface, cases, self._moves, self._cells)
        return Solved(
            interface.function,
            tuple(cases),
            vocabulary,
            interface.choices,
            interface.is_searched,
            self._play() if interface.play.cases else None,
        )

    def _play(self) -> Play:
        interface, options = self.interface, self.interface.play
        return Play(
            asks_answer=options.wants_best,
            has_answer=interface.defines("answer"),
            has_coach=not options.is_live or "hint" in options.functions,
            grid_line=place_of(interface, "grid", ()).line if "grid" in options.functions else 0,
            live_files={},  # known only after a trial
        )

    def case(self, arguments: Arguments, most_steps: int, *, for_page: bool = False) -> Case:
        """Solves one case. Its trace is cut after `most_steps`, so it may be endless."""
        interface = self.interface
        with solver_at_work(interface.path):
            named = dict(zip(interface.parameters, map(as_value, arguments), strict=True))
            case = Case(named, self._values(arguments), self._trace(arguments, most_steps))
            if not interface.play.cases:
                return case
            with calling(interface, "start", arguments):
                rules = Rules(interface.module, arguments)
            kind = LiveCase if interface.play.is_live else GraphCase
            with calling(interface, "moves", arguments):
                played = kind(interface, arguments, rules, case)
                case = played.completed(most_steps, for_page)
            self._moves += played.moves_met
            self._cells |= rules.cells_seen
            return case

    def _values(self, arguments: Arguments) -> dict[str, Value]:
        interface, values = self.interface, dict[str, Value](answer=None)
        own = {"answer": interface.module.answer} if interface.defines("answer") else {}
        for name, function in {**own, **interface.values}.items():
            with calling(interface, name, arguments, function):
                values[str(name)] = as_value(function(*arguments), strict=True)
        return values

    def _trace(self, arguments: Arguments, most_steps: int) -> tuple[Step, ...]:
        if not self.interface.defines("trace"):
            return ()
        with calling(self.interface, "trace", arguments):
            return tuple(map(as_step, islice(self.interface.module.trace(*arguments), most_steps)))
