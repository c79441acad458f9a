"""Time limits for work in a worker process, which its parent enforces by killing it.

Only a kill stops native code, a regular expression or a blocked call, on every system. The worker
keeps a `Stopwatch` in shared memory, so a limit costs no message.
"""

import ctypes
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

BLOCKED_SECONDS = 0.5  # so long with no processor time, and a worker is waiting, not working


class Place(NamedTuple):
    """What to blame if the work is stopped."""

    path: str
    line: int
    activity: str


class Stopwatch(ctypes.Structure):
    _fields_ = (
        ("job", ctypes.c_int),
        ("allowed", ctypes.c_double),  # seconds; 0 between limits
        ("started", ctypes.c_double),
        ("processor_at_start", ctypes.c_double),
        ("place", ctypes.c_char * 32_768),  # its path and activity, as JSON
        ("line", ctypes.c_int),
    )


_stopwatch = Stopwatch()  # outside a worker, no one watches it


def share_stopwatch(stopwatch: Stopwatch) -> None:
    global _stopwatch
    _stopwatch = stopwatch


@contextmanager
def time_limit(seconds: float, place: Place) -> Iterator[None]:
    now_at(place)
    _stopwatch.started, _stopwatch.processor_at_start = time.monotonic(), time.process_time()
    _stopwatch.allowed = seconds
    try:
        yield
    finally:
        _stopwatch.allowed = 0


def now_at(place: Place) -> None:
    _stopwatch.place, _stopwatch.line = _encoded(place.path, place.activity), place.line


@lru_cache(maxsize=8)  # the prose of one file comes here for each section
def _encoded(path: str, activity: str) -> bytes:
    return json.dumps([path, activity]).encode()


class Timekeeper:
    """The parent's side of a limit. It counts processor time, to allow for a busy machine."""

    def __init__(self, stopwatch: Stopwatch, pid: int) -> None:
        self._stopwatch, self._pid = stopwatch, pid
        self._processor, self._last_advance = 0.0, 0.0

    def is_overdue(self) -> bool:
        allowed, now = self._stopwatch.allowed, time.monotonic()
        if not allowed or now - self._stopwatch.started < allowed:
            return False
        import psutil  # slow to import, and rarely needed

        try:
            processor = sum(psutil.Process(self._pid).cpu_times()[:2])
        except psutil.Error:
            return False  # it has just died, which its pipe will tell
        if processor != self._processor:
            self._processor, self._last_advance = processor, now
        is_blocked = now - self._last_advance > BLOCKED_SECONDS
        return is_blocked or processor - self._stopwatch.processor_at_start >= allowed

    @property
    def place(self) -> Place | None:
        if not self._stopwatch.place:
            return None
        path, activity = json.loads(self._stopwatch.place)
        return Place(path, self._stopwatch.line, activity)
