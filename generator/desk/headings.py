"""The headings under which a desk's rows stand."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from generator.authoring.units import MESSAGES, Unit
from generator.desk.papers import Desk
from generator.desk.rows import Row
from generator.model.questions import place_of
from generator.model.sections import question_kind

# Where a section's name in the file is not what readers call it.
TITLES = {
    "description": "Story",
    "instructions": "Coding task",
    "hints": "Tests",
    MESSAGES: "Words of its buttons and tables",
}


class Group(NamedTuple):
    title: str
    rows: list[Row]


def headed(rows: Iterable[Row], desk: Desk) -> list[Group]:
    return [Group(title, [*own]) for title, own in groupby(rows, lambda r: _title(r.unit, desk))]


def _title(unit: Unit, desk: Desk) -> str:
    if place := desk.places.get(unit.key) if unit.section == MESSAGES else None:
        return place.title if place.is_used else f"{place.title} (no page has these yet)"
    if unit.key.is_comment:
        return "Comments in its code"
    if kind := question_kind(unit.section):
        letter, number = place_of(unit.section)
        has_parts = desk.puzzle and len(desk.puzzle.source.questions) > 1
        title = f"{kind} {number + 1}" if kind in ("choice", "feedback") else kind
        return f"Part {letter}: {title}" if has_parts else title.capitalize()
    is_a_puzzle = desk.puzzle and desk.puzzle.source.kind == "puzzle"
    if unit.section == "description" and not is_a_puzzle:
        return "Text"
    return TITLES.get(unit.section, unit.section.capitalize())
