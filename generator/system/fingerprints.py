"""Short names for contents: equal fingerprints stand for equal inputs."""

import hashlib
import json

LENGTH = 32
CHUNK_BYTES = 65_536
_ENCODER = json.JSONEncoder(default=vars, check_circular=False)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:LENGTH]


def digest_of_file(path: str) -> str:
    so_far = hashlib.sha256()
    with open(path, "rb", buffering=0) as file:
        while chunk := file.read(CHUNK_BYTES):  # `hashlib.file_digest` is slow on small files
            so_far.update(chunk)
    return so_far.hexdigest()[:LENGTH]


def fingerprint(*parts: object) -> str:
    """Of plain data: what JSON can hold, and dataclasses of it."""
    return digest(_ENCODER.encode(parts).encode())
