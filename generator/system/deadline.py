"""Stops work that takes too long."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Overdue(BaseException):
    """Not an `Exception`, so that the code being stopped can't swallow it."""


def _raise_overdue(*_: object) -> None:
    raise Overdue


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Counts processor time, so that a busy machine fails no honest file."""
    if threading.current_thread() is not threading.main_thread():
        yield  # only the main thread gets signals
        return
    signal.signal(signal.SIGVTALRM, _raise_overdue)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
