"""Blames one of a solver's functions, at its line, for a result that is unfit or is late."""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from generator.model.problems import ContentError, excerpt
from generator.model.values import plain
from generator.solve.conversion import Arguments, Unfit, as_value
from generator.solve.interface import Interface
from generator.system.limits import Place, now_at

TAKE_A_POSITION = ("moves", "grid", "hint")


@contextmanager
def calling(
    interface: Interface, name: str, arguments: Arguments, function: Any = None
) -> Iterator[None]:
    """Blames that function for whatever goes wrong in the block, unless the error names another."""
    now_at(place := place_of(interface, name, arguments, function))
    try:
        yield
    except Unfit as error:
        _, line, call = place_of(interface, error.culprit, arguments) if error.culprit else place
        raise ContentError(interface.path, line, "solver", f"{call} {error}") from None


def place_of(interface: Interface, name: str, arguments: Arguments, function: Any = None) -> Place:
    function = inspect.unwrap(function or interface.function_named(name))
    line = getattr(getattr(function, "__code__", None), "co_firstlineno", 1)
    shown = ["…"] if name in TAKE_A_POSITION else []
    call = excerpt(f"{name}({', '.join([*shown, *(plain(as_value(a)) for a in arguments)])})")
    return Place(str(interface.path), line, call)
