"""Hosts the rules of a live game. They last from one request to the next."""

import importlib
import os
import sys
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

ENGINE, SOLVERS = Path("/game/engine"), Path("/game/solvers")


class Host:
    def answer(self, request: Any) -> dict[str, object]:
        """Answers a `LiveRequest` with a `Result`."""
        try:
            if "rules" in request:
                self._load(request["rules"])
            return {"status": "pass", "value": self._games.answer(request)}
        except BaseException:
            return {"status": "fail", "traceback": traceback.format_exc()}

    def _load(self, rules: Any) -> None:
        _write(ENGINE / "generator", rules["engine"])
        _write(SOLVERS, rules["files"])
        sys.path += [str(ENGINE), str(SOLVERS)]
        importlib.invalidate_caches()
        os.chdir(SOLVERS)
        from generator.solve.live import LiveGames
        from generator.solve.rules import execute

        self._games = LiveGames(execute(SOLVERS / rules["solver"]))


def _write(folder: Path, texts: Mapping[str, str]) -> None:
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode(errors="surrogateescape"))
