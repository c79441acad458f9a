"""The stored list of the files that builds have written. Only those are replaced or removed."""

import json
import os
from collections.abc import Iterable

NAME = ".cocco-manifest.json"
FORMAT = 1


def parse_manifest(data: bytes) -> set[str] | None:
    """Returns the listed names; None if the list is damaged, or names a file outside the site."""
    try:
        names = json.loads(data)["files"]
        if isinstance(names, list) and all(map(_stays_inside, names)):
            return set(names)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    return None


def format_manifest(names: Iterable[str]) -> bytes:
    return json.dumps({"format": FORMAT, "files": sorted(names)}, indent=0).encode() + b"\n"


def _stays_inside(name: str) -> bool:
    is_elsewhere = os.path.splitdrive(name)[0] or (os.sep != "/" and os.sep in name)
    return not is_elsewhere and {"", ".", ".."}.isdisjoint(name.split("/"))
