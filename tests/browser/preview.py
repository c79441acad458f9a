"""A running `cocco serve`."""

import http.client
import re
import shutil
import signal
import subprocess
import uuid
from contextlib import closing

from tests.support import COCCO, Project


class Preview:
    def __init__(self, project, port=0):
        self.project = project
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        self.process = subprocess.Popen(
            [*COCCO, "serve", "--port", str(port)], cwd=project.root, **pipes
        )
        found = (re.search(r"http://127.0.0.1:(\d+)", line) for line in self.process.stdout)
        self.address, self.port = next(filter(None, found)).group(0, 1)

    def status(self, path, body=None, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", int(self.port))) as connection:
            connection.request("POST" if body else "GET", path, body, headers=headers)
            return connection.getresponse().status

    def catch_up(self):
        """Returns once it has built what is on disk. A stray file tells that build from others."""
        stray = self.project.write(f"{uuid.uuid4().hex}.md", "")
        while stray.name not in self._next_build():
            pass
        stray.unlink()
        while stray.name in self._next_build():
            pass

    def _next_build(self):
        said = ""
        while not re.search(r"(?m)^Buil(?:t|d failed)", said):
            said += next(self.process.stdout)
        return said

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=30)[0]


class Previews:
    """A preview takes seconds to start, so one serves test after test, from one folder."""

    def __init__(self, root):
        self._root, self._running = root, None

    def emptied_project(self):
        """All goes but the folder that the running preview watches, and its token."""
        patterns = ("content/*", "[!.]*", ".cocco-cache/site*")
        for path in [path for pattern in patterns for path in self._root.glob(pattern)]:
            if path != self._root / "content":
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        return Project(self._root)

    def serve(self, project, anew=False, port=0):
        last = self._running
        if last and last.project.root == project.root and last.process.poll() is None and not anew:
            last.catch_up()
        else:
            self.stop()
            self._running = Preview(project, port)
        return self._running

    def stop(self):
        if self._running and self._running.process.poll() is None:
            self._running.stop()
