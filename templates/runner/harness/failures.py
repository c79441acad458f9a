"""Turns an exception into a result that speaks only of the reader's own lines."""

import re
import textwrap
import traceback
from types import FrameType
from typing import Any

from .assertions import Unequal, Untrue
from .interpreter import AskedForInput

FILE = "main.py"  # the reader's code, as tracebacks name it
MAX_DEPTH = 20
UNITTEST_EQUALITY = re.compile(r"assert(Is|(?!Not|Count|Greater|Less)\w*Equal)")
ASKING = ("prompt", "raw_input")  # in JavaScript and in Python 2
Reply = dict[str, Any]  # a `Result` of hints.js


def failure(error: BaseException) -> Reply:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"status": "syntax", "message": error.msg, "line": error.lineno}
    if isinstance(error, Untrue):
        condition, message, returned = error.args
        actual = _shown(returned[0]) if len(returned) == 1 else None
        return {"status": "fail", "condition": condition, "message": str(message), "actual": actual}
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if compared := _compared(error, frames):
        actual, expected, message = compared
        if _shown(actual) == _shown(expected):
            return {"status": "fail", "message": f"{_shown(actual)} is not {_shown(expected)}"}
        return {
            "expected": _shown(expected),
            "whole": _shown(actual),
            "fork": _fork(expected, actual),
            "message": str(message),
            **({"cause": "float"} if _has_lost_digits(actual, expected) else {}),
        }
    return _runtime_error(error)


def _has_lost_digits(actual: Any, expected: Any) -> bool:
    return isinstance(actual, float) and isinstance(expected, int) and abs(expected) > 2**53


def _compared(error: BaseException, frames: list[FrameType]) -> tuple[Any, ...]:
    """The arguments of `Unequal`, if an `assert` or unittest compared two."""
    if isinstance(error, Unequal):
        return error.args
    for frame in frames if isinstance(error, AssertionError) else ():
        code = frame.f_code
        if code.co_filename.endswith("case.py") and UNITTEST_EQUALITY.fullmatch(code.co_name):
            return *(frame.f_locals[name] for name in code.co_varnames[1:3]), ""
    return ()


def _runtime_error(error: BaseException) -> Reply:
    report = traceback.TracebackException.from_exception(error)
    readers = traceback.StackSummary.from_list([f for f in report.stack if f.filename == FILE])
    reply: Reply = {"status": "fail"}
    if readers:
        reply |= {
            "line": readers[-1].lineno,
            "traceback": textwrap.dedent("".join(readers.format())),
        }
    if isinstance(error, AskedForInput) or (isinstance(error, NameError) and error.name in ASKING):
        return reply | {"cause": "input"}
    if isinstance(error, ModuleNotFoundError):
        reply["cause"] = "module"
    return reply | {"message": "".join(report.format_exception_only()).strip()}


def _fork(expected: Any, actual: Any, path: str = "", depth: int = 0) -> tuple[str, str, str]:
    """As `forkOf` in values.js."""
    if type(expected) is type(actual) and depth < MAX_DEPTH:
        wanted, given = _parts(expected), _parts(actual)
        for key in wanted | given:
            inner = f"{path}[{key!r}]"
            if key not in given:
                return inner, _shown(wanted[key]), ""
            if key not in wanted:
                return inner, "", _shown(given[key])
            if wanted[key] != given[key]:
                return _fork(wanted[key], given[key], inner, depth + 1)
    return path, _shown(expected), _shown(actual)


def _parts(value: Any) -> dict[Any, Any]:
    if isinstance(value, list | tuple):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}


def _shown(value: Any) -> str:
    try:
        return repr(value)
    except Exception:  # the reader's own `__repr__` is at fault
        return object.__repr__(value)
