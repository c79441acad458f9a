"""The site as its readers get it on any day, built when someone asks for that day."""

import datetime
import threading
from dataclasses import replace

from generator.model.builds import BuildOptions
from generator.preview.session import Latest, attempted_build
from generator.render.queue import RenderQueue
from generator.system.workers import Workers

MOST_DAYS_KEPT = 4


class Days:
    def __init__(self, options: BuildOptions, workers: Workers) -> None:
        self._options, self._workers = options, workers
        self._built: dict[tuple[str, datetime.date], Latest] = {}  # by the preview's stamp too
        self._lock = threading.Lock()  # a page asks for its files all at once

    def as_of(self, day: datetime.date, latest: Latest) -> Latest:
        """Returns what `cocco build` would publish on that day."""
        with self._lock:
            if (key := (latest.stamp, day)) not in self._built:
                self._built = dict(list(self._built.items())[1 - MOST_DAYS_KEPT :])
                self._built[key] = self._build(day, latest)
            return self._built[key]

    def _build(self, day: datetime.date, latest: Latest) -> Latest:
        options = replace(self._options, drafts=False, today=day)
        result = attempted_build(options, RenderQueue(latest.cache.carried_over(), self._workers))
        problems = tuple(result.report.problems)
        return replace(latest, files=result.files, problems=problems, early_stamps={}, day=f"{day}")
