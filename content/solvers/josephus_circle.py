"""People stand in a *ring*, numbered from 1. They count off, and every third one *leaves*.

Once the first has left, the rest are a ring of n − 1 whose count starts three places on.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

CASES = (*range(2, 13), 41)
LIMITS = (1, 1_000_000)
FUNCTION = "lastInCircle"
COUNT = 3


@dataclass(frozen=True)
class Round:
    round: int
    starter: int
    leaves: int
    remaining: int


@dataclass(frozen=True)
class Last:
    stays: int


def answer(n: int) -> int:
    stays = 1
    for size in range(2, n + 1):
        stays = (stays + COUNT - 1) % size + 1
    return stays


def trace(n: int) -> Iterator[Round | Last]:
    ring = deque(range(1, n + 1))
    for number in range(1, n):
        starter = ring[0]
        ring.rotate(1 - COUNT)
        yield Round(number, starter, leaves=ring.popleft(), remaining=len(ring))
    yield Last(ring[0])
