"""Reads the records of what a language's translations were made from."""

from collections.abc import Mapping
from pathlib import Path

from generator.i18n.records import FOLDER, Record, parse_record
from generator.model.documents import Document
from generator.model.problems import Report
from generator.model.text_file import read_file
from generator.system.paths import is_ignored, is_inside


def read_records(folder: Path, root: Path, report: Report) -> dict[str, Record]:
    """Reads a language's records, by slug and, with `id:` in front, by id."""
    found = {}
    for path in sorted((folder / FOLDER).glob("*.json")):
        if not is_ignored(path.name) and is_inside(path, root):
            with report.catching():
                record = parse_record(read_file(path).text, path)
                found[path.stem] = found[f"id:{record.id}"] = record
    found.pop("id:", None)
    return found


def record_of(document: Document, found: Mapping[str, Record]) -> Record | None:
    return found.get(document.slug) or found.get(f"id:{document.meta('id')}")
