"""Child processes and their time limits."""

import os
import re
import subprocess
import sys
import threading
import time

import psutil
import pytest

from generator.read import documents
from generator.render import queue
from generator.system import processes
from generator.system.limits import Place, time_limit
from generator.system.workers import Stopped, Workers


def act(job):
    with time_limit(0.2, Place("a.md", 7, str(job))):
        if job == "die":
            os._exit(3)
        if job == "wait":
            time.sleep(600)
        if job == "native":
            re.match(r"(a+)+$", "a" * 99 + "b")
        if job == "raise":
            raise KeyError(job)
    return job


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_job_that_dies_waits_or_spins_costs_only_itself(monkeypatch, method):
    monkeypatch.setattr(processes, "start_method", lambda: method)
    jobs = [*range(100), "die", "wait", 7, "native", *range(100)]
    with Workers() as workers:
        results = list(workers.map(act, jobs))
    stopped = [result for result in results if isinstance(result, Stopped)]
    assert [(s.place.activity, s.overdue) for s in stopped] == [
        ("die", False),
        ("wait", True),
        ("native", True),
    ]
    assert stopped[0].exit_code == 3
    assert [r for r in results if r not in stopped] == [job for job in jobs if isinstance(job, int)]


def test_a_limit_holds_in_a_thread_too():
    results = []
    with Workers() as workers:
        thread = threading.Thread(target=lambda: results.append(workers.run(act, "native")))
        thread.start()
        thread.join()
    assert results[0].overdue


def test_a_fault_of_ours_is_raised_and_leaves_no_child():
    before = set(psutil.Process().children())
    with pytest.raises(KeyError), Workers() as workers:
        list(workers.map(act, ["raise", "wait"]))
    left = set(psutil.Process().children()) - before
    assert [child for child in left if "resource_tracker" not in str(child.cmdline())] == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_no_worker_is_forked_while_the_watchers_thread_runs(tmp_path):
    script = """
import threading
from generator.system.processes import start_method
from generator.system.watcher import Watcher
before, watcher = start_method(), Watcher(["."])
print(before, threading.active_count(), start_method())
"""
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert said.split() == ["fork", "1", "spawn"]


@pytest.mark.workers
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_build_the_same_site(ours, monkeypatch, method):
    ours.edit("it/two-eggs.md", "$d$", "$\\nope$")
    alone = ours.build("--no-cache")
    monkeypatch.setattr(queue, "PAGES_PER_WORKER", 5)
    monkeypatch.setattr(documents, "FILES_PER_WORKER", 5)
    monkeypatch.setattr("generator.system.workers.cores", lambda: 2)
    monkeypatch.setattr(processes, "start_method", lambda: method)
    shared = ours.build("--no-cache")
    assert "0 files written" in shared.out
    assert shared.err == alone.err != ""


PREPARED = []


def prepare():
    PREPARED.append(os.getpid())


def is_prepared(_):
    return [os.getpid()] == PREPARED


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_the_child_that_was_prepared_gets_the_first_job(monkeypatch, method):
    monkeypatch.setattr(processes, "start_method", lambda: method)
    monkeypatch.setattr("generator.system.workers.cores", lambda: 2)
    with Workers() as workers:
        workers.prepare(prepare)
        assert workers.run(is_prepared, None) is True
    assert PREPARED == []
