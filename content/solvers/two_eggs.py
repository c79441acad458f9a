"""Two eggs, n floors: find the highest floor, if any, from which an egg survives a *drop*.

With d drops in hand, the first egg can *leap* d floors, then d − 1, and so on: if it breaks, the
second egg has just enough drops to try the floors leapt over. So d drops *reach* 1 + 2 + … + d.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt

CASES = (*range(2, 13), 36, 100)
LIMITS = (1, 10**18)
FUNCTION = "fewestDrops"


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
