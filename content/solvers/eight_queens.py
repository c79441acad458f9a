"""Place n *queens* on an n × n board so that none *attacks* another, along a line or a diagonal.

Readers place and remove them freely, which gives billions of positions. But an *arrangement* has
one queen in each row, so filling the rows in turn finds them all in a few thousand steps.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

CASES = range(3, 9)
LIMITS = (1, 10)

Cell = tuple[int, int]
Queens = frozenset[Cell]


@dataclass(frozen=True)
class Place:
    at: Cell


@dataclass(frozen=True)
class Remove:
    at: Cell


def attacks(one: Cell, other: Cell) -> bool:
    down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
    return one != other and (down == 0 or across == 0 or down == across)


def is_attacked(cell: Cell, queens: Queens) -> bool:
    return any(attacks(queen, cell) for queen in queens)


def start(n: int) -> Queens:
    return frozenset()


def moves(queens: Queens, n: int) -> Iterator[tuple[Place | Remove, Queens]]:
    for cell in product(range(n), range(n)):
        if cell in queens:
            yield Remove(cell), queens - {cell}
        elif len(queens) < n:
            yield Place(cell), queens | {cell}


def won(queens: Queens, n: int) -> bool:
    return len(queens) == n and not any(is_attacked(queen, queens) for queen in queens)


@cache
def arrangements(n: int) -> list[Queens]:
    found = [start(n)]
    for row in range(n):
        tried = product(found, ((row, column) for column in range(n)))
        found = [queens | {cell} for queens, cell in tried if not is_attacked(cell, queens)]
    return found


def answer(n: int) -> int | None:
    return len(arrangements(n)) or None


def hint(queens: Queens, n: int) -> Place | Remove | None:
    """A move towards the arrangement that keeps the most of the reader's queens."""
    nearest = max(arrangements(n), key=lambda whole: len(whole & queens), default=None)
    if nearest is None:
        return None
    return Remove(min(queens - nearest)) if queens - nearest else Place(min(nearest - queens))


def grid(queens: Queens, n: int) -> list[list[tuple[str, str]]]:
    def square(cell: Cell) -> tuple[str, str]:
        shade = "dark" if sum(cell) % 2 else ""
        if cell not in queens:
            return "", shade
        return "♛", f"{shade} plain {'bad' if is_attacked(cell, queens) else ''}"

    return [[square((row, column)) for column in range(n)] for row in range(n)]


PLAY = {"grid": grid, "goal": "any", "live": True, "hint": hint}
