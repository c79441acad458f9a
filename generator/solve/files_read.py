"""Notes which files a solver reads, so that its cases can be cached until one of them changes."""

import contextlib
import importlib.util
import os
import sys
from typing import Any

from generator.system.fingerprints import state_of_path

STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
WRITING = os.O_WRONLY | os.O_RDWR
# After one of these, there is no telling what the result depends on.
UNTRACEABLE = ("subprocess.", "os.system", "os.exec", "os.fork", "socket.", "sqlite3.", "_winapi.")


class FilesRead:
    """A record of each file that this process opens from now on. Its hook can't be removed."""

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
