"""V8 in a child process. V8 ignores its own limits on some allocations; a process can be killed."""

import contextlib
import json
import multiprocessing
import os
import resource
from collections.abc import Mapping
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from generator.system.workers import follow_parent

MAX_MEMORY = 2 * 1024**3
START_SECONDS = 60

Result = dict[str, Any]  # as templates/runner/hints.js describes it


class EngineError(Exception):
    pass


class Engine:
    """Runs one job at a time, each in a fresh context, and starts anew after a crash."""

    def __init__(self, script: str, seconds: float) -> None:
        self.script, self.seconds = script, seconds
        self._child: tuple[BaseProcess, Connection] | None = None

    def run(self, job: Mapping[str, object]) -> Result:
        pipe = self._started(job)
        try:
            if pipe.poll(self.seconds):
                result: Result = json.loads(pipe.recv())
                return result
            result = {"status": "timeout"}
        except (EOFError, OSError, ValueError, TypeError):
            result = {"status": "fail", "message": "it ran out of memory, or crashed the engine"}
        self.close()
        return result

    def _started(self, job: Mapping[str, object]) -> Connection:
        """The clock starts only when the child says that its context is ready."""
        if not self._child:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self.script), daemon=True)
            process.start()
            theirs.close()
            self._child = process, ours
        pipe = self._child[1]
        trouble = "it did not answer"
        with contextlib.suppress(EOFError, OSError):
            pipe.send(job)
            if pipe.poll(START_SECONDS) and not (trouble := pipe.recv()):
                return pipe
        raise EngineError(trouble)

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child[0].kill()
            child[0].join()


def _serve(pipe: Connection, script: str) -> None:
    follow_parent()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # V8's last words are pages long
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with contextlib.suppress(ValueError, OSError):  # not every system has this limit
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    from py_mini_racer import MiniRacer

    while True:
        job = pipe.recv()
        with MiniRacer() as context:
            try:
                context.eval(script)
            except Exception as error:
                pipe.send(str(error)[:300])
                return
            pipe.send("")
            call = f"CoccoHints.run({json.dumps(job)}, () => {{}}).then(JSON.stringify)"
            promise: Any = context.eval(call)
            pipe.send(promise.get())
