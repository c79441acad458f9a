"""A solver's module, checked against the interface that docs/solvers.md gives."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from generator.model.problems import ContentError, excerpt, suggest
from generator.solve.conversion import MAX_CASES, Arguments, as_cases, as_value, key_of
from generator.solve.hosting import located

RULES = ("start", "moves", "won")
A_FUNCTION = "the name of a function, with no quotation marks or brackets"
# Each key of PLAY but "cases", with a test of its value and the words for one that passes.
PLAY_KEYS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "grid": (lambda grid: callable(grid), A_FUNCTION),
    "hint": (lambda hint: callable(hint), A_FUNCTION),
    "goal": (lambda goal: goal in ("best", "any"), '"best" or "any"'),
    "live": (lambda live: isinstance(live, bool), "True or False"),
}


@dataclass(frozen=True)
class PlayOptions:
    cases: tuple[Arguments, ...] = ()  # none if the solver has no rules
    wants_best: bool = True
    is_live: bool = False
    functions: Mapping[str, Callable[..., object]] = field(default_factory=dict)  # grid and hint


@dataclass(frozen=True)
class Interface:
    path: Path
    module: ModuleType
    parameters: tuple[str, ...]
    cases: tuple[Arguments, ...]
    play: PlayOptions
    limits: tuple[int, ...]  # the least and the greatest whole argument, or empty
    function: str
    values: Mapping[str, Callable[..., object]]
    choices: tuple[str, ...]

    def defines(self, name: str) -> bool:
        return callable(getattr(self.module, name, None))

    @property
    def is_searched(self) -> bool:
        """Whether its traces are shown as moves: Cocco finds them, or a grid shows their effect."""
        return "grid" in self.play.functions or bool(self.play.cases and not self.defines("trace"))

    def function_named(self, name: str) -> Any:
        return self.play.functions.get(name) or getattr(self.module, name)


def read_interface(path: Path, module: ModuleType) -> Interface:
    given = getattr(module, "PLAY", False)
    has_rules = isinstance(given, Mapping) or bool(given)
    needed = RULES if has_rules else ("answer",)
    if missing := [name for name in needed if not callable(getattr(module, name, None))]:
        mend = "define answer, or else PLAY = True with start, moves and won"
        raise ContentError(path, 1, "solver", f"the solver lacks {' and '.join(missing)}; {mend}")
    limits = _limits(path, module)
    parameters, cases = _cases(path, module, limits)
    play = _play(path, given, cases) if has_rules else PlayOptions()
    if has_rules:
        rules = {name: getattr(module, name) for name in RULES}
        _check_rules_take(parameters, path, {**rules, **play.functions})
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
    return Interface(path, module, parameters, cases, play, limits, function, values, words)


def _play(path: Path, given: object, cases: tuple[Arguments, ...]) -> PlayOptions:
    keys: dict[Any, Any] = dict(given) if isinstance(given, Mapping) else {"cases": given}
    listed = keys.pop("cases", True)
    for key, value in keys.items():
        line = line_of(path, "PLAY", str(key)) or 1
        if key not in PLAY_KEYS:
            mend = suggest(str(key), ["cases", *PLAY_KEYS])
            message = f"PLAY has no key '{excerpt(str(key))}'; {mend}"
            raise ContentError(path, line, "solver", message)
        is_valid, wanted = PLAY_KEYS[key]
        if not is_valid(value):
            raise ContentError(path, line, "solver", f'"{key}" is not valid; set it to {wanted}')
    played = cases if listed is True else as_cases(listed)
    if not played or any(case not in cases for case in played):
        raise _misdefined(path, "PLAY", 'True, or to some of CASES, alone or as its "cases"')
    functions = {name: keys[name] for name in ("grid", "hint") if name in keys}
    return PlayOptions(played, keys.get("goal") != "any", keys.get("live", False), functions)


def _check_rules_take(parameters: Sequence[str], path: Path, rules: Mapping[str, Any]) -> None:
    for name, function in rules.items():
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
    limits = [limit for part in as_cases(module.LIMITS) for limit in part if isinstance(limit, int)]
    if len(limits) != 2:
        raise _misdefined(path, "LIMITS", "the least and the greatest argument, such as (1, 1000)")
    return tuple(map(int, limits))


def _cases(
    path: Path, module: ModuleType, limits: Sequence[int]
) -> tuple[tuple[str, ...], tuple[Arguments, ...]]:
    leader = getattr(module, "answer", None) or module.start
    cases = as_cases(module.CASES) if hasattr(module, "CASES") else ((),)
    wholes = [part for case in cases for part in case if isinstance(part, int)]
    is_outside = limits and any(not limits[0] <= part <= limits[1] for part in wholes)
    if not 0 < len(cases) <= MAX_CASES or is_outside:
        raise _misdefined(path, "CASES", f"1 to {MAX_CASES} whole numbers or tuples, within LIMITS")
    by_key = {key_of(case): case for case in cases}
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


def line_of(path: Path, name: str, key: str = "") -> int:
    """Returns the line that sets a name, or the one from there on that quotes a key; else 0."""
    lines = located(path).read_bytes().splitlines()
    first = next((n for n, text in enumerate(lines, 1) if text.startswith(name.encode())), 0)
    quoted = re.compile(b"""["']%s["']""" % re.escape(key.encode()))
    later = enumerate(lines[first - 1 :], first) if first and key else ()
    return next((number for number, text in later if quoted.search(text)), first)


def _misdefined(path: Path, name: str, wanted: str) -> ContentError:
    line = line_of(path, name)
    trouble = "not valid" if line else "missing"
    return ContentError(path, line or 1, "solver", f"{name} is {trouble}; set it to {wanted}")
