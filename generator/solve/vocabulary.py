"""Gathers the names and the words that a solver's pages show."""

import dataclasses
from collections.abc import Iterable, Sequence

from generator.model.grids import Cell
from generator.model.solved import UNKNOWN, Case, Vocabulary
from generator.model.values import Structure, Value, leaves
from generator.solve.grids import is_made_on_cells
from generator.solve.interface import Interface
from generator.solve.rules import Move


def vocabulary_of(
    interface: Interface, cases: Sequence[Case], moves: Sequence[Move], cells: set[Cell]
) -> Vocabulary:
    """Returns the vocabulary of the cases, and of the moves and cells that their games met."""
    has_grid = "grid" in interface.play.functions
    traced = [step for case in cases for step in case.trace]
    made = [move.step for move in moves]
    replies = [outcome.reply for move in moves for outcome in move.outcomes if outcome.reply]
    steps = [*traced, *{step.identity: step for step in (*made, *replies)}.values()]
    positions = [position for case in cases for position in case.positions]
    shown: list[Value] = [*interface.choices, *(() if has_grid else positions)]
    shown += (value for case in cases for value in case.arguments.values())
    shown += (value for case in cases for value in case.values.values() if value is not UNKNOWN)
    shown += (value for step in steps for value in step.fields.values())
    shown += sorted(cell.content for cell in cells if cell.content and type(cell.content) is str)
    classes = {
        thing.__name__: tuple(field.name for field in dataclasses.fields(thing))
        for thing in vars(interface.module).values()
        if isinstance(thing, type) and dataclasses.is_dataclass(thing)
    }
    unseen = classes if interface.play.is_live else {}  # a reader may get further than the build
    return Vocabulary(
        columns=()
        if interface.is_searched
        else _distinct(name for step in traced for name in step.fields),
        steps=unseen | {step.kind: tuple(step.fields) for step in steps},
        classes=tuple(classes),
        moves=_distinct(step.kind for step in made),
        cell_moves=_distinct(step.kind for step in made if has_grid and is_made_on_cells(step)),
        replies=_distinct(step.kind for step in replies),
        position_fields=_distinct(
            name for p in positions if isinstance(p, Structure) for name in p.fields
        ),
        words=_distinct(word for word in leaves(tuple(shown)) if isinstance(word, str)),
        looks=tuple(sorted({look for cell in cells for look in cell.look.split()})),
    )


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
