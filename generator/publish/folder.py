"""The output folder, file by file."""

import contextlib
import filecmp
import os
import posixpath
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from generator.model.problems import ContentError
from generator.system.files import LOCK, locked, move_over

# Files are written one at a time under this name, so a killed build leaves one stray at most.
SCRATCH = ".cocco-writing"


@dataclass(frozen=True)
class OutputFolder:
    root: Path

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Makes the folder, and keeps other builds out of it for the length of the block."""
        scratch = self.root / SCRATCH
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            with locked(self.root / LOCK):
                scratch.unlink(missing_ok=True)
                try:
                    yield
                finally:
                    scratch.unlink(missing_ok=True)
        except OSError as error:
            message = f"can't write the site ({error.strerror}); mend that and build again"
            raise ContentError(error.filename2 or self.root, 1, "unwritable", message) from error

    @property
    def is_at_rest(self) -> bool:
        """Whether no build is writing here, and none was killed while it wrote."""
        return not self.has(LOCK)

    def has(self, name: str) -> bool:
        return os.path.lexists(f"{self.root}/{name}")

    def read(self, name: str) -> bytes | None:
        try:
            with open(f"{self.root}/{name}", "rb", buffering=0) as file:
                return file.read()
        except OSError:
            return None

    def holds(self, name: str, contents: bytes | Path) -> bool:
        if isinstance(contents, bytes):
            return self.read(name) == contents
        filecmp.clear_cache()  # it trusts a file's size and time
        try:
            return filecmp.cmp(contents, self.root / name, shallow=False)
        except OSError:
            return False

    def write(self, name: str, contents: bytes | Path) -> None:
        scratch, target = f"{self.root}/{SCRATCH}", f"{self.root}/{name}"
        with open(scratch, "xb") as file:
            if isinstance(contents, bytes):
                file.write(contents)
            else:
                with contents.open("rb") as original:
                    shutil.copyfileobj(original, file)
        os.makedirs(os.path.dirname(target), exist_ok=True)
        move_over(scratch, target)

    def remove(self, name: str) -> None:
        folders = [self.root / folder for folder in folders_above(name)]
        if any(folder.is_symlink() for folder in folders):
            return
        if not (self.root / name).is_dir():
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                (self.root / name).unlink()
        for folder in folders:
            with contextlib.suppress(OSError):  # it still holds something
                folder.rmdir()

    def is_blocked(self, folder: str) -> bool:
        """Tells whether a file or a link stands where the site needs a folder."""
        path = f"{self.root}/{folder}"
        return os.path.lexists(path) and (os.path.islink(path) or not os.path.isdir(path))


def folders_above(name: str) -> Iterator[str]:
    """Yields the folders that hold a file, the nearest first."""
    while name := posixpath.dirname(name):
        yield name
