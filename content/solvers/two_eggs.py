"""Two eggs, n floors: find the highest floor, if any, from which an egg survives a *drop*.

With d drops in hand, the first egg can *leap* d floors, then d − 1, and so on: if it breaks, the
second egg has just enough drops to try the floors leapt over. So d drops *reach* 1 + 2 + … + d.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt
from typing import NamedTuple

CASES = (*range(2, 13), 36, 100)
LIMITS = (1, 10**18)
FUNCTION = "fewestDrops"
PLAY = True


@dataclass(frozen=True)
class Drop:
    drop: int
    egg: int
    floor: int
    result: str
    in_doubt: int  # how many floors are not yet known to be safe or fatal


@dataclass(frozen=True)
class Verdict:
    highest_safe: int
    drops: int


class Knowledge(NamedTuple):
    """A position: the floors between these two are in doubt."""

    safe: int
    fatal: int
    eggs: int


@dataclass(frozen=True)
class Throw:
    floor: int


@dataclass(frozen=True)
class Landing:
    floor: int
    result: str


def reach(drops: int) -> int:
    return drops * (drops + 1) // 2


def answer(n: int) -> int:
    drops = isqrt(2 * n)
    return drops if reach(drops) >= n else drops + 1


def reach_of_answer(n: int) -> int:
    return reach(answer(n))


def reach_of_one_fewer(n: int) -> int:
    return reach(answer(n) - 1)


VALUES = {"reach": reach_of_answer, "reach_of_one_fewer": reach_of_one_fewer}


def trace(n: int) -> Iterator[Drop | Verdict]:
    """One of the worst cases: the first egg breaks about halfway through its leaps."""
    drops = answer(n)
    full_leaps = drops - answer(reach(drops) - n)
    fatal_leap = (full_leaps + 2) // 2
    safe = 0
    for drop in range(1, fatal_leap):
        safe += drops - drop + 1
        yield Drop(drop, egg=1, floor=safe, result="holds", in_doubt=n - safe)
    fatal = safe + drops - fatal_leap + 1
    yield Drop(fatal_leap, egg=1, floor=fatal, result="breaks", in_doubt=fatal - safe - 1)
    for drop, floor in enumerate(range(safe + 1, fatal), fatal_leap + 1):
        yield Drop(drop, egg=2, floor=floor, result="holds", in_doubt=fatal - floor - 1)
    yield Verdict(highest_safe=fatal - 1, drops=drops)


def start(n: int) -> Knowledge:
    return Knowledge(safe=0, fatal=n + 1, eggs=2)


def moves(known: Knowledge, n: int) -> Iterator[tuple[Throw, Knowledge, Landing]]:
    """The last egg may skip no floor: if it broke, that floor would stay in doubt for good."""
    in_doubt = range(known.safe + 1, known.fatal)
    for floor in in_doubt if known.eggs == 2 else in_doubt[:1]:
        yield Throw(floor), known._replace(safe=floor), Landing(floor, "holds")
        yield Throw(floor), Knowledge(known.safe, floor, known.eggs - 1), Landing(floor, "breaks")


def won(known: Knowledge, n: int) -> bool:
    return known.fatal == known.safe + 1
