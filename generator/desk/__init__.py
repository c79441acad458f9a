"""The translator's pages and actions, which the preview mounts.

The *overview* lists every translation. A *desk* is the page for one of them, or for the words that
all pages share. A page's *path* is empty for the overview, and LANG/SLUG for a desk.
"""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from generator.desk import pages
from generator.desk.actions import ACTIONS, Reply, Request, perform
from generator.desk.checking import Checker
from generator.desk.last_build import LastBuild
from generator.desk.papers import find_desk
from generator.desk.progress import progress_of, published_findings
from generator.desk.sheet import Sheet, sheet_of
from generator.desk.starting import known_languages, start_language
from generator.desk.view import View
from generator.model.problems import ContentError, UsageError
from generator.system.workers import Stopped, Workers

Job = TypeVar("Job")
Result = TypeVar("Result")

PATIENCE_SECONDS = 0.2  # enough to check what one save has changed


class Desks:
    """The translator's pages. Processes do their work, since threads have no time limits."""

    def __init__(self, clerks: Workers, checkers: Workers, token: str) -> None:
        self.token = token  # each page holds it, and a write needs it
        self._clerks, self._turn = clerks, threading.Lock()
        self._checker = Checker(checkers)

    def page(self, latest: LastBuild, path: str, view: View) -> str | None:
        """Returns the page's HTML, or None if there is no such page."""
        if not path:
            checks = self._checker.checks(latest, PATIENCE_SECONDS)
            frame = pages.Frame(self.token, path, view, latest.problems, checks)
            return pages.overview(frame, [progress_of(latest, c, checks) for c in latest.targets])
        if not (desk := find_desk(latest, path, view.beside)):
            return None
        self._checker.checks(latest, 0)  # so that it works while the sheet is made
        sheet = self._run(sheet_of, desk)
        if isinstance(sheet, Stopped):
            sheet = Sheet.stopped(sheet, desk)
        checks = self._checker.checks(latest, 0)
        frame = pages.Frame(self.token, path, view, latest.problems, checks)
        return pages.desk(frame, desk, sheet, progress_of(latest, desk.folder.code, checks))

    def act(self, latest: LastBuild, path: str, request: Request) -> Reply:
        """Does what a page asks for. Where that is only a part of a page, the reply has it."""
        if request.action == "start":
            return _start(latest, "".join(request.text))
        if request.action == "list-languages":
            return Reply(html=pages.languages(known_languages()))
        if request.action not in ACTIONS:
            return Reply()
        if not (desk := find_desk(latest, path)):
            return Reply("its source can't be read just now; see the list of translations", 422)
        reply = self._run(perform, (desk, request))
        if isinstance(reply, Stopped):
            return Reply("that took too long", 422)
        return replace(reply, html=pages.tried(reply.row, desk)) if reply.row else reply

    def open_findings(self, latest: LastBuild) -> int:
        """Counts the findings in what readers see, beyond the build's own warnings."""
        checks = self._checker.checks(latest, None)
        found = {f for code in latest.targets for f in published_findings(latest, code, checks)}
        return len(found - {*latest.problems})

    def _run(self, work: Callable[[Job], Result], job: Job) -> Result | Stopped:
        """Runs a job in a worker, one at a time, so that no two writes meet."""
        with self._turn:
            return self._clerks.run(work, job)


def _start(latest: LastBuild, name: str) -> Reply:
    try:
        return Reply(address=pages.address_of(start_language(latest, name), View()))
    except (UsageError, OSError) as error:
        return Reply(str(error), 422)
    except ContentError as error:
        return Reply(str(error.problem), 422)
