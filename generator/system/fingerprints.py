"""Short names for contents: equal fingerprints stand for equal inputs."""

import hashlib
import json
import os

LENGTH = 32
_ENCODER = json.JSONEncoder(default=vars, check_circular=False)


def digest(data: bytes | memoryview) -> str:
    return hashlib.sha256(data).hexdigest()[:LENGTH]


def fingerprint(*parts: object) -> str:
    """Returns a digest of plain data: what JSON can hold, and dataclasses of it."""
    return digest(_ENCODER.encode(parts).encode())


def state_of_path(path: str) -> str:
    """Returns a digest of a file's bytes or of a folder's names; empty if there is neither."""
    try:
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()[:LENGTH]
        return fingerprint(sorted(os.listdir(path))) if os.path.isdir(path) else ""
    except (OSError, ValueError):
        return ""
