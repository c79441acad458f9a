"""Spreads a long list of jobs over the machine's cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # takes how many are done, and of how many

BATCHES_PER_WORKER = 32

_assignment: tuple[Callable[[Any], Any], Sequence[Any]]  # set in each worker


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_jobs(
    work: Callable[[Job], Result], jobs: Sequence[Job], least_each: int
) -> Iterator[Result]:
    """Like `map`. Each worker gets `work` once, so it can keep what it has set up.

    A worker that would have fewer than `least_each` jobs costs more to start than it saves.
    """
    count = min(cores(), len(jobs) // least_each)
    if count < 2:
        yield from map(work, jobs)
        return
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # Workers get all the jobs at the start, free of cost if forked, and then only their numbers.
    context = multiprocessing.get_context(start_method())
    pool = ProcessPoolExecutor(count, context, initializer=_start_worker, initargs=(work, jobs))
    batch = 1 + len(jobs) // (count * BATCHES_PER_WORKER)
    try:
        yield from pool.map(_run, range(len(jobs)), chunksize=batch)
    except BrokenExecutor as error:
        raise ChildProcessError(
            "a worker process was killed, perhaps for lack of memory"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def start_method() -> str:
    """Forking is quicker, but safe only on Linux and with no other thread running."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def follow_parent() -> None:
    """Leaves Ctrl-C to the parent process, and ends this one when the parent dies."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _start_worker(work: Callable[[Any], Any], jobs: Sequence[Any]) -> None:
    global _assignment
    _assignment = work, jobs
    follow_parent()


def _run(index: int) -> Any:
    work, jobs = _assignment
    return work(jobs[index])
