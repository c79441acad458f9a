"""Remembers results from one build to the next.

A key is the fingerprint of what its result depends on, but for the links and files that were found
along the way: a result lists those, and its user checks them.

The file is a row of *records*: the first has all the results of one build, and each later one what
a build has added. A record starts with a checksum of its contents and of the running code: if any
differs, the cache starts empty.
"""

import contextlib
import io
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, cast

from generator.system.files import write_atomically
from generator.system.fingerprints import digest, fingerprint
from generator.system.installation import PACKAGE
from generator.system.paths import is_link

Result = TypeVar("Result")

FOLDER = ".cocco-cache"
MOST_GROWTH = 0.5  # of its first record
LIBRARIES = (
    *("babel", "jinja2", "markdown", "markupsafe", "math_core", "nh3", "pygments"),
    *("polib", "pymdownx", "resvg_py", "webencodings"),
    *("tree_sitter", "tree_sitter_javascript", "yaml"),
)


def cache_path(output: Path) -> Path:
    output = output.resolve()
    return output.parent / FOLDER / output.name


def remove_cache(output: Path) -> None:
    if not is_link((path := cache_path(output)).parent):
        path.unlink(missing_ok=True)


class Cache:
    def __init__(self, earlier: dict[str, Any] | None = None, room: int = 0) -> None:
        self._earlier = earlier or {}
        self._used: dict[str, Any] = {}
        self._added: dict[str, Any] = {}
        self._room = room  # the bytes that its file may grow by, before it is written anew

    def recall(self, key: str) -> Any:
        if key in self._earlier:
            self._used.setdefault(key, self._earlier[key])
        return self._used.get(key)

    def keep(self, key: str, value: object) -> None:
        self._used[key] = self._added[key] = value

    def get(self, key: str, make: Callable[[], Result]) -> Result:
        if (value := self.recall(key)) is None:
            self.keep(key, value := make())
        return cast(Result, value)

    def carried_over(self) -> "Cache":
        """Returns the cache for the next build in this process."""
        return Cache(self._used)

    @classmethod
    def load(cls, path: Path) -> "Cache":
        with contextlib.suppress(OSError, ValueError, pickle.UnpicklingError):
            (results, size), *additions = _records(path.read_bytes())
            room = int(size * MOST_GROWTH)
            for added, size in additions:
                results |= added
                room -= size
            return cls(results, room)
        return cls()

    def save(self, path: Path) -> None:
        """Writes what is new. A failure only costs the next build time."""
        if not self._added or is_link(path.parent):
            return
        may_grow = self._room > 0 and len(self._added) < len(self._used) and not is_link(path)
        with contextlib.suppress(OSError):
            if may_grow and len(addition := b"".join(_record(self._added))) <= self._room:
                with path.open("ab") as file:
                    file.write(addition)
            else:
                path.parent.mkdir(exist_ok=True)
                write_atomically(path.parent / ".gitignore", b"*\n")
                write_atomically(path, *_record(self._used))


def _record(results: dict[str, Any]) -> tuple[bytes, bytes]:
    """Returns a record's first line and its body."""
    body = pickle.dumps(results, pickle.HIGHEST_PROTOCOL)
    return b"%s %d\n" % (_checksum(body), len(body)), body


def _records(data: bytes) -> Iterator[tuple[dict[str, Any], int]]:
    """Yields each record's results, with its size. Raises `ValueError` if one is not sound."""
    file = io.BytesIO(data)
    for line in file:
        checksum, size = line.split()
        if checksum != _checksum(memoryview(data)[file.tell() :][: int(size)]):
            raise ValueError("the cache is damaged, or is another version's")
        yield _Unpickler(file).load(), int(size)


class _Unpickler(pickle.Unpickler):
    """An unpickler of Cocco's plain records only, so that a planted file can't run code."""

    MODULES = tuple(
        f"generator.model.{name}"
        for name in (
            *("answers", "documents", "grids", "messages", "pages", "passages"),
            *("problems", "questions", "solved", "steps", "values"),
        )
    )

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("fractions", "Fraction"):
            return super().find_class(module, name)
        if module in self.MODULES and "." not in name:
            found = super().find_class(module, name)
            if isinstance(found, type) and found.__module__ == module:
                return found
        raise pickle.UnpicklingError(f"{module}.{name}")


def _checksum(body: bytes | memoryview) -> bytes:
    return fingerprint(code_fingerprint(), digest(body)).encode()


@cache
def code_fingerprint() -> str:
    sources = [digest(path.read_bytes()) for path in sorted(PACKAGE.rglob("*.py"))]
    # Installing another version of a library rewrites its files.
    specs = [find_spec(name) for name in LIBRARIES]
    installed = [os.stat(spec.origin).st_ctime_ns for spec in specs if spec and spec.origin]
    return fingerprint(sys.version, sources, installed)
