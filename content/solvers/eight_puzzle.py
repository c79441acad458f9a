"""Eight numbered *tiles* and a *gap* in a 3 × 3 tray. Slide them into order.

A position is the nine places as one text, row by row. A slide never changes whether the number of
*inversions*, or pairs out of order, is even; so half of all positions have no solution. For the
others, a search from each end meets in the middle, and sees about an eighth of the 181,440.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations

CASES = (
    *("123/_56/478", "236/148/75_", "813/4_2/765", "724/5_6/831"),
    *("123/456/87_", "867/254/3_1"),
)
GOAL, GAP = "12345678_", "_"
HALFWAY = 16  # moves; no position needs more than 31
NEIGHBOURS = [
    [other for other in range(9) if abs(place // 3 - other // 3) + abs(place % 3 - other % 3) == 1]
    for place in range(9)
]

Cell = tuple[int, int]


@dataclass(frozen=True)
class Slide:
    tile: int
    at: Cell  # tap the tile,
    to: Cell  # or drag it here


def start(tray: str) -> str:
    places = "".join(tray.replace("/", " ").split())
    if sorted(places) != sorted(GOAL):
        raise ValueError("a tray has each of 1 to 8 and _ once, as in 867/254/3_1")
    return places


def slid(places: str) -> list[str]:
    """The positions that are one move away."""
    tiles = (places[place] for place in NEIGHBOURS[places.index(GAP)])
    return [places.replace(tile, "*").replace(GAP, tile).replace("*", GAP) for tile in tiles]


def moves(places: str, tray: str) -> Iterator[tuple[Slide, str]]:
    gap = places.index(GAP)
    for after in slid(places):
        yield Slide(int(after[gap]), divmod(after.index(GAP), 3), divmod(gap, 3)), after


def won(places: str, tray: str) -> bool:
    return places == GOAL


def inversions(places: str) -> int:
    return sum(first > second for first, second in combinations(places.replace(GAP, ""), 2))


def levels(places: str) -> Iterator[set[str]]:
    """The positions that are no moves away, then one, then two…"""
    before, level = set[str](), {places}
    while level:
        yield level
        before, level = level, {after for each in level for after in slid(each)} - before


@cache
def near_the_goal() -> dict[str, int]:
    rings = zip(range(HALFWAY + 1), levels(GOAL), strict=False)
    return {places: steps for steps, level in rings for places in level}


@cache
def distance(places: str) -> int | None:
    if inversions(places) % 2:
        return None
    known = near_the_goal()
    return next(
        steps + min(map(known.__getitem__, met))
        for steps, level in enumerate(levels(places))
        if (met := level & known.keys())
    )


def answer(tray: str) -> int | None:
    return distance(start(tray))


def hint(places: str, tray: str) -> Slide | None:
    if (left := distance(places)) is None:
        return None
    return next(move for move, after in moves(places, tray) if distance(after) == left - 1)


def grid(places: str, tray: str) -> list[list[object]]:
    cells: list[object] = [
        "" if tile == GAP else (int(tile), "good" if tile == home else "")
        for tile, home in zip(places, GOAL, strict=True)
    ]
    return [cells[:3], cells[3:6], cells[6:]]


def blocks_from_home(tray: str) -> int:
    """The moves that the tiles would need if none were in another's way."""
    spots = ((divmod(start(tray).index(tile), 3), divmod(GOAL.index(tile), 3)) for tile in GOAL[:8])
    return sum(abs(a - b) for now, home in spots for a, b in zip(now, home, strict=True))


VALUES = {"unhindered": blocks_from_home, "inversions": lambda tray: inversions(start(tray))}
PLAY = {"grid": grid, "live": True, "hint": hint}
