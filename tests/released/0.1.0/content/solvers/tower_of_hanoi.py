"""A tower of n *discs*, 1 the smallest, moves from *peg* A to peg C, never large on small.

In the shortest solution, disc d moves at every odd multiple of 2ᵈ⁻¹, always the same way round
the pegs. So each move follows from its number alone, and a tall tower needs no recursion.
"""

from collections.abc import Iterator
from dataclasses import dataclass

CASES = range(1, 7)
LIMITS = (1, 10_000)
FUNCTION = "hanoiMoves"


@dataclass(frozen=True)
class Move:
    move: int
    disc: int
    source: str
    target: str


def answer(n: int) -> int:
    return (1 << n) - 1


def trace(n: int) -> Iterator[Move]:
    for move in range(1, answer(n) + 1):
        disc = (move & -move).bit_length()
        pegs = "ACB" if (n - disc) % 2 == 0 else "ABC"  # the largest disc goes straight to C
        earlier = move >> disc  # how often this disc has moved already
        yield Move(move, disc, source=pegs[earlier % 3], target=pegs[(earlier + 1) % 3])
