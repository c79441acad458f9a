"""Turns a file, however it was saved, into clean text."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from generator.model.problems import ContentError

MAX_BYTES = 1_000_000
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def read_text(path: Path | str) -> str:
    return clean_text(read_bytes(path), path)


def read_bytes(path: Path | str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            if os.fstat(file.fileno()).st_size > MAX_BYTES:
                message = f"the file is over the limit of {MAX_BYTES:,} bytes; split or shorten it"
                raise ContentError(path, 1, "too-large", message)
            return file.read()
    except OSError as error:
        message = f"can't read the file ({error.strerror}); check its name and permissions"
        raise ContentError(path, 1, "unreadable", message) from error


def clean_text(data: bytes, path: Path | str) -> str:
    text = _decode(data, path).lstrip("\ufeff").removesuffix("\x1a")
    if "\r" in text:
        text = re.sub(r"\r\r?\n?", _line_ends, text)
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        message = f"this is not text (it holds U+{ord(control[0]):04X}); save it as plain UTF-8"
        raise ContentError(path, line, "not-text", message)
    return unicodedata.normalize("NFC", text)


def _line_ends(match: re.Match[str]) -> str:
    return "\n\n" if match[0] == "\r\r" else "\n"


def _decode(data: bytes, path: Path | str) -> str:
    encoding = _wide_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if not encoding and not _mostly_utf8(data):
            return data.decode("cp1252", errors="replace")
        line = data.count(b"\n", 0, error.start) + 1
        message = "some characters here are damaged; retype them and save the file as UTF-8"
        raise ContentError(path, line, "encoding", message) from error


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Our files start with ASCII, which UTF-16 pads with a zero on one side.
    if len(data) >= 4 and data[0] and data[1] == data[3] == 0:
        return "utf-16-le"
    if len(data) >= 4 and data[1] and data[0] == data[2] == 0:
        return "utf-16-be"
    return None


def _mostly_utf8(data: bytes) -> bool:
    """Reading such a file as Windows-1252 would garble its good accents in silence."""
    text = data.decode("utf-8", errors="replace")
    damaged = text.count("\ufffd")
    return sum(not character.isascii() for character in text) - damaged >= damaged
