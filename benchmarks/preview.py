"""Times the way from a save to the new page: served, and shown in a real browser."""

import http.client
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.collection import edit
from generator.model.documents import Document

LOOPBACK = "127.0.0.1"
POLL_SECONDS = 0.005
PATIENCE_SECONDS = 120


@contextmanager
def serving(command: list[str], folder: Path) -> Iterator[int]:
    """Gives the port that the server was told to take."""
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        [*command, f"--port={port}"], cwd=folder, stdout=quiet, stderr=quiet
    ) as server:
        try:
            _wait_until_served(port, "/", "")
            yield port
        finally:
            server.terminate()


def save_to_served(port: int, source: Document, file: Path, saves: int) -> list[float]:
    """`file` is that server's copy of `source`."""
    wait_for = partial(_wait_until_served, port, _address(source))
    wait_for("")
    return [_timed_save(source, file, f"Served{n}", n / saves, wait_for) for n in range(saves)]


def save_to_refreshed(port: int, source: Document, page: Page, saves: int) -> list[float]:
    def wait_for(word: str) -> None:
        page.wait_for_function("word => document.body?.innerText.includes(word)", arg=word)

    page.goto(f"http://{LOOPBACK}:{port}{_address(source)}")
    seconds = []
    for n in range(saves):
        page.wait_for_selector("html[data-preview=live]")
        seconds.append(_timed_save(source, Path(source.path), f"Shown{n}", n / saves, wait_for))
    return seconds


def _address(source: Document) -> str:
    return f"/{source.language}/{source.slug}/".lower()


def _timed_save(
    source: Document, file: Path, word: str, phase: float, wait_for: Callable[[str], None]
) -> float:
    """`phase` is a part of a second. Hugo looks for saves twice a second, so they are spread."""
    time.sleep(1)
    time.sleep((phase - time.monotonic()) % 1)
    started = time.perf_counter()
    edit(source, word, file)
    wait_for(word)
    return time.perf_counter() - started


def _wait_until_served(port: int, path: str, word: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not _is_served(port, path, word):
        if time.monotonic() > deadline:
            raise SystemExit(f"The server on port {port} never served {path} with '{word}'.")
        time.sleep(POLL_SECONDS)


def _is_served(port: int, path: str, word: str) -> bool:
    with closing(http.client.HTTPConnection(LOOPBACK, port)) as connection:
        try:
            connection.request("GET", path, headers={"Sec-Fetch-Mode": "navigate"})
            response = connection.getresponse()
            return response.status < 400 and word.encode() in response.read()
        except (OSError, http.client.HTTPException):  # Hugo may serve a page while it writes it
            return False
