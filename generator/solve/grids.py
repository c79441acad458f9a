"""Turns what a solver's "grid" function gives into a grid, and checks the moves made on it."""

import re
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any

from generator.model.grids import CELL_FIELDS, Cell, Grid, cells_of
from generator.model.steps import Step
from generator.solve.conversion import Unfit, as_value

MAX_SIDE = 40
MAX_TEXT = 20
LOOK = re.compile(r"[\w -]*")
GAP = Cell(None)
A_CELL = 'None, "", a bool, a number, a short text, or (content, "look")'


def as_grid(rows: Any) -> Grid:
    """Converts rows of cells. A text is a row of its characters, and short rows end in gaps."""
    if isinstance(rows, str):
        raise Unfit("gives one text; give a list of rows, as splitlines() does", "grid")
    grid = [[_as_cell(cell) for cell in _listed(row, "cells")] for row in _listed(rows, "rows")]
    if not (width := max(map(len, grid), default=0)):
        raise Unfit("gives no cell; return a list of rows, each a list of cells", "grid")
    return tuple((*row, *[GAP] * (width - len(row))) for row in grid)


def _listed(things: Any, what: str) -> list[Any]:
    if not isinstance(things, Iterable) or isinstance(things, Set | Mapping):
        given = "None" if things is None else f"a {type(things).__name__}"
        mend = "return a list of rows, each a list of cells"
        raise Unfit(f"gives {given} in place of a list of {what}; {mend}", "grid")
    if len(listed := list(islice(things, MAX_SIDE + 1))) > MAX_SIDE:
        raise Unfit(f"gives more than the limit of {MAX_SIDE} {what} in a line", "grid")
    return listed


def _as_cell(thing: Any) -> Cell:
    has_look = isinstance(thing, tuple | list) and len(thing) == 2
    given, look = thing if has_look else (thing, "")
    try:
        content, look = as_value(given, strict=True), as_value(look or "", strict=True)
    except Unfit:
        content = ()
    if isinstance(content, tuple) or not isinstance(look, str) or not LOOK.fullmatch(look):
        raise Unfit(f"gives the cell {thing!r:.60}; a cell is {A_CELL}", "grid")
    if isinstance(content, str) and len(content := content.strip()) > MAX_TEXT:
        raise Unfit(f"gives a cell with more than {MAX_TEXT} characters; shorten it", "grid")
    return Cell(content, " ".join(look.split()))


def is_made_on_cells(move: Step) -> bool:
    names = cells_of(move).keys()
    return "at" in names or names == {"source", "to"}


def check_cells_of(move: Step, grid: Grid) -> None:
    """Refuses a move that no tap could make. One whose fields are words is made by a button."""
    fields = move.fields
    names = CELL_FIELDS if {"source", "to"} <= fields.keys() or "at" in fields else ()
    for name in (name for name in names if isinstance(fields.get(name), int | tuple)):
        row, column = cells_of(move).get(name, (-1, -1))
        if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
            last = len(grid) - 1, len(grid[0]) - 1
            trouble = f"yields a {move.kind} whose '{name}' is {fields[name]!r:.60}"
            mend = f"give a (row, column) from (0, 0) to {last}, or rename the field"
            raise Unfit(f"{trouble}, which is no cell of the grid; {mend}", "moves")
