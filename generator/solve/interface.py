"""A solver's module, checked against the interface that docs/solvers.md gives."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from generator.model.problems import ContentError
from generator.model.values import case_key, plain
from generator.solve.conversion import as_value
from generator.solve.hosting import located

MAX_CASES = 200
RULES = ("start", "moves", "won")

Arguments = tuple[Any, ...]


@dataclass(frozen=True)
class Interface:
    path: Path
    module: ModuleType
    parameters: tuple[str, ...]
    cases: tuple[Arguments, ...]
    played: tuple[Arguments, ...]
    limits: tuple[int, ...]  # the least and the greatest whole argument, or empty
    function: str
    values: Mapping[str, Callable[..., object]]
    choices: tuple[str, ...]

    def defines(self, name: str) -> bool:
        return callable(getattr(self.module, name, None))


def read_interface(path: Path, module: ModuleType) -> Interface:
    play = getattr(module, "PLAY", False)
    needed = RULES if play else ("answer",)
    if missing := [name for name in needed if not callable(getattr(module, name, None))]:
        mend = "define answer, or else PLAY = True with start, moves and won"
        raise ContentError(path, 1, "solver", f"the solver lacks {' and '.join(missing)}; {mend}")
    limits = _limits(path, module)
    parameters, cases = _cases(path, module, limits)
    if play:
        _check_rules_take(parameters, path, module)
    played = cases if play is True else _tuples(play or ())
    if any(case not in cases for case in played) or (play and not played):
        raise _misdefined(path, "PLAY", "True, or to some of CASES")
    values = getattr(module, "VALUES", {})
    if not isinstance(values, Mapping) or not all(map(callable, values.values())):
        raise _misdefined(path, "VALUES", 'functions by name, such as {"half": half}')
    function = getattr(module, "FUNCTION", "")
    if not isinstance(function, str) or not (function.replace("$", "_") or "_").isidentifier():
        raise _misdefined(path, "FUNCTION", 'a function\'s name, such as "countMoves"')
    choices = as_value(getattr(module, "CHOICES", ()))
    if not isinstance(choices, tuple) or not all(isinstance(word, str) for word in choices):
        raise _misdefined(path, "CHOICES", 'words, such as ("first", "second"), or rename it')
    words = cast(tuple[str, ...], choices)
    return Interface(path, module, parameters, cases, played, limits, function, values, words)


def _check_rules_take(parameters: Sequence[str], path: Path, module: ModuleType) -> None:
    for name in RULES:
        function = getattr(module, name)
        given = parameters if name == "start" else ("position", *parameters)
        if inspect.isfunction(function):
            try:
                inspect.signature(function).bind(*given)
            except TypeError:
                message = f"{name} has the wrong parameters; define {name}({', '.join(given)})"
                line = function.__code__.co_firstlineno
                raise ContentError(path, line, "solver", message) from None


def _limits(path: Path, module: ModuleType) -> tuple[int, ...]:
    if not hasattr(module, "LIMITS"):
        return ()
    limits = [limit for part in _tuples(module.LIMITS) for limit in part if isinstance(limit, int)]
    if len(limits) != 2:
        raise _misdefined(path, "LIMITS", "the least and the greatest argument, such as (1, 1000)")
    return tuple(map(int, limits))


def _cases(
    path: Path, module: ModuleType, limits: Sequence[int]
) -> tuple[tuple[str, ...], tuple[Arguments, ...]]:
    leader = getattr(module, "answer", None) or module.start
    cases = _tuples(module.CASES) if hasattr(module, "CASES") else ((),)
    wholes = [part for case in cases for part in case if isinstance(part, int)]
    is_outside = limits and any(not limits[0] <= part <= limits[1] for part in wholes)
    if not 0 < len(cases) <= MAX_CASES or is_outside:
        raise _misdefined(path, "CASES", f"1 to {MAX_CASES} whole numbers or tuples, within LIMITS")
    by_key = {case_key(plain(as_value(case))): case for case in cases}
    count = len(cases[0])
    try:
        signature = inspect.signature(leader)
    except ValueError:  # some built-in functions have none
        return ("n",), tuple(by_key.values())
    try:
        bound = [signature.bind(*case) for case in cases if len(case) == count]
    except TypeError:
        bound = []
    if len(bound) < len(cases):
        parameters = ", ".join(signature.parameters)
        raise _misdefined(path, "CASES", f"cases that each give the parameters ({parameters})")
    names = tuple(bound[0].arguments)
    if len(names) != count:  # it takes *args
        names = tuple(f"n{index + 1}" for index in range(count))
    return names, tuple(by_key.values())


def _tuples(listed: object) -> tuple[Arguments, ...]:
    """Returns the listed cases as tuples; at most one over the limit, as they may be endless."""
    is_list = isinstance(listed, Iterable) and not isinstance(listed, str)
    cases = islice(cast(Iterable[object], listed), MAX_CASES + 1) if is_list else ()
    return tuple(tuple(case) if isinstance(case, tuple | list) else (case,) for case in cases)


def _misdefined(path: Path, name: str, wanted: str) -> ContentError:
    lines = enumerate(located(path).read_bytes().splitlines(), 1)
    line = next((number for number, text in lines if text.startswith(name.encode())), 0)
    trouble = "not valid" if line else "missing"
    return ContentError(path, line or 1, "solver", f"{name} is {trouble}; set it to {wanted}")
