"""What the preview answers, and to whom."""

import asyncio
import hmac
import json
import mimetypes
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from livereload.handlers import LiveReloadHandler
from tornado import web

from generator.i18n.languages import language_code
from generator.model.problems import ContentError, UsageError
from generator.model.text_file import composed
from generator.preview import pages
from generator.preview.actions import ACTIONS, Reply, Request, perform, start_language
from generator.preview.desk import find_desk
from generator.system.paths import find_file
from generator.system.workers import Stopped

if TYPE_CHECKING:
    from generator.preview.server import Server

LOOPBACK = "127.0.0.1"
TYPES = mimetypes.MimeTypes()  # Python's own; the Windows registry often calls a script plain text
REVIEW_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; "
    "img-src 'self' data: https: http:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


class Guarded(web.RequestHandler):
    """Keeps other sites from reading the preview through the translator's browser."""

    @property
    def server(self) -> "Server":
        server: Server = self.settings["server"]
        return server

    def prepare(self) -> None:
        headers, own = self.request.headers, f"http://{self.request.host.lower()}"
        is_local = self.request.host_name in (LOOPBACK, "localhost")
        # A service worker would see every later page, the token's too.
        if not is_local or headers.get("Origin", own) != own or "Service-Worker" in headers:
            raise web.HTTPError(403)
        self.set_header("Cache-Control", "no-store")

    def send_file(self, name: str, data: bytes) -> None:
        kind = TYPES.guess_type(name)[0] or "application/octet-stream"
        self.set_header(
            "Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
        )
        self.write(data)

    def send_nothing_here(self) -> None:
        self.set_status(404)
        self.write(pages.with_preview(pages.nothing_here(), self.server.session.latest))


class Socket(Guarded, LiveReloadHandler):  # type: ignore[misc]
    def open(self) -> None:
        self.waiters: set[Socket] = set()  # livereload's own set is shared by the whole class

    def on_close(self) -> None:
        self.server.browsers.discard(self)

    def on_message(self, message: str) -> None:
        if '"hello"' in message:
            super().on_message(message)
            self.server.browsers.add(self)  # only now, as its script refuses a reload before this


class Stamp(Guarded):
    def get(self) -> None:
        self.write(self.server.session.latest.stamp_of(self.get_query_argument("page", "", False)))


class OpenFindings(Guarded):
    async def get(self) -> None:
        latest = self.server.session.latest
        self.write(str(await asyncio.to_thread(self.server.reviewer.open_findings, latest)))


class Review(Guarded):
    """The pages that hold the token. The site's share their origin, so those may only link here."""

    async def get(self, path: str) -> None:
        if self.request.headers.get("Sec-Fetch-Dest", "document") != "document":
            raise web.HTTPError(403)
        self.set_header("Cross-Origin-Opener-Policy", "same-origin")
        if html := await asyncio.to_thread(self._page, path.rstrip("/")):
            self.set_header("Content-Security-Policy", REVIEW_POLICY)
            self.write(html)
        else:
            self.send_nothing_here()

    async def post(self, path: str) -> None:
        """Takes an action, and gives the page as it then is."""
        headers = self.request.headers
        token = headers.get("Cocco-Token", "").encode()
        if "Origin" not in headers or not hmac.compare_digest(token, self.server.token.encode()):
            raise web.HTTPError(403)
        try:
            asked = _asked(self.request.body)
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise web.HTTPError(400) from None
        self.write(await asyncio.to_thread(self._answer, path.rstrip("/"), *asked))

    def _page(self, path: str) -> str | None:
        code = path.partition("/")[0]
        if path and language_code(code) != code:
            return None
        return pages.review(
            self.server.reviewer, self.server.session.latest, path, self.server.token
        )

    def _answer(
        self, path: str, action: str, unit: str, seen: tuple[str, ...], text: tuple[str, ...]
    ) -> dict[str, Any]:
        latest, (code, _, slug) = self.server.session.latest, path.partition("/")
        desk = find_desk(latest, code, slug) if language_code(code) == code else None
        reply = Reply()
        if action == "start":
            reply = self._start("".join(text))
        elif action in ACTIONS and not desk:
            reply = Reply("its source can't be read just now; see the list of translations", 422)
        elif action in ACTIONS and desk:
            done = self.server.reviewer.run(perform, Request(desk, action, unit, seen, text))
            reply = Reply("that took too long", 422) if isinstance(done, Stopped) else done
        answer = {"said": reply.said, "status": reply.status}
        if action == "try":
            return {**answer, "html": pages.tried(reply.row, desk) if reply.row and desk else ""}
        return {**answer, "html": self._page(path) or ""}

    def _start(self, name: str) -> Reply:
        try:
            return Reply(f"Started '{start_language(self.server.session.latest, name)}'.")
        except (UsageError, OSError) as error:
            return Reply(str(error), 422)
        except ContentError as error:
            return Reply(str(error.problem), 422)


def _asked(body: bytes) -> tuple[str, str, tuple[str, ...], tuple[str, ...]]:
    asked = json.loads(body)
    action, unit = asked.get("action"), asked.get("unit", "")
    seen, text = (tuple(asked.get(name, ())) for name in ("seen", "text"))
    if not all(isinstance(part, str) for part in (action, unit, *seen, *text)):
        raise TypeError
    return action, unit, seen, text


class Files(Guarded):
    """Cocco's own, for the preview's pages."""

    def initialize(self, folder: Path) -> None:
        self.folder = folder

    def get(self, name: str) -> None:
        if not (path := find_file(self.folder, name.split("/"))):
            return self.send_nothing_here()
        return self.send_file(name, path.read_bytes())


class SitePages(Guarded):
    def get(self, name: str) -> None:
        latest, name = self.server.session.latest, composed(name)
        if name.endswith("/") or not name:
            name += "index.html"
        if f"{name}/index.html" in latest.files:
            return self.redirect(f"/{quote(name)}/")
        try:
            contents = latest.files[name]
            data = contents.read_bytes() if isinstance(contents, Path) else contents
        except (KeyError, OSError):
            return self.send_nothing_here()
        if not name.endswith(".html") or name.startswith("assets/"):
            return self.send_file(name, data)
        self.server.session.note_visit(name)
        return self.write(pages.with_preview(data, latest, name))

    head = get
