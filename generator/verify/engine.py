"""V8 in a child process. V8 ignores its own limits on some allocations; a process can be killed."""

import contextlib
import json
from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from generator.system.limits import Place, time_limit
from generator.system.processes import confine
from generator.system.workers import Stopped, Workers

MAX_MEMORY = 2 * 1024**3
START_SECONDS = 60

Result = dict[str, Any]  # as templates/runner/hints.js describes it
CRASHED = {"status": "fail", "message": "it ran out of memory, or crashed the engine"}


class EngineError(Exception):
    pass


class Engine:
    """Runs one job at a time, each in a fresh context, and starts anew after a crash."""

    def __init__(self, script: str, seconds: float, workers: Workers) -> None:
        self.seconds, self._workers = seconds, workers
        self._work = partial(_run, script=script, seconds=seconds)

    def run(self, job: Mapping[str, object]) -> Result:
        result = self._workers.run(self._work, job)
        if not isinstance(result, Stopped):
            return result
        if not result.place or result.place.activity == "starting":
            raise EngineError("it did not answer")
        if result.overdue:
            return {"status": "timeout"}
        return CRASHED


@cache
def _v8() -> Any:
    confine(MAX_MEMORY)
    from py_mini_racer import MiniRacer

    return MiniRacer


def _run(job: Mapping[str, object], script: str, seconds: float) -> Result:
    with contextlib.ExitStack() as stack:
        try:
            with time_limit(START_SECONDS, Place("", 1, "starting")):
                context = stack.enter_context(_v8()())
                context.eval(script)
        except Exception as error:
            raise EngineError(str(error)[:300]) from None
        call = f"CoccoHints.run({json.dumps(job)}, () => {{}}).then(JSON.stringify)"
        try:
            with time_limit(seconds, Place("", 1, "running")):
                result: Result = json.loads(context.eval(call).get())
        except Exception:  # the code has broken the runner itself
            return CRASHED
        return result
