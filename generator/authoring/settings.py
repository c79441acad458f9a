"""Adds to `site.toml`."""

import re
from pathlib import Path

from generator.model.site import SETTINGS_FILE
from generator.model.text_file import TextFile, read_file
from generator.read import settings
from generator.system.files import Transaction


def record_source_language(root: Path, code: str, changes: Transaction) -> None:
    """States the source language in the settings, since a new folder could change the guess."""
    path = root / SETTINGS_FILE
    file = read_file(path) if path.exists() else TextFile("")
    if "source_language" not in settings.parse_toml(file.text, path):
        line = f'source_language = "{code}"\n'
        has_table = re.search(r"(?m)^\s*\[", file.text)  # which would take in a line at the end
        changes.write(path, (file.replaced(0, 0, line) if has_table else file.extended(line)).data)
