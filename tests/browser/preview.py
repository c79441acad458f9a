"""A running `cocco serve`."""

import http.client
import re
import signal
import subprocess
from contextlib import closing

from tests.support import COCCO


class Preview:
    def __init__(self, project, port=0):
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

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=30)[0]
