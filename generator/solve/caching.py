"""Keeps a solver's cases in the cache for as long as the files that it read are unchanged."""

import locale
import os
import sys
from pathlib import Path

from generator.model.solved import Solved, SolverRun
from generator.system.cache import Cache
from generator.system.fingerprints import fingerprint, state_of_path


def keep_cases(solver: Path, run: SolverRun, cache: Cache) -> None:
    cache.keep(_key(solver), None if run.files_read is None else run)


def recall_cases(solver: Path, cache: Cache) -> Solved | None:
    """Returns the cached cases, or None if the solver must run again."""
    solved, files_read = cache.recall(_key(solver)) or (None, {})
    is_current = all(state_of_path(path) == state for path, state in files_read.items())
    return solved if is_current else None


def _key(solver: Path) -> str:
    """Names a solver with what decides how it finds and reads files, and how Python computes."""
    python = locale.getpreferredencoding(), sys.flags, os.getenv("PYTHONHASHSEED")
    return fingerprint("solver", os.path.abspath(solver), os.getcwd(), python)
