"""There are n closed *lockers* and n *pupils*. Pupil k *toggles* every k-th door.

A door is toggled once for each divisor of its number, and only a square has an odd count of them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt

CASES = (*range(2, 13), 100)
LIMITS = (1, 1_000_000)
FUNCTION = "openLockers"


@dataclass(frozen=True)
class Walk:
    pupil: int
    opens: int
    closes: int
    open: int


def answer(n: int) -> int:
    return isqrt(n)


def trace(n: int) -> Iterator[Walk]:
    is_open, total = [False] * (n + 1), 0
    for pupil in range(1, n + 1):
        doors = is_open[pupil::pupil]
        is_open[pupil::pupil] = [not door for door in doors]
        opens, closes = doors.count(False), doors.count(True)
        total += opens - closes
        yield Walk(pupil, opens, closes, open=total)
