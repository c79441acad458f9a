"""Makes a child process the home of one solver, and turns its mishaps into errors."""

import contextlib
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType

from generator.model.problems import ContentError, excerpt
from generator.model.text_file import conflict_error
from generator.system.limits import Place, time_limit
from generator.system.workers import Stopped

MAX_SECONDS = 20


@cache
def located(path: Path) -> Path:
    """Returns a file's absolute path as of the first call: a solver may change directory."""
    return Path(os.path.abspath(path))


@contextmanager
def hosting(path: Path) -> Iterator[None]:
    """Sends what the solver prints to standard error, and lets it import the files beside it."""
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.dont_write_bytecode = True
    folder = located(path).parent

    def finder_for(entry: str) -> FileFinder:
        if not Path(entry).is_relative_to(folder):
            raise ImportError
        return FileFinder(entry, (_SourceOnlyLoader, [".py"]))

    sys.path_hooks.insert(0, finder_for)
    sys.path.append(str(folder))  # last, since a puzzle may be called "fractions"
    try:
        yield
    finally:
        with contextlib.suppress(Exception):  # the solver may have closed or replaced it
            sys.stderr.flush()


class _SourceOnlyLoader(SourceFileLoader):
    """A loader that ignores bytecode, which looks current after a quick edit of the same size."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


@contextmanager
def solver_at_work(path: Path) -> Iterator[None]:
    """Limits the time, and turns whatever is raised into an error at the author's own line."""
    try:
        with time_limit(MAX_SECONDS, Place(str(path), 1, "loading")):
            yield
    except ContentError:
        raise
    except BaseException as error:
        culprit, line = _origin(error, path)
        if isinstance(error, SyntaxError) and (error.text or "").startswith("<<<<<<<"):
            raise conflict_error(culprit, line) from None
        who = "the solver" if culprit == path else f"the solver {path.name}"
        message = f"{who} raised {type(error).__name__}: {excerpt(str(error), 300)}"
        raise ContentError(culprit, line, "solver", f"{message}; mend it at this line") from None


def _origin(error: BaseException, path: Path) -> tuple[Path, int]:
    """Returns the innermost place of an error in the solver or in a helper."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    folder = located(path).parent
    for name, line in reversed(places):
        if Path(name).is_relative_to(folder):
            return path.parent / Path(name).relative_to(folder), line or 1
    return path, 1


def error_of(stopped: Stopped, path: Path) -> ContentError:
    _, line, activity = stopped.place or Place("", 1, "loading")
    if stopped.overdue:
        trouble = f"was stopped after {MAX_SECONDS} s"
        mend = "make it faster, and see that it waits for nothing"
    else:
        trouble = f"ended its process (exit status {stopped.exit_code})"
        mend = "see that it neither exits nor runs out of memory"
    return ContentError(path, line, "solver", f"the solver {trouble}, in {activity}; {mend}")
