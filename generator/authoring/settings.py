"""Adds to `site.toml`."""

from pathlib import Path

from generator.read import settings
from generator.read.text import read_text
from generator.system.files import Transaction


def record_source_language(root: Path, code: str, changes: Transaction) -> None:
    """Done before a language is added, since a new folder could change the one inferred."""
    path = root / settings.FILE_NAME
    text = read_text(path) if path.exists() else ""
    if "source_language" not in settings.parse_toml(text, path):
        changes.write(path, f'{text.rstrip()}\nsource_language = "{code}"\n'.lstrip().encode())
