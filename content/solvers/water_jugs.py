"""Two jugs, A and B, with no marks: fill, empty and pour until one holds the *target*.

A position is the litres in each. These are the rules alone; Cocco searches for the way.
"""

from collections.abc import Iterator
from dataclasses import dataclass

CASES = (
    *((2, 3, 1), (3, 5, 1), (3, 5, 4), (4, 6, 3), (4, 9, 6)),
    *((5, 7, 6), (5, 11, 8), (6, 9, 4), (7, 11, 2)),
)
LIMITS = (1, 1_000)
FUNCTION = "fewestMoves"
PLAY = True

Litres = tuple[int, int]


@dataclass(frozen=True)
class Fill:
    jug: str


@dataclass(frozen=True)
class Pour:
    jug: str
    other: str


@dataclass(frozen=True)
class Empty:
    jug: str


def start(first: int, second: int, target: int) -> Litres:
    return 0, 0


def moves(
    litres: Litres, first: int, second: int, target: int
) -> Iterator[tuple[Fill | Pour | Empty, Litres]]:
    a, b = litres
    into_b, into_a = min(a, second - b), min(b, first - a)
    for move, after in (
        (Fill("A"), (first, b)),
        (Fill("B"), (a, second)),
        (Pour("A", "B"), (a - into_b, b + into_b)),
        (Pour("B", "A"), (a + into_a, b - into_a)),
        (Empty("A"), (0, b)),
        (Empty("B"), (a, 0)),
    ):
        if after != litres:
            yield move, after


def won(litres: Litres, first: int, second: int, target: int) -> bool:
    return target in litres
