"""White knights and black knights change sides. Cocco draws the board, and finds the best way."""

from collections.abc import Iterator
from dataclasses import dataclass

Cell = tuple[int, int]  # a row and a column, counted from 0
Position = tuple[frozenset[Cell], frozenset[Cell]]  # where the white knights are, and the black

BOARD = [[(row, column) for column in range(3)] for row in range(3)]
TOP, BOTTOM = frozenset({(0, 0), (0, 2)}), frozenset({(2, 0), (2, 2)})


@dataclass(frozen=True)
class Jump:
    source: Cell  # a move with these two is dragged; one with a field `at` is tapped
    to: Cell


def start() -> Position:
    return BOTTOM, TOP


def moves(position: Position) -> Iterator[tuple[Jump, Position]]:
    """Yields each legal move, with the position that it leads to."""
    white, black = position
    free = [cell for row in BOARD for cell in row if cell not in white | black]
    for source in white | black:
        for to in free:
            if abs(source[0] - to[0]) * abs(source[1] - to[1]) == 2:
                both = {source, to}
                after = (white ^ both, black) if source in white else (white, black ^ both)
                yield Jump(source, to), after


def won(position: Position) -> bool:
    return position == (TOP, BOTTOM)


def grid(position: Position) -> list[list[object]]:
    """Gives the rows of cells. A cell is its content, or its content and its look."""
    white, black = position
    knights = dict.fromkeys(white, ("♘", "white")) | dict.fromkeys(black, ("♘", "black"))
    return [[knights.get(cell, "") for cell in row] for row in BOARD]


PLAY = {"grid": grid}
