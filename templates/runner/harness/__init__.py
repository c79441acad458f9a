"""The Python end of `python.js`. It runs inside Pyodide, whose memory is reset before each test."""

import builtins
import io
import json
import sys
from collections.abc import Callable
from typing import Any

from .failures import failure
from .games import Host
from .interpreter import Console, NoKeyboard, cache_in_python, clear_files, preload
from .trial import Trial


def serve(write: Callable[[str], None]) -> Callable[[str], str]:
    """Gives the function that answers requests, in JSON."""
    console: Any = Console(write)
    sys.stdout = sys.stderr = io.TextIOWrapper(console, "utf-8", "replace", write_through=True)
    keyboard: Any = NoKeyboard()
    sys.stdin = keyboard
    cache_in_python()
    sys.set_int_max_str_digits(0)
    builtins.input = keyboard.read
    trial, host, dumps = Trial(), Host(), json.dumps

    def answer(request: str) -> str:
        action, argument = json.loads(request)
        if action == "preload":
            clear_files()
            return dumps(preload(argument))
        if action == "play":
            return dumps(host.answer(argument))
        try:
            value = getattr(trial, action)(argument)
        except BaseException as error:
            return dumps({"failure": failure(error)})
        try:
            return dumps({"value": value}, allow_nan=False)
        except (TypeError, ValueError):
            return dumps({"value": str(value)})

    return answer
