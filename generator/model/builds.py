"""What a build is asked for."""

import datetime
import os
from dataclasses import dataclass
from pathlib import Path

from generator.model.problems import UsageError


@dataclass(frozen=True)
class BuildOptions:
    content: Path
    templates: Path
    output: Path | None  # None renders everything and writes nothing
    strict: bool = False
    drafts: bool = False  # and all else that is held back
    base_url: str = ""  # in place of the setting
    today: datetime.date | None = None  # in place of the machine's own day

    @property
    def day(self) -> datetime.date:
        return self.today or datetime.date.today()


def templates_folder(content: Path, chosen: Path | None) -> Path:
    if chosen and not chosen.is_dir():
        raise UsageError(f"there is no templates folder at '{chosen}'")
    return chosen or Path(os.path.normpath(content / os.pardir / "templates"))
