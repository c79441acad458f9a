"""What the preview answers, and to whom."""

import asyncio
import datetime
import hmac
import json
import mimetypes
from pathlib import Path
from typing import cast
from urllib.parse import quote

from livereload.handlers import LiveReloadHandler
from tornado import web

from generator.desk import Desks
from generator.desk.actions import Request
from generator.desk.view import FILTERS, View
from generator.model.text_file import composed
from generator.preview import overlay
from generator.preview.days import Days
from generator.preview.session import Latest, Session
from generator.system.paths import find_file

LOOPBACK = "127.0.0.1"
TYPES = mimetypes.MimeTypes()  # Python's own; the Windows registry often calls a script plain text
REVIEW_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; "
    "img-src 'self' data: https: http:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


class Guarded(web.RequestHandler):
    """A handler that keeps other sites from reading the preview through the user's browser."""

    @property
    def session(self) -> Session:
        return cast(Session, self.settings["session"])

    @property
    def desks(self) -> Desks:
        return cast(Desks, self.settings["desks"])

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

    def send_nothing_here(self, latest: Latest | None = None) -> None:
        latest = latest or self.session.latest
        self.set_status(404)
        self.write(overlay.with_preview(overlay.nothing_here(latest.day), latest))

    def send_from_site(self, name: str, latest: Latest) -> None:
        name = composed(name)
        if name.endswith("/") or not name:
            name += "index.html"
        if f"{name}/index.html" in latest.files:
            return self.redirect(overlay.root_of(latest.day) + f"{quote(name)}/")
        try:
            contents = latest.files[name]
            data = contents.read_bytes() if isinstance(contents, Path) else contents
        except (KeyError, OSError):
            return self.send_nothing_here(latest)
        if not name.endswith(".html") or name.startswith("assets/"):
            return self.send_file(name, data)
        self.session.note_visit(name)
        return self.write(overlay.with_preview(data, latest, name))


class Socket(Guarded, LiveReloadHandler):  # type: ignore[misc]
    def open(self) -> None:
        self.waiters: set[Socket] = set()  # livereload's own set is shared by the whole class

    def on_close(self) -> None:
        self.settings["browsers"].discard(self)

    def on_message(self, message: str) -> None:
        if '"hello"' in message:
            super().on_message(message)
            # Its script refuses a reload that comes before the greeting.
            self.settings["browsers"].add(self)


class Stamp(Guarded):
    def get(self) -> None:
        self.write(self.session.latest.stamp_of(self.get_query_argument("page", "", strip=False)))


class OpenFindings(Guarded):
    async def get(self) -> None:
        latest = self.session.latest
        self.write(str(await asyncio.to_thread(self.desks.open_findings, latest)))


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
        if "Origin" not in headers or not hmac.compare_digest(token, self.desks.token.encode()):
            raise web.HTTPError(403)
        try:
            asked = _parse_request(self.request.body)
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise web.HTTPError(400) from None
        self.write(await asyncio.to_thread(self._answer, path.rstrip("/"), asked))

    def _page(self, path: str) -> str | None:
        chosen = {name: self.get_query_argument(name, "", strip=False) for name in FILTERS}
        view = View(**chosen, beside=self.get_cookie("cocco-beside") or "")
        return self.desks.page(self.session.latest, path, view)

    def _answer(self, path: str, asked: Request) -> dict[str, object]:
        reply = self.desks.act(self.session.latest, path, asked)
        wants_no_page = asked.action in ("try", "list-languages") or reply.address
        html = reply.html if wants_no_page else self._page(path) or ""
        return {"said": reply.said, "status": reply.status, "html": html, "address": reply.address}


def _parse_request(body: bytes) -> Request:
    asked = json.loads(body)
    action, unit = asked.get("action"), asked.get("unit", "")
    seen, text = (tuple(asked.get(name, ())) for name in ("seen", "text"))
    if not all(isinstance(part, str) for part in (action, unit, *seen, *text)):
        raise TypeError
    return Request(action, unit, seen, text)


class Files(Guarded):
    """Cocco's own files, for the preview's pages."""

    def initialize(self, folder: Path) -> None:
        self.folder = folder

    def get(self, name: str) -> None:
        if not (path := find_file(self.folder, name.split("/"))):
            return self.send_nothing_here()
        return self.send_file(name, path.read_bytes())


class SitePages(Guarded):
    def get(self, name: str) -> None:
        self.send_from_site(name, self.session.latest)

    head = get


class DayPages(Guarded):
    """The site as of the day in the address. Its links are relative, and so stay on that day."""

    def initialize(self, days: Days) -> None:
        self.days = days

    async def get(self, typed: str, name: str) -> None:
        try:
            day = datetime.date.fromisoformat(typed)
        except ValueError:
            return self.send_nothing_here()
        built = await asyncio.to_thread(self.days.as_of, day, self.session.latest)
        return self.send_from_site(name, built)
