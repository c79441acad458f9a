"""A tower of n *discs*, 1 the smallest, moves from *peg* A to peg C, never large on small.

In the shortest solution, disc d moves at every odd multiple of 2ᵈ⁻¹, always the same way round
the pegs. So each move follows from its number alone, and a tall tower needs no recursion.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

CASES = range(1, 7)
LIMITS = (1, 10_000)
FUNCTION = "hanoiMoves"
PLAY = True


@dataclass(frozen=True)
class Move:
    move: int
    disc: int
    source: str
    target: str


@dataclass(frozen=True)
class Lift:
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


def start(n: int) -> tuple[str, ...]:
    """A position is the peg of each disc, from the smallest."""
    return ("A",) * n


def moves(pegs: tuple[str, ...], n: int) -> Iterator[tuple[Lift, tuple[str, ...]]]:
    top = {peg: pegs.index(peg) + 1 if peg in pegs else n + 1 for peg in "ABC"}
    for source, target in permutations("ABC", 2):
        if (disc := top[source]) < top[target]:
            yield Lift(disc, source, target), (*pegs[: disc - 1], target, *pegs[disc:])


def won(pegs: tuple[str, ...], n: int) -> bool:
    return set(pegs) == {"C"}
