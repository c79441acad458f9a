"""One child process that runs jobs, and what differs by platform in starting and ending it."""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from typing import Any

from generator.system.limits import Stopwatch, Timekeeper, share_stopwatch

Work = Callable[[Any], Any]


def start_method() -> str:
    """Returns "fork", which is quicker, where it is safe: on Linux, with no other thread.

    It asks the system, which alone knows of threads that native code starts, as the watcher's does.
    """
    with contextlib.suppress(OSError):
        if sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1:
            return "fork"
    return "spawn"


class Child:
    def __init__(self, preparation: Callable[[], object] | None = None) -> None:
        """Starts the process, which calls `preparation` before its first job."""
        context: Any = multiprocessing.get_context(start_method())
        self.stopwatch: Stopwatch = context.RawValue(Stopwatch)
        self.pipe, far_end = context.Pipe()
        arguments = far_end, self.stopwatch, gc.get_threshold(), preparation
        self.process = context.Process(target=_serve, args=arguments)
        self.process.start()
        far_end.close()
        self.timekeeper = Timekeeper(self.stopwatch, self.process.pid)
        self._work: Work | None = None

    def assign(self, work: Work, jobs: Sequence[Any]) -> None:
        """Sends the child its jobs. `work` goes only once, so it can keep what it has set up."""
        self.stopwatch.job, self.stopwatch.place = 0, b""
        with contextlib.suppress(OSError):  # it has died, which `results` will tell
            self.pipe.send((None if work is self._work else work, jobs))
        self._work = work

    def results(self) -> list[Any] | None:
        """Returns the results, or None if the child has died. It raises what the work raised."""
        try:
            results: list[Any] | Exception = self.pipe.recv()
        except (EOFError, OSError):
            return None
        if isinstance(results, Exception):
            raise results
        return results

    def kill(self) -> None:
        self.process.kill()
        self.process.join()

    def kill_descendants(self) -> None:
        import psutil  # slow to import, and rarely needed

        with contextlib.suppress(psutil.Error):
            for descendant in psutil.Process(self.process.pid).children(recursive=True):
                descendant.kill()


def _serve(
    pipe: Connection,
    stopwatch: Stopwatch,
    gc_threshold: tuple[int, int, int],
    preparation: Callable[[], object] | None,
) -> None:
    gc.freeze()  # else the collector would touch, and so copy, all that a fork shares
    _follow_parent()
    share_stopwatch(stopwatch)
    gc.set_threshold(*gc_threshold)
    if preparation:
        preparation()
    work: Any = None
    with contextlib.suppress(EOFError, OSError):  # the parent has gone
        while True:
            new_work, jobs = pipe.recv()
            work = new_work or work
            pipe.send(_results(work, jobs, stopwatch))


def _results(work: Work, jobs: Sequence[Any], stopwatch: Stopwatch) -> list[Any] | Exception:
    results = []
    try:
        for index, job in enumerate(jobs):
            stopwatch.job, stopwatch.place = index, b""
            results.append(work(job))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return error
    return results


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent process, and ends this one when the parent dies."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def confine(most_bytes: int) -> None:
    """Limits the memory of a child that may crash, and stops its core dump and last words."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError, OSError):  # macOS has no such limit
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
