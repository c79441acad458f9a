"""Three *heaps* of matches. Two players take turns to take any number from one; the last wins.

The *nim-sum* is the heaps' exclusive or: the player to move can win unless it is zero. The rival
on the board knows nothing of that. Every reply is yielded, and the reader gets the worst.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

CASES = (
    *((1, 1, 1), (1, 2, 3), (1, 2, 4), (1, 4, 5), (2, 4, 6)),
    *((2, 5, 6), (3, 4, 5), (3, 5, 6), (3, 5, 7)),
)
LIMITS = (0, 10**18)
FUNCTION = "nimWinner"
CHOICES = ("first", "second")
PLAY = True

Heaps = tuple[int, ...]


class Table(NamedTuple):
    heaps: Heaps
    is_won: bool = False


@dataclass(frozen=True)
class Pass:
    """Lets the rival begin."""


@dataclass(frozen=True)
class Take:
    heap: str
    matches: int


class Reply(Take):
    """The rival's."""


def nim_sum(a: int, b: int, c: int) -> int:
    return a ^ b ^ c


def answer(a: int, b: int, c: int) -> str:
    return "first" if nim_sum(a, b, c) else "second"


VALUES = {"nim_sum": nim_sum}


def start(a: int, b: int, c: int) -> Table:
    return Table((a, b, c))


def takings(heaps: Heaps) -> Iterator[tuple[str, int, Heaps]]:
    for index, size in enumerate(heaps):
        for matches in range(1, size + 1):
            yield "ABC"[index], matches, (*heaps[:index], size - matches, *heaps[index + 1 :])


def moves(
    table: Table, a: int, b: int, c: int
) -> Iterator[tuple[Take, Table] | tuple[Take | Pass, Table, Reply, Table]]:
    if table == start(a, b, c):
        for reply, after in replies(table.heaps):
            yield Pass(), after, reply, table
    for heap, matches, left in takings(table.heaps):
        if not any(left):
            yield Take(heap, matches), Table(left, is_won=True)
        for reply, after in replies(left):
            yield Take(heap, matches), after, reply, Table(left)


def replies(heaps: Heaps) -> Iterator[tuple[Reply, Table]]:
    return ((Reply(heap, matches), Table(left)) for heap, matches, left in takings(heaps))


def won(table: Table, a: int, b: int, c: int) -> bool:
    return table.is_won
