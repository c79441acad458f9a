"""A game's grids in one language: what their pieces show, and what a screen reader says of them."""

from generator.i18n.puzzle_words import PuzzleWords
from generator.model.grids import LOOKS, Cell, Grid
from generator.model.messages import MessageId

# The interface words for the cells that hold no piece, and for Cocco's own looks.
CELL_LABELS = {"gap": "off the board", "empty": "empty", "lit": "lit", "unlit": "unlit"} | {
    look: label for look, label in LOOKS.items() if label
}


def written_grid(grid: Grid, words: PuzzleWords) -> Grid:
    """Returns a grid with each piece as its text."""

    def written(cell: Cell) -> Cell:
        return Cell(words.cell(cell.content), cell.look) if cell.kind == "piece" else cell

    return tuple(tuple(map(written, row)) for row in grid)


def cell_messages(words: PuzzleWords) -> dict[str, str]:
    """Returns a name for each kind of cell and each look, unless the puzzle has its own."""
    names = {look: look for look in words.solved.vocabulary.looks if look not in LOOKS}
    names |= {name: words.words.text(MessageId("", label)) for name, label in CELL_LABELS.items()}
    return {f"cell.{name}": words.message(f"cell.{name}") or text for name, text in names.items()}


def described_grid(grid: Grid, words: PuzzleWords) -> str:
    """Returns a grid in words, row by row."""
    names = cell_messages(words)

    def described(cell: Cell) -> str:
        content = names.get(f"cell.{cell.kind}", "")
        if cell.kind == "piece":
            content = words.message(f"cell.{cell.content}") or words.cell(cell.content)
        looks = [name for look in cell.look.split() if (name := names.get(f"cell.{look}"))]
        return " ".join(looks if looks and cell.kind == "empty" else [content, *looks])

    return "; ".join(", ".join(map(described, row)) for row in grid)
