"""Short names for contents: equal fingerprints stand for equal inputs."""

import hashlib
import json


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def fingerprint(*parts: object) -> str:
    """Of plain data: what JSON can hold, and dataclasses of it."""
    return digest(json.dumps(parts, default=vars).encode())
