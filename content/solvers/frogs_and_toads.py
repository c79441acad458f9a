"""n *frogs* face n *toads* on a row of *pads*, numbered from 1, with one *gap* between them.

Each goes only forward: a *step* into the gap, or a *jump* into it over one of the other kind.
The two kinds take turns in *runs* of 1, 2, …, n moves, then n, then n, …, 2, 1.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count, cycle

CASES = range(1, 7)
LIMITS = (1, 1_000_000)
FUNCTION = "swapMoves"
PLAY = True
FORWARD = {"frog": 1, "toad": -1}


@dataclass(frozen=True)
class Move:
    move: int
    animal: str
    action: str
    source: int
    target: int


class ToadMove(Move):
    """Has a caption of its own, since languages give the two animals different genders."""


@dataclass(frozen=True)
class Hop:
    animal: str
    source: int
    target: int


def jumps(n: int) -> int:
    return n * n


def steps(n: int) -> int:
    return 2 * n


def answer(n: int) -> int:
    return jumps(n) + steps(n)


VALUES = {"jumps": jumps, "steps": steps}


def trace(n: int) -> Iterator[Move]:
    pads = ["", *["frog"] * n, "", *["toad"] * n]
    gap, numbers = n + 1, count(1)
    runs = chain(range(1, n + 1), [n], range(n, 0, -1))
    for animal, run in zip(cycle(FORWARD), runs):
        kind = Move if animal == "frog" else ToadMove
        for _ in range(run):
            is_step = pads[gap - FORWARD[animal]] == animal
            source = gap - FORWARD[animal] * (1 if is_step else 2)
            yield kind(next(numbers), animal, "step" if is_step else "jump", source, target=gap)
            pads[gap], pads[source], gap = animal, "", source


def start(n: int) -> tuple[str, ...]:
    return ("frog",) * n + ("gap",) + ("toad",) * n


def moves(pads: tuple[str, ...], n: int) -> Iterator[tuple[Hop, tuple[str, ...]]]:
    gap = pads.index("gap")
    for animal, forward in FORWARD.items():
        behind = [pad for pad in (gap - forward, gap - 2 * forward) if 0 <= pad < len(pads)]
        # Only the nearer of two may go, since nobody jumps over their own kind.
        for source in [pad for pad in behind if pads[pad] == animal][:1]:
            after = list(pads)
            after[source], after[gap] = "gap", animal
            yield Hop(animal, source + 1, gap + 1), tuple(after)


def won(pads: tuple[str, ...], n: int) -> bool:
    return pads == start(n)[::-1]
