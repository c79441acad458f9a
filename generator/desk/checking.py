"""Checks every translation in the background, so that no page waits for all of them."""

import contextlib
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from generator.check.findings import (
    PAIRS_PER_WORKER,
    Translated,
    catalog_findings,
    comparing,
    comparison_stopped,
    translation_findings,
)
from generator.desk.last_build import LastBuild
from generator.desk.memory import Twin, translated_messages, translated_paragraphs
from generator.model.problems import Problem
from generator.model.site import Site
from generator.system.fingerprints import fingerprint
from generator.system.workers import Stopped, Workers, cores

Subject = tuple[str, str]  # a language, and a slug or CATALOG
CATALOG = ""
A_FEW = 50  # jobs


@dataclass(frozen=True)
class Checked:
    findings: list[Problem] = field(default_factory=list)
    twins: list[Twin] = field(default_factory=list)


class Checks(NamedTuple):
    """What is known so far."""

    done: Mapping[Subject, Checked]
    total: int
    is_running: bool


class _Job(NamedTuple):
    key: str  # of all that its result depends on
    path: str
    work: Translated | tuple[Site, str]


class Checker:
    def __init__(self, workers: Workers) -> None:
        self._workers, self._changed = workers, threading.Condition()
        self._stamp, self._is_running = "", False
        self._jobs: dict[Subject, _Job] = {}
        self._results: dict[str, Checked] = {}  # by a job's key

    def checks(self, latest: LastBuild, patience: float | None) -> Checks:
        """Starts on what this build has changed, and waits so many seconds, or to the end.

        A wait of some seconds is skipped if more than a few jobs are left.
        """
        with self._changed:
            if latest.site and latest.stamp != self._stamp:
                self._stamp, self._jobs = latest.stamp, dict(_jobs(latest.site, latest.targets))
                keys = {job.key for job in self._jobs.values()}
                self._results = {key: self._results[key] for key in keys & self._results.keys()}
                if not self._is_running:
                    self._is_running = True
                    threading.Thread(target=self._run, daemon=True).start()
            if patience is None or len(self._jobs) - len(self._results) <= A_FEW:
                self._changed.wait_for(lambda: not self._is_running, patience)
            jobs = self._jobs.items()
            done = {name: self._results[job.key] for name, job in jobs if job.key in self._results}
            return Checks(done, len(jobs), self._is_running)

    def _run(self) -> None:
        try:
            with contextlib.suppress(ChildProcessError):  # the preview is stopping
                while batch := self._next_batch():
                    results = self._workers.map(_check, [j.work for j in batch], PAIRS_PER_WORKER)
                    for job, result in zip(batch, results, strict=True):
                        self._keep(job, result)
        except BaseException:
            self._stop()
            raise

    def _next_batch(self) -> list[_Job]:
        """Returns a few jobs, so that a later build's soon get a turn. With none, it stops."""
        with self._changed:
            waiting = (job for job in self._jobs.values() if job.key not in self._results)
            if not (batch := list(islice(waiting, PAIRS_PER_WORKER * cores()))):
                self._stop()
            return batch

    def _keep(self, job: _Job, result: Checked | Stopped) -> None:
        if isinstance(result, Stopped):
            result = Checked([comparison_stopped(result, job.path)])
        with self._changed:
            self._results[job.key] = result

    def _stop(self) -> None:
        with self._changed:
            self._is_running = False
            self._changed.notify_all()


def _jobs(site: Site, targets: list[str]) -> Iterator[tuple[Subject, _Job]]:
    catalogs = [own.fingerprint for own in site.catalogs.get(site.settings.source_language, ())]
    for code in targets:
        own = site.catalogs[code][0]
        key = fingerprint(own.path, own.fingerprint, catalogs, site.catalogs["en"][0].fingerprint)
        yield (code, CATALOG), _Job(key, own.path, (replace(site, puzzles=()), code))
    for puzzle in site.puzzles:
        for code, translation in puzzle.translations.items():
            pair = Translated.of(puzzle, code, site)
            files = pair.source.fingerprint, translation.fingerprint
            key = fingerprint(*files, pair.recorded, pair.macros)
            yield (code, puzzle.slug), _Job(key, translation.path, pair)


def _check(work: Translated | tuple[Site, str]) -> Checked:
    if not isinstance(work, Translated):
        return Checked(catalog_findings(*work), list(translated_messages(*work)))
    with comparing(work.source, work.translation):
        twins = list(translated_paragraphs(work.source, work.translation, work.recorded))
    return Checked(worth_telling(translation_findings(work), work), twins)


def worth_telling(findings: list[Problem], pair: Translated) -> list[Problem]:
    """Leaves out, for a draft, that it is untranslated."""
    return [f for f in findings if not (pair.translation.draft and f.code == "untranslated")]
