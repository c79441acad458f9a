"""Adds to `site.toml`."""

from pathlib import Path

from generator.model.text_file import TextFile, read_file
from generator.read import settings
from generator.system.files import Transaction


def record_source_language(root: Path, code: str, changes: Transaction) -> None:
    """Done before a language is added, since a new folder could change the one inferred."""
    path = root / settings.FILE_NAME
    file = read_file(path) if path.exists() else TextFile("")
    if "source_language" not in settings.parse_toml(file.text, path):
        changes.write(path, file.extended(f'source_language = "{code}"\n').data)
