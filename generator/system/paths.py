"""Two questions that every step asks of a file."""

import os
import re
from pathlib import Path

# Hidden files, editors' locks and backups, and the copies that merge tools leave.
IGNORED = re.compile(r"\.|#.*#$|~\$|__pycache__$|.*(?:~|\.(?:bak|orig|swp|tmp)(?:\.md)?)$", re.I)


def is_ignored(name: str) -> bool:
    return IGNORED.match(name) is not None


def is_inside(path: Path | str, folder: Path | str) -> bool:
    """True also for the folder itself. Symbolic links count for where they lead."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
