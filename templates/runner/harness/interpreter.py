"""What the reader's code finds around it: a console, no keyboard, no files, and its modules."""

import contextlib
import functools
import importlib.util
import io
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

HOME = "/home/pyodide"
IMPORT = re.compile(r"(?m)^\s*(?:from ([\w.]+) )?import ([\w., ]+)")


class AskedForInput(BaseException):
    """No `Exception`, or a loop that asks again after an error would never end."""


class Console(io.RawIOBase):
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._write(bytes(data).decode(errors="replace"))
        return len(data)


class NoKeyboard:
    def read(self, *_: object) -> NoReturn:
        raise AskedForInput

    readline = readlines = __iter__ = read


def clear_files() -> None:
    """They are not in the memory that is reset."""
    os.chdir("/")
    for path in Path("/").iterdir():
        if not path.is_dir():
            path.unlink()
        elif path.name not in ("dev", "lib", "proc"):
            shutil.rmtree(path)
    for folder in ("/tmp", HOME):
        os.makedirs(folder)
    os.chdir(HOME)


def preload(job: Any) -> bool:
    """Whether it loaded any module. Compiling one is slow, and not the reader's time."""
    before = len(sys.modules)
    for name in _imports(job):
        if name.partition(".")[0] in sys.stdlib_module_names - {"this", "antigravity"}:
            with contextlib.suppress(Exception):  # the code will meet it on its own line
                __import__(name)
    sys.path_importer_cache.pop(HOME, None)
    return len(sys.modules) > before


def _imports(job: Any) -> Iterator[str]:
    for source in (job["code"], job.get("test", ""), *job["hooks"].values()):
        for package, names in IMPORT.findall(source):
            yield from [package] if package else re.findall(r"(?:^|,) *([\w.]+)", names)


def cache_in_python() -> None:
    """The C form of `functools.cache` recurses on the browser's stack, which ends at 400 calls."""
    spec: Any = functools.__spec__
    plain = importlib.util.module_from_spec(spec)
    in_c, sys.modules["_functools"] = sys.modules["_functools"], ModuleType("_functools")
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = in_c
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper
    sys.setrecursionlimit(2 * sys.getrecursionlimit())  # now each cached call takes two frames
