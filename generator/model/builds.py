"""What a build is asked for, and what it reports."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from generator.model.problems import Report, UsageError


@dataclass(frozen=True)
class BuildOptions:
    content: Path
    templates: Path
    output: Path | None  # None renders everything and writes nothing
    strict: bool = False
    drafts: bool = False
    base_url: str = ""  # in place of the setting


@dataclass
class Summary:
    report: Report = field(default_factory=Report)
    pages: int = 0
    written: int = 0
    seconds: float = 0


def templates_folder(content: Path, chosen: Path | None) -> Path:
    if chosen and not chosen.is_dir():
        raise UsageError(f"there is no templates folder at '{chosen}'")
    return chosen or Path(os.path.normpath(content / os.pardir / "templates"))
