"""From 1, reach a number by doubling and by adding one. Cocco finds the shortest way."""

from collections.abc import Iterator
from dataclasses import dataclass

CASES = (6, 10, 23, 100)  # the cases that the page offers
PLAY = True


@dataclass(frozen=True)
class AddOne:
    """A move. Its button is labelled in messages.po."""


@dataclass(frozen=True)
class Double:
    """Another. A move may have fields, and a `cost` among them."""


def start(goal: int) -> int:
    return 1


def moves(number: int, goal: int) -> Iterator[tuple[AddOne | Double, int]]:
    """Each legal move, with the position that it leads to."""
    if number < goal:
        yield AddOne(), number + 1
        yield Double(), number * 2


def won(number: int, goal: int) -> bool:
    return number == goal
