"""V8 in a child process. V8 ignores its own limits on some allocations; a process can be killed.

Python runs there too, as WebAssembly, so no solution has the user's files or network.
"""

import contextlib
import json
from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any, Self

from generator.model.documents import PYTHON
from generator.system.limits import Place, time_limit
from generator.system.processes import confine
from generator.system.workers import Stopped, Workers
from generator.theme import Theme
from generator.theme.bundles import bundled_text
from generator.theme.runner import runner_script

MAX_MEMORY = 2 * 1024**3
START_SECONDS = 60

Job = Mapping[str, object]  # these two are as templates/runner/hints.js describes them
Result = dict[str, Any]
CRASHED = {"status": "fail", "cause": "crash", "spent": True}


class EngineError(Exception):
    pass


def engine_script(theme: Theme) -> str:
    bundle = json.dumps(bundled_text("globals.js"))
    return f"const GLOBALS_SOURCE = {bundle};\n{theme.text('runner/v8.js')}\n{runner_script(theme)}"


class Engine:
    """A runner of one job at a time, each from a clean state. It starts anew after a crash."""

    def __init__(self, script: str, seconds: float) -> None:
        self.seconds = seconds
        # Python has a process apart, so that a JavaScript timeout does not cost its long start.
        self._for_javascript, self._for_python = Workers(), Workers()
        self._work = partial(_run, script=script, seconds=seconds)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._for_javascript.close()
        self._for_python.close()

    def run(self, job: Job) -> Result:
        workers = self._for_python if job["language"] == PYTHON else self._for_javascript
        result = workers.run(self._work, job)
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


@cache
def _python(script: str) -> Any:
    """Returns a context with Python. It is slow to start, so it lasts until a job spends it."""
    context = _v8()()
    context.eval(script)
    exported = bundled_text("python.js").partition("=")[2]
    runtime = exported.rstrip(";\n")
    context.eval(f"CoccoPython.start({runtime}, HARNESS_MODULES)").get()
    return context


@cache
def _planner(script: str) -> Any:
    """Returns the context that parses for every job, since parsing is slow in a new one."""
    context = _v8()()
    context.eval(script)
    return context


def _run(job: Job, script: str, seconds: float) -> Result:
    if job["language"] == PYTHON:
        with _starting():
            context = _python(script)
            context.eval(f"CoccoPython.prepare({json.dumps(job)})")
        result = _result(context, "CoccoPython", job, seconds)
        if result.get("spent"):
            _python.cache_clear()
            context.close()
        return result
    with contextlib.ExitStack() as stack:
        with _starting():
            context = stack.enter_context(_v8()())
            context.eval(script)
            plan = _planner(script).eval(f"JSON.stringify(CoccoHints.plan({json.dumps(job)}))")
        return _result(context, "CoccoHints", {**job, "plan": json.loads(plan)}, seconds)


@contextlib.contextmanager
def _starting() -> Iterator[None]:
    try:
        with time_limit(START_SECONDS, Place("", 1, "starting")):
            yield
    except Exception as error:
        raise EngineError(str(error)[:300]) from None


def _result(context: Any, runner: str, job: Job, seconds: float) -> Result:
    call = f"{runner}.run({json.dumps(job)}, () => {{}}).then(JSON.stringify)"
    try:
        with time_limit(seconds, Place("", 1, "running")):
            result: Result = json.loads(context.eval(call).get())
    except Exception:  # the code has broken the runner itself
        return CRASHED
    return result
