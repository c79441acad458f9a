"""Serves the preview on loopback, with livereload's websocket and script."""

import asyncio
import errno
import secrets
import socket
import threading
from pathlib import Path
from typing import Any

import livereload
from tornado import httpserver, netutil, web

from generator.desk import Desks
from generator.desk.pages import PREFIX
from generator.model.problems import UsageError
from generator.preview.days import Days
from generator.preview.handlers import (
    LOOPBACK,
    DayPages,
    Files,
    OpenFindings,
    Review,
    SitePages,
    Socket,
    Stamp,
)
from generator.preview.session import Session
from generator.system import installation
from generator.system.cache import Cache, cache_path

CLIENT_SCRIPTS = Path(livereload.__file__).parent / "vendors"
MAX_REQUEST_BYTES = 8_000_000  # a whole file twice, as JSON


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


def lasting_token(content: Path) -> str:
    """Returns a token that outlasts a restart, so that an open desk need not be reloaded."""
    path = cache_path(content.resolve().parent / "preview.token")
    kept = Cache.load(path)
    token = kept.get(f"token {content.resolve()}", secrets.token_urlsafe)
    kept.save(path)
    return token


class Server:
    """The server, which runs in a thread of its own for the length of a `with` block."""

    def __init__(
        self, sockets: list[socket.socket], session: Session, desks: Desks, days: Days
    ) -> None:
        self.address = f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}"
        self._sockets, self._session, self._desks = sockets, session, desks
        self._days = days
        self._browsers: set[Socket] = set()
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
            for browser in self._browsers:
                browser.send_message({"command": "reload", "path": "*", "liveCSS": False})

        self._loop.call_soon_threadsafe(send)

    def _start(self) -> None:
        routes: list[Any] = [
            ("/livereload", Socket),
            ("/(livereload.js)", Files, {"folder": CLIENT_SCRIPTS}),
            (
                f"{PREFIX}/((?:assets|bundled|desk|preview)/.*)",
                Files,
                {"folder": installation.TEMPLATES},
            ),
            (f"{PREFIX}/stamp", Stamp),
            (f"{PREFIX}/findings", OpenFindings),
            (f"{PREFIX}/review/(.*)", Review),
            (f"{PREFIX}/day/([0-9-]+)/(.*)", DayPages, {"days": self._days}),
            ("/(.*)", SitePages),
        ]
        application = web.Application(
            routes,
            session=self._session,
            desks=self._desks,
            browsers=self._browsers,
            log_function=lambda _: None,
        )
        server = httpserver.HTTPServer(application, max_body_size=MAX_REQUEST_BYTES)
        server.add_sockets(self._sockets)
