"""Tries a live solver as a browser will run it, and finds the files to publish with it."""

import contextlib
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from generator.model.problems import ContentError
from generator.model.solved import Case, Solved
from generator.solve.blame import calling
from generator.solve.conversion import Unfit, key_of
from generator.solve.files_read import FilesRead
from generator.solve.hosting import located, solver_at_work
from generator.solve.interface import Interface, line_of
from generator.solve.live import ANOTHER_GAME, LiveGame, LiveGames
from generator.solve.live_imports import live_modules
from generator.solve.live_ways import NO_HINT
from generator.solve.rules import execute

MAX_BYTES = 5_000_000


def try_live_rules(interface: Interface, solved: Solved) -> dict[str, str]:
    """Plays each case afresh in the solver's folder, and returns the files it needs, by name."""
    path, folder = interface.path, located(interface.path).parent
    with solver_at_work(path):
        modules = [folder / module.relative_to(path.parent) for module in live_modules(path)]
    for module in modules:  # so that they read their files again
        sys.modules.pop(".".join(module.relative_to(folder).with_suffix("").parts), None)
        sys.modules.pop(".".join(module.relative_to(folder).parts[:-1]), None)
    read = FilesRead()
    with contextlib.chdir(folder):
        try:
            _play_all(interface, solved)
        except ContentError as error:
            problem, why = error.problem, "as a live game, which runs in its own folder"
            message = f"{why}: {problem.message}"
            raise ContentError(problem.path, problem.line, "solver", message) from None
    return _texts([*modules, *map(Path, filter(os.path.isfile, [*read.states]))], path)


def _play_all(interface: Interface, solved: Solved) -> None:
    with solver_at_work(interface.path):
        games = LiveGames(execute(located(interface.path)))
    played = [pair for pair in zip(interface.cases, solved.cases, strict=True) if pair[1].game]
    coached = next((case for _, case in played if case.trace), played[0][1])
    for arguments, case in played:
        assert case.game
        with solver_at_work(interface.path), calling(interface, "start", arguments):
            game = games.game(key_of(arguments))
            if game.opening != case.game.opening:
                raise Unfit(ANOTHER_GAME)
            moves = _replay(game, case)
            if case is coached and "hint" in interface.play.functions:
                _try_hint(game, moves)


def _try_hint(game: LiveGame, moves: list[object]) -> None:
    """Asks for one hint, just before the last move, where a search is quick."""
    if not game.hint(moves[:-1]) and moves and game.is_won_after(moves):
        raise Unfit(NO_HINT, "hint")


def _replay(game: LiveGame, case: Case) -> list[object]:
    """Makes the moves of a case's trace, and returns them."""
    moves: list[object] = []
    for step in case.trace:
        if game.turns([*moves, step.for_scripts], len(moves)):  # a reply is no move
            moves.append(step.for_scripts)
    return moves


def _texts(files: Iterable[Path], solver: Path) -> dict[str, str]:
    folder, texts, size = located(solver).parent, {}, 0
    line = line_of(solver, "PLAY", "live") or 1
    for file in dict.fromkeys(files):
        if not (file.is_relative_to(folder) and file.resolve().is_relative_to(folder.resolve())):
            trouble = f"these live rules read '{file.resolve()}', outside the solvers' folder"
            raise ContentError(solver, line, "live-file", f"{trouble}; put it beside the solver")
        if (size := size + file.stat().st_size) > MAX_BYTES:
            trouble = f"with '{file.name}', these live rules pass the limit of {MAX_BYTES:,} bytes"
            raise ContentError(solver, line, "live-file", f"{trouble}; make it smaller")
        name = file.relative_to(folder).as_posix()
        texts[name] = file.read_bytes().decode(errors="surrogateescape")
        _refuse_own_path(texts[name], solver.parent / name, folder)
    return texts


def _refuse_own_path(text: str, file: Path, folder: Path) -> None:
    """Refuses a file that spells out the solvers' folder, which no reader's browser has."""
    spellings = {str(folder), folder.as_posix(), repr(str(folder))[1:-1]}
    for line, words in enumerate(text.splitlines(), 1):
        if any(spelling in words for spelling in spellings):
            trouble = "this path is on your machine, and a live game runs in the reader's browser"
            mend = 'write Path(__file__).with_name("levels.txt")'
            raise ContentError(file, line, "live-file", f"{trouble}; {mend}")
