"""What is to be printed."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass

from generator.model.site import Folders, Puzzle


@dataclass(frozen=True)
class Order:
    puzzles: tuple[Puzzle, ...]
    sets: Mapping[str, Folders]  # those that were named, by the slug of each one's first puzzle
    language: str
    today: datetime.date
    is_key: bool
    with_task: bool
    variants: int  # 0 for one pack with no number, which has each story as it is written
