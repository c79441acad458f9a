"""Runs jobs in child processes, on all cores. A job that hangs or crashes costs only itself."""

import os
import sys
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, TypeVar

if TYPE_CHECKING:
    from generator.system.limits import Place
    from generator.system.processes import Child

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # takes how many are done, and of how many

BATCHES_PER_WORKER = 32
POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Stopped:
    """The stand-in for the result of a job that was killed at its time limit, or that died."""

    place: "Place | None"  # where its latest `time_limit` was
    overdue: bool
    allowed: float  # the seconds of that limit
    exit_code: int | None


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """A pool of children, which start when first needed and last until the `with` block ends.

    With `fresh`, each job has a new one, and so can leave nothing behind for the next.
    """

    def __init__(self, *, fresh: bool = False) -> None:
        self._fresh = fresh
        self._children: list[Child] = []
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closed = True
        for child in list(self._children):
            child.kill()

    def prepare(self, preparation: Callable[[], object]) -> None:
        """Starts a child now, which gets ready on another core while this process works on."""
        if cores() > 1:
            self._start(preparation)

    def run(self, work: Callable[[Job], Result], job: Job) -> Result | Stopped:
        (result,) = self.map(work, [job])
        return result

    def map(
        self, work: Callable[[Job], Result], jobs: Sequence[Job], least_each: int = 1
    ) -> Iterator[Result | Stopped]:
        """Yields the results in order. A worker is worth starting for `least_each` jobs."""
        count = max(1, len(self._children), min(cores(), len(jobs) // least_each))
        size = 1 if self._fresh else 1 + len(jobs) // (count * BATCHES_PER_WORKER)
        numbers = list(range(len(jobs)))
        waiting = deque(numbers[start : start + size] for start in numbers[::size])
        busy: dict[Child, list[int]] = {}
        done: dict[int, Result | Stopped] = {}
        try:
            for number in numbers:
                while number not in done:
                    for child in self._idle(min(len(waiting), count - len(busy)), busy):
                        busy[child] = waiting.popleft()
                        child.assign(work, [jobs[index] for index in busy[child]])
                    done.update(self._collect(busy, waiting))
                yield done.pop(number)
        finally:
            for child in busy:
                self._retire(child)

    def _start(self, preparation: Callable[[], object] | None = None) -> None:
        from generator.system.processes import Child  # slow to import, and not always needed

        self._children.append(Child(preparation))

    def _idle(self, count: int, busy: Collection["Child"]) -> list["Child"]:
        if self._closed:
            raise ChildProcessError("the work was called off")
        while len(self._children) < len(busy) + count:
            self._start()
        return [child for child in self._children if child not in busy][:count]

    def _collect(
        self, busy: dict["Child", list[int]], waiting: deque[list[int]]
    ) -> Iterator[tuple[int, Any]]:
        """Waits a moment for results. A stopped job's companions go back to `waiting`."""
        from multiprocessing.connection import wait

        ready = wait([child.pipe for child in busy], POLL_SECONDS)
        for child in list(busy):
            results = child.results() if child.pipe in ready else None
            if results is not None:
                yield from zip(busy.pop(child), results, strict=True)
                if self._fresh:
                    self._retire(child)
            elif (overdue := child.timekeeper.is_overdue()) or child.pipe in ready:
                batch = busy.pop(child)
                culprit, place = batch.pop(child.stopwatch.job), child.timekeeper.place
                child.kill_descendants()
                self._retire(child)
                stopped = Stopped(place, overdue, child.stopwatch.allowed, child.process.exitcode)
                yield culprit, stopped
                if batch:
                    waiting.appendleft(batch)

    def _retire(self, child: "Child") -> None:
        child.kill()
        child.pipe.close()
        self._children.remove(child)
