"""Writes files so that nothing is lost: each one whole, and several all or none."""

import contextlib
import errno
import os
import shutil
import threading
from pathlib import Path
from types import TracebackType
from typing import Self


def write_atomically(path: Path, data: bytes) -> None:
    """The file is whole at every moment: the old bytes or the new."""
    scratch = path.with_name(f".cocco-{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with scratch.open("xb") as file:
            file.write(data)
        if path.exists():
            shutil.copymode(path, scratch)
        os.replace(scratch, path)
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
            folder.mkdir()
            self._undo.callback(folder.rmdir)

    def create(self, path: Path, data: bytes) -> None:
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, "the file is there already", str(path))
        self.make_folder(path.parent)
        write_atomically(path, data)
        self._undo.callback(path.unlink)

    def write(self, path: Path, data: bytes) -> None:
        if path.exists():
            before = path.read_bytes()
            write_atomically(path, data)
            self._undo.callback(write_atomically, path, before)
        else:
            self.create(path, data)
