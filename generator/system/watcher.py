"""Waits for the files under some folders to change."""

import contextlib
import os
import sys
from collections.abc import Iterable
from pathlib import Path

import watchfiles

from generator.system.paths import is_read

QUIET_MILLISECONDS = 15  # saves closer than this are one burst
LONGEST_BURST_MILLISECONDS = 3_000
LOOK_MILLISECONDS = 100  # how often to see whether a folder has come, gone or been replaced
# Left to choose, watchfiles asks Windows whether it is WSL, by a query that is slow and may crash.
POLLING = "WATCHFILES_FORCE_POLLING" in os.environ if sys.platform == "win32" else None


class Watcher:
    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = {Path(os.path.realpath(folder)) for folder in folders}
        self._start()

    def wait(self) -> None:
        """Waits until a change has settled. A save between two calls ends the second at once."""
        while self._present() == self._watched:
            if self._next_changes():
                return
        self._start()

    def _start(self) -> None:
        self._watched = self._present()
        self._changes = watchfiles.watch(
            *self._watched,
            watch_filter=self._matters,
            step=QUIET_MILLISECONDS,
            debounce=LONGEST_BURST_MILLISECONDS,
            rust_timeout=LOOK_MILLISECONDS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
            force_polling=POLLING,
        )
        self._next_changes()  # the watch begins only when it is first asked

    def _next_changes(self) -> bool:
        try:
            return bool(next(self._changes))
        except (FileNotFoundError, StopIteration):  # a folder went just as the watch began
            self._watched = {}
            return True

    def _present(self) -> dict[Path, int]:
        present = {}
        for folder in self._folders:
            with contextlib.suppress(OSError):
                present[folder] = folder.stat().st_ino
        return present

    def _matters(self, _: watchfiles.Change, changed: str) -> bool:
        path = Path(changed)
        within = (path.relative_to(f).parts for f in self._folders if path.is_relative_to(f))
        return all(map(is_read, next(within, ())))
