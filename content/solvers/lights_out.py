"""An n × n panel of *lights*, all lit. A *press* switches one light and its four neighbours.

Order doesn't matter, and two presses of a light cancel, so a solution is a set of lights. Its top
row decides the rest: what a row leaves lit, only the press below can put out. That is *chasing*,
and it leaves 2ⁿ sets to try where a search would meet millions of positions.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import compress, product

CASES = range(2, 8)
LIMITS = (1, 12)

Cell = tuple[int, int]
Lights = frozenset[Cell]


@dataclass(frozen=True)
class Press:
    at: Cell


def start(n: int) -> Lights:
    return frozenset(product(range(n), range(n)))


@cache
def cross(cell: Cell, n: int) -> Lights:
    """The lights that a press switches."""
    row, column = cell
    return start(n) & {
        cell,
        (row - 1, column),
        (row + 1, column),
        (row, column - 1),
        (row, column + 1),
    }


def moves(lit: Lights, n: int) -> Iterator[tuple[Press, Lights]]:
    for cell in start(n):
        yield Press(cell), lit ^ cross(cell, n)


def won(lit: Lights, n: int) -> bool:
    return not lit


def solutions(lit: Lights, n: int) -> Iterator[list[Cell]]:
    """Each set of presses that puts these lights out, in reading order."""
    for top in product((False, True), repeat=n):
        presses, left = [(0, column) for column in compress(range(n), top)], set(lit)
        for cell in presses:
            left ^= cross(cell, n)
        for row, column in product(range(1, n), range(n)):
            if (row - 1, column) in left:
                presses.append((row, column))
                left ^= cross((row, column), n)
        if not left:
            yield presses


def fewest(lit: Lights, n: int) -> list[Cell]:
    """A shortest solution. Every position that is reached from all lit has one, at any size."""
    return min(solutions(lit, n), key=len)


def answer(n: int) -> int:
    return len(fewest(start(n), n))


def trace(n: int) -> Iterator[Press]:
    return map(Press, fewest(start(n), n))


def hint(lit: Lights, n: int) -> Press:
    return Press(fewest(lit, n)[0])


def grid(lit: Lights, n: int) -> list[list[bool]]:
    return [[(row, column) in lit for column in range(n)] for row in range(n)]


VALUES = {"solutions": lambda n: len(list(solutions(start(n), n)))}
PLAY = {"grid": grid, "live": True, "hint": hint}
