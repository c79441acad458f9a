"""Writes files so that nothing is lost: each whole, several all or none, one writer at a time."""

import contextlib
import errno
import os
import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType
from typing import Self

LOCK = ".cocco-lock"
SCRATCH_FILES = ".cocco-*.tmp"
BUSY_PAUSES = (0.01, 0.05, 0.2, 0.5, 1) if sys.platform == "win32" else ()


def move_over(source: Path | str, target: Path | str) -> None:
    """Moves a file over another. It tries again on Windows, which refuses while one is open."""
    for pause in BUSY_PAUSES:
        with contextlib.suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    return os.replace(source, target)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Holds a lock, after waiting its turn. The system frees it if the process is killed."""
    from filelock import FileLock  # slow to import, and not needed if there is nothing to write

    with contextlib.suppress(FileNotFoundError):
        if path.is_symlink() or path.stat().st_nlink > 1:
            path.unlink()  # locking it could empty the file that it stands for
    with FileLock(path):
        try:
            yield
        finally:
            # Whoever waits for this file sees that it has gone, and makes another. On Windows
            # it can't go while it is open, and filelock removes it.
            with contextlib.suppress(OSError):
                path.unlink()


def write_atomically(path: Path, *parts: bytes) -> None:
    """Writes a file so that it is whole at every moment: the old bytes or the new."""
    scratch = path.with_name(SCRATCH_FILES.replace("*", f"{os.getpid()}-{threading.get_ident()}"))
    try:
        with scratch.open("xb") as file:
            file.writelines(parts)
        if path.exists():
            shutil.copymode(path, scratch)
        move_over(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


class Transaction:
    """Changes to files, all of which are undone if the `with` block raises."""

    def __init__(self) -> None:
        self._undo = contextlib.ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        if kind:
            self._undo.close()

    def make_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            self.make_folder(folder.parent)
            folder.mkdir(exist_ok=True)
            self._undo.callback(_remove_if_empty, folder)

    def create(self, path: Path, data: bytes) -> None:
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, "the file is there already", str(path))
        self.make_folder(path.parent)
        write_atomically(path, data)
        self._undo.callback(path.unlink)

    def remove(self, path: Path) -> None:
        before, mode = path.read_bytes(), path.stat().st_mode
        path.unlink()
        self._undo.callback(path.chmod, mode)
        self._undo.callback(write_atomically, path, before)

    def write(self, path: Path, data: bytes) -> None:
        if path.exists():
            before = path.read_bytes()
            write_atomically(path, data)
            self._undo.callback(write_atomically, path, before)
        else:
            self.create(path, data)


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):  # another command has written there meanwhile
        folder.rmdir()
