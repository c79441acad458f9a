"""A *grid* shows a position as rows of *cells*. Each has its content, and may have *looks*."""

from typing import NamedTuple

from generator.model.steps import Step
from generator.model.values import Value, encoded

# The fields of a move that give a (row, column): one to tap, or two to drag between.
CELL_FIELDS = ("at", "source", "to")
# Those that grid.css draws, each with what a screen reader calls it, unless it is only decoration.
LOOKS = {
    "dark": "",
    "plain": "",
    "round": "",
    "wall": "wall",
    "target": "target",
    "black": "black",
    "white": "white",
    "good": "in place",
    "bad": "in conflict",
}


class Cell(NamedTuple):
    content: Value  # None is a gap, "" is empty, a bool is a light, and anything else a piece
    look: str = ""  # names, with spaces between

    @property
    def kind(self) -> str:
        if isinstance(self.content, bool):
            return "lit" if self.content else "unlit"
        return "gap" if self.content is None else "empty" if self.content == "" else "piece"

    @property
    def for_scripts(self) -> object:
        return [encoded(self.content), self.look] if self.look else encoded(self.content)


Grid = tuple[tuple[Cell, ...], ...]


def encoded_grid(grid: Grid) -> list[list[object]]:
    return [[cell.for_scripts for cell in row] for row in grid]


def cells_of(move: Step) -> dict[str, tuple[int, int]]:
    """Returns those of a move's fields that are a row and a column, by name."""
    cells = {}
    for name in CELL_FIELDS:
        match move.fields.get(name):
            case (int(row), int(column)):
                cells[name] = row, column
    return cells
