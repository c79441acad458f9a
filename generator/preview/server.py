"""Serves the preview on loopback, with livereload's websocket and script."""

import asyncio
import errno
import mimetypes
import socket
import threading
from pathlib import Path
from typing import Any
from urllib.parse import quote

import livereload
from livereload.handlers import LiveReloadHandler
from tornado import httpserver, netutil, web

from generator.model.problems import UsageError
from generator.preview import pages
from generator.preview.pages import PREFIX
from generator.preview.review import Reviewer
from generator.preview.session import Session
from generator.system import installation
from generator.system.paths import find_file

LOOPBACK = "127.0.0.1"
CLIENT_SCRIPTS = Path(livereload.__file__).parent / "vendors"
TYPES = mimetypes.MimeTypes()  # Python's own; the Windows registry often calls a script plain text


def listen(port: int) -> list[socket.socket]:
    if not 0 <= port <= 65535:
        raise UsageError(f"there is no port {port}; choose one from 1024 to 65535")
    try:
        return netutil.bind_sockets(port, LOOPBACK)
    except OSError as error:
        in_use = "it is in use, perhaps by another preview"
        reason = in_use if error.errno == errno.EADDRINUSE else error.strerror
        mend = f"choose another: 'cocco serve --port {port + 1}' or 'make serve PORT={port + 1}'"
        raise UsageError(f"can't listen on port {port}: {reason}; {mend}") from error


class Server:
    """Serves from a thread of its own, for the length of a `with` block."""

    def __init__(self, sockets: list[socket.socket], session: Session, reviewer: Reviewer) -> None:
        self.sockets, self.session, self.reviewer = sockets, session, reviewer
        self.port: int = sockets[0].getsockname()[1]
        self.address = f"http://{LOOPBACK}:{self.port}"
        self.browsers: set[_Socket] = set()
        self._loop = asyncio.SelectorEventLoop()  # the kind that Tornado needs, on Windows too
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self) -> "Server":
        self._loop.call_soon(self._start)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def reload_browsers(self) -> None:
        def send() -> None:
            for browser in self.browsers:
                browser.send_message({"command": "reload", "path": "*", "liveCSS": False})

        self._loop.call_soon_threadsafe(send)

    def _start(self) -> None:
        routes: list[Any] = [
            ("/livereload", _Socket),
            ("/(livereload.js)", _Files, {"folder": CLIENT_SCRIPTS}),
            (f"{PREFIX}/((?:assets|preview)/.*)", _Files, {"folder": installation.TEMPLATES}),
            (f"{PREFIX}/stamp", _Stamp),
            (f"{PREFIX}/review/(.*)", _Review),
            ("/(.*)", _Files, {"folder": self.session.output}),
        ]
        application = web.Application(routes, server=self, log_function=lambda _: None)
        httpserver.HTTPServer(application).add_sockets(self.sockets)


class _Guarded(web.RequestHandler):
    """Keeps other sites from reading the preview through the translator's browser."""

    @property
    def server(self) -> Server:
        server: Server = self.settings["server"]
        return server

    def prepare(self) -> None:
        host = self.request.host.lower()
        origin = self.request.headers.get("Origin", f"http://{host}")
        if self.request.host_name not in (LOOPBACK, "localhost") or origin != f"http://{host}":
            raise web.HTTPError(403)
        self.set_header("Cache-Control", "no-store")

    def send_page(self, html: str, stamp: str) -> None:
        self.write(pages.with_preview(html, self.server.session.latest, stamp))

    def send_nothing_here(self) -> None:
        self.set_status(404)
        self.send_page(pages.nothing_here(), self.server.session.latest.stamp)


class _Socket(_Guarded, LiveReloadHandler):  # type: ignore[misc]
    def open(self) -> None:
        self.waiters: set[_Socket] = set()  # livereload's own set is shared by the whole class

    def on_close(self) -> None:
        self.server.browsers.discard(self)

    def on_message(self, message: str) -> None:
        if '"hello"' in message:
            super().on_message(message)
            self.server.browsers.add(self)  # only now, as its script refuses a reload before this


class _Stamp(_Guarded):
    def get(self) -> None:
        self.write(self.server.session.latest.stamp)


class _Review(_Guarded):
    async def get(self, path: str) -> None:
        latest = self.server.session.latest
        if html := await asyncio.to_thread(pages.review, self.server.reviewer, latest, path):
            self.send_page(html, latest.stamp)
        else:
            self.send_nothing_here()


class _Files(_Guarded):
    def initialize(self, folder: Path) -> None:
        self.folder = folder

    def get(self, name: str) -> None:
        stamp = self.server.session.latest.stamp  # taken first: too old only costs a reload
        if name.endswith("/") or not name:
            name += "index.html"
        names = name.split("/")
        if find_file(self.folder, [*names, "index.html"]):
            return self.redirect(f"/{quote(name)}/")
        path = find_file(self.folder, names)
        if not path or any(part.startswith(".") for part in names):
            return self.send_nothing_here()
        try:
            data = path.read_bytes()
        except OSError:  # a build has just removed it
            return self.send_nothing_here()
        if name.endswith(".html") and not name.startswith("assets/"):
            return self.send_page(data.decode(), stamp)
        kind = TYPES.guess_type(name)[0] or "application/octet-stream"
        if kind.startswith("text/"):
            kind += "; charset=utf-8"
        self.set_header("Content-Type", kind)
        return self.write(data)

    head = get
