"""The translator's pages and actions, which the preview mounts.

The *overview* lists every translation. A *desk* is the page for one of them, or for the words of
the interface. A page's *path* is empty for the overview, and LANG/SLUG for a desk.
"""

from dataclasses import dataclass, replace

from generator.desk import pages
from generator.desk.actions import ACTIONS, Reply, Request, perform, start_language
from generator.desk.last_build import LastBuild
from generator.desk.overview import Reviewer
from generator.desk.papers import find_desk
from generator.model.problems import ContentError, UsageError
from generator.system.workers import Stopped


@dataclass(frozen=True)
class Desks:
    reviewer: Reviewer
    token: str  # each page holds it, and a write needs it

    def page(self, latest: LastBuild, path: str) -> str | None:
        """Returns the page's HTML, or None if there is no such page."""
        return pages.review(self.reviewer, latest, path, self.token)

    def act(self, latest: LastBuild, path: str, request: Request) -> Reply:
        """Does what a page asks for. A text that is only tried comes back as the reply's HTML."""
        if request.action == "start":
            return _start(latest, "".join(request.text))
        if request.action not in ACTIONS:
            return Reply()
        if not (desk := find_desk(latest, path)):
            return Reply("its source can't be read just now; see the list of translations", 422)
        reply = self.reviewer.run(perform, (desk, request))
        if isinstance(reply, Stopped):
            return Reply("that took too long", 422)
        return replace(reply, html=pages.tried(reply.row, desk)) if reply.row else reply


def _start(latest: LastBuild, name: str) -> Reply:
    try:
        return Reply(f"Started '{start_language(latest, name)}'.")
    except (UsageError, OSError) as error:
        return Reply(str(error), 422)
    except ContentError as error:
        return Reply(str(error.problem), 422)
