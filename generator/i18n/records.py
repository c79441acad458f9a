"""The stored form of what `cocco accept` records: one JSON file for each translation.

A paragraph stands on a line of its own, so the files diff and merge like prose.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from generator.model.problems import ContentError
from generator.model.site import Wording

FOLDER = "accepted"
FORMAT = 1


@dataclass(frozen=True)
class Record:
    id: str  # the puzzle's, so that the record outlives a change of slug
    wording: Wording


def record_path(language_folder: Path, slug: str) -> Path:
    return language_folder / FOLDER / f"{slug}.json"


def format_record(record: Record) -> str:
    stored = {"format": FORMAT, "id": record.id, "source": record.wording}
    return json.dumps(stored, ensure_ascii=False, indent=2) + "\n"


def parse_record(text: str, path: Path) -> Record:
    line = 1
    try:
        stored = json.loads(text)
        if stored["format"] > FORMAT:
            message = "a newer Cocco wrote this record; upgrade Cocco"
            raise ContentError(path, 1, "record-format", message)
        wording = {name: tuple(section) for name, section in stored["source"].items()}
        if all(isinstance(part, str) for section in wording.values() for part in section):
            return Record(str(stored["id"]), wording)
    except json.JSONDecodeError as error:
        line = error.lineno
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    mend = "restore it, or delete it and accept the translation again"
    raise ContentError(path, line, "record", f"this record is damaged; {mend}")
