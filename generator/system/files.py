"""Writes files in the user's content folder, where nothing may be lost."""

import os
import shutil
from pathlib import Path

from generator.read import settings
from generator.read.text import read_text


def create(path: Path, text: str) -> None:
    if os.path.lexists(path):
        raise FileExistsError(0, "the file is there already", str(path))
    replace(path, text)


def replace(path: Path, text: str) -> None:
    """The file is whole at every moment: the old text or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".cocco-{os.getpid()}.tmp")
    try:
        with scratch.open("x", encoding="utf-8") as file:
            file.write(text)
        if path.exists():
            shutil.copymode(path, scratch)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def record_source_language(root: Path, code: str) -> None:
    """Done before a language is added, since a new folder could change the one inferred."""
    path = root / settings.FILE_NAME
    text = read_text(path) if path.exists() else ""
    if "source_language" not in settings.parse_toml(text, path):
        replace(path, f'{text.rstrip()}\nsource_language = "{code}"\n'.lstrip())
