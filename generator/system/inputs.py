"""The states of the files that work has read, so that its result can be kept until one changes."""

import contextlib
import importlib.util
import locale
import os
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from generator.system.fingerprints import digest_of_file, fingerprint
from generator.system.paths import is_read

STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
LARGE_BYTES = 1_000_000
NPM_PACKAGES = os.path.join("npm", "node_modules")  # thousands of files that no build reads
WRITING = os.O_WRONLY | os.O_RDWR
# After one of these, there is no telling what the result depends on.
UNTRACEABLE = ("subprocess.", "os.system", "os.exec", "os.fork", "socket.", "sqlite3.", "_winapi.")


def surroundings() -> tuple[object, ...]:
    """What decides which file a name means, how it is read, and how Python computes."""
    return os.getcwd(), locale.getpreferredencoding(), sys.flags, os.getenv("PYTHONHASHSEED")


def state_of_path(path: str) -> str:
    """A fingerprint of a file's bytes or of a folder's names; empty if there is neither."""
    try:
        if os.path.isfile(path):
            return digest_of_file(path)
        return fingerprint(sorted(os.listdir(path))) if os.path.isdir(path) else ""
    except (OSError, ValueError):
        return ""


def state_of_tree(folder: str) -> str | None:
    """Of all the files under it. None if it holds a symbolic link, or something unreadable."""
    try:
        return fingerprint(
            folder, sorted(_states_under(folder)) if os.path.exists(folder) else None
        )
    except OSError:
        return None


def _states_under(folder: str) -> Iterator[str]:
    """Times would miss two saves within one tick, and bytes alone a save that was undone."""
    waiting = [folder]
    while waiting:
        for entry in list(os.scandir(waiting.pop())):
            if not is_read(entry.name) or entry.path.endswith(NPM_PACKAGES):
                yield entry.path
            elif entry.is_symlink():
                raise OSError(f"{entry.path} may lead anywhere")
            elif entry.is_file():
                status = entry.stat()
                contents = digest_of_file(entry.path) if status.st_size <= LARGE_BYTES else ""
                times = f"{status.st_mtime_ns} {status.st_ctime_ns}"
                yield f"{entry.path} {status.st_size} {times} {contents}"
            elif entry.is_dir():
                waiting.append(entry.path)
                yield entry.path


def are_unchanged(states: Mapping[str, str]) -> bool:
    return all(state_of_path(path) == state for path, state in states.items())


class InputLog:
    """Listens for the rest of the process's life, since Python can't remove such a hook."""

    def __init__(self) -> None:
        self.states: dict[str, str] = {}  # by absolute path, as they were before being read
        self.is_complete = True
        self._is_noting = False
        sys.addaudithook(self._hear)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self._is_noting:
            return
        if event.startswith(UNTRACEABLE) or (event == "open" and arguments[2] & WRITING):
            self.is_complete = False
        elif event in ("open", "os.listdir", "os.scandir") and not isinstance(arguments[0], int):
            self._is_noting = True
            try:
                self._note(os.path.abspath(os.fsdecode(arguments[0] or os.curdir)))
            finally:
                self._is_noting = False

    def _note(self, path: str) -> None:
        if path.startswith(STANDARD_LIBRARY) and "site-packages" not in path:
            return
        with contextlib.suppress(ValueError):  # it is no compiled module
            path = importlib.util.source_from_cache(path)
        if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
            self.is_complete = False  # a device or a pipe gives other bytes each time
        if path not in self.states:
            self.states[path] = state_of_path(path)
