"""When work is overdue, by clocks that the tests move."""

from types import SimpleNamespace

import psutil
import pytest

from generator.system import limits
from generator.system.limits import Place, Stopwatch, Timekeeper, share_stopwatch, time_limit

SECONDS = 4
PLACE = Place("a.md", 7, "solving")


class Worker:
    """A process that has done other jobs, as both it and its parent see it."""

    def __init__(self, stopwatch):
        self.clock, self.processor = 1000.0, 60.0
        self.timekeeper = Timekeeper(stopwatch, pid=0)

    def cpu_times(self):
        return self.processor * 0.75, self.processor * 0.25, 0.0, 0.0

    def stopped_after(self, shares):
        """The second in which it is found overdue, given its share of a processor in each."""
        for second, share in enumerate(shares, 1):
            self.clock += 1
            self.processor += share
            if self.timekeeper.is_overdue():
                return second
        return None


@pytest.fixture
def worker(monkeypatch):
    worker = Worker(stopwatch := Stopwatch())
    clocks = SimpleNamespace(monotonic=lambda: worker.clock, process_time=lambda: worker.processor)
    monkeypatch.setattr(limits, "time", clocks)
    monkeypatch.setattr(psutil, "Process", lambda pid: worker)
    share_stopwatch(stopwatch)
    yield worker
    share_stopwatch(Stopwatch())


@pytest.mark.parametrize(("share", "second"), [(1, 4), (1 / 2, 8), (1 / 16, 64)])
def test_work_gets_its_seconds_of_processor_time_however_busy_the_machine(worker, share, second):
    with time_limit(SECONDS, PLACE):
        assert worker.stopped_after([share] * 100) == second


def test_work_that_only_waits_is_stopped_once_its_seconds_have_passed(worker):
    with time_limit(SECONDS, PLACE):
        # It may take a second look to see that the processor time stands still.
        assert worker.stopped_after([0] * 100) in (4, 5)


def test_starved_work_is_stopped_when_it_starts_to_wait(worker):
    with time_limit(SECONDS, PLACE):
        assert worker.stopped_after([1 / 16] * 10 + [0] * 100) == 11


def test_nothing_is_overdue_between_limits(worker):
    with time_limit(SECONDS, PLACE):
        pass
    assert worker.stopped_after([1] * 10 + [0] * 10) is None
