"""Four people cross a bridge by night, two at most at a time, with one *torch*.

Each is known by the minutes that they take; two go at the slower one's pace.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

FUNCTION = "crossingTime"
PLAY = True
EVERYONE = frozenset({1, 2, 5, 10})


@dataclass(frozen=True)
class Banks:
    near: frozenset[int]
    far: frozenset[int]
    torch: str


@dataclass(frozen=True)
class Cross:
    walkers: tuple[int, ...]
    cost: int


class Return(Cross):
    """Towards the near bank."""


def start() -> Banks:
    return Banks(near=EVERYONE, far=frozenset(), torch="near")


def moves(banks: Banks) -> Iterator[tuple[Cross, Banks]]:
    is_outward = banks.torch == "near"
    kind, able = (Cross, banks.near) if is_outward else (Return, banks.far)
    for size in (1, 2):
        for walkers in combinations(sorted(able), size):
            near = banks.near ^ frozenset(walkers)
            after = Banks(near, EVERYONE - near, torch="far" if is_outward else "near")
            yield kind(walkers, cost=max(walkers)), after


def won(banks: Banks) -> bool:
    return not banks.near


def escorted() -> int:
    """The time if the fastest takes each of the others across."""
    fastest, *others = sorted(EVERYONE)
    return sum(others) + fastest * (len(others) - 1)


VALUES = {"escorted": escorted}
