"""A *view* is all that a page needs of one position, as `play/types.js` describes it."""

from collections.abc import Hashable, Sequence

from generator.model.grids import Grid, encoded_grid
from generator.model.values import encoded
from generator.solve.conversion import as_position
from generator.solve.grids import check_cells_of
from generator.solve.rules import Move, Rules


def view_of(rules: Rules, position: Hashable, moves: Sequence[Move]) -> dict[str, object]:
    grid = checked_grid(rules, position, moves)
    view = {
        "position": encoded(as_position(position)),
        "moves": [move.step.for_scripts for move in moves],
        "isGoal": rules.is_won(position),
    }
    return view | {"grid": encoded_grid(grid)} if grid else view


def checked_grid(rules: Rules, position: Hashable, moves: Sequence[Move]) -> Grid | None:
    """Returns a position's grid, if the game has one, and checks that its moves fit on it."""
    if grid := rules.grid(position):
        for move in moves:
            check_cells_of(move.step, grid)
    return grid
