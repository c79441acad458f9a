"""The stored form of the source that a translation was made from: one JSON file for each.

A paragraph stands on a line of its own, so the files diff and merge like prose.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from generator.model.problems import ContentError
from generator.model.site import Wording

FOLDER = "accepted"
FORMAT = 2


@dataclass(frozen=True)
class Record:
    id: str  # the puzzle's, so that the record outlives a change of slug
    wording: Wording
    messages: Wording | None  # the forms of the puzzle's messages, by key; format 1 has none
    is_accepted: bool = True  # else it was made with the draft


def record_path(language_folder: Path, slug: str) -> Path:
    return language_folder / FOLDER / f"{slug}.json"


def format_record(record: Record) -> str:
    stored = {
        "format": FORMAT,
        "id": record.id,
        "accepted": record.is_accepted,
        "source": record.wording,
        "messages": record.messages,
    }
    return json.dumps(stored, ensure_ascii=False, indent=2) + "\n"


def parse_record(text: str, path: Path) -> Record:
    line = 1
    try:
        stored = json.loads(text)
        if stored["format"] > FORMAT:
            message = "a newer Cocco wrote this record; upgrade Cocco"
            raise ContentError(path, 1, "record-format", message)
        messages = stored.get("messages")
        return Record(
            str(stored["id"]),
            _wording(stored["source"]),
            None if messages is None else _wording(messages),
            bool(stored.get("accepted", True)),
        )
    except json.JSONDecodeError as error:
        line = error.lineno
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    mend = "restore it, or delete it and accept the translation again"
    raise ContentError(path, line, "record", f"this record is damaged; {mend}")


def _wording(stored: Wording) -> Wording:
    if not all(isinstance(part, str) for section in stored.values() for part in section):
        raise TypeError
    return {name: tuple(section) for name, section in stored.items()}
