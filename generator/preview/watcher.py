"""Waits for files to change. Polling sees moved-in files and new folders on any file system."""

import contextlib
import os
import time
from collections.abc import Iterable
from pathlib import Path

from generator.system.paths import is_ignored
from generator.theme import NOT_THEME

POLL_SECONDS = 0.04
QUIET_SECONDS = 0.1  # saves closer than this are one burst
LONGEST_BURST_SECONDS = 3
IDLE_PER_BUSY = 8  # a large site is polled less often, to keep the processor cool

Snapshot = dict[str, tuple[int, int, int]]


class Watcher:
    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = {os.path.realpath(folder) for folder in folders}
        self._seen = self._snapshot()

    def wait(self) -> None:
        """Returns once a change has settled. A save during the build that follows ends the next."""
        while True:
            started = time.thread_time()
            if (latest := self._snapshot()) != self._seen:
                break
            time.sleep(max(POLL_SECONDS, IDLE_PER_BUSY * (time.thread_time() - started)))
        give_up = time.monotonic() + LONGEST_BURST_SECONDS
        while latest != self._seen and time.monotonic() < give_up:
            self._seen = latest
            time.sleep(QUIET_SECONDS)
            latest = self._snapshot()
        self._seen = latest

    def _snapshot(self) -> Snapshot:
        snapshot: Snapshot = {}
        pending = list(self._folders)
        while pending:
            # A folder or a file may vanish as we look.
            with contextlib.suppress(OSError), os.scandir(pending.pop()) as entries:
                for entry in entries:
                    if is_ignored(entry.name) or entry.name in NOT_THEME:
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
                        snapshot[entry.path] = (0, 0, 0)
                    else:
                        stat = entry.stat(follow_symlinks=False)
                        snapshot[entry.path] = (stat.st_ctime_ns, stat.st_size, stat.st_ino)
        return snapshot
