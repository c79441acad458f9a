import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.preview import Previews
from tests.browser.tabs import Tabs
from tests.chromium import find_chromium
from tests.support import CHALLENGE, Project, puzzle, unavailable

FLAGS = [
    # Each profile would otherwise load the address bar's menus, as two web pages.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,Translate,MediaRouter",
    *("--disable-gpu", "--disable-software-rasterizer"),  # an emulated one is slow
    *("--in-process-gpu", "--enable-features=NetworkServiceInProcess2"),  # two processes fewer
]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def launch():
    with sync_playwright() as playwright:

        def launched(whole=False, **options):
            if not (path := find_chromium(playwright, whole=whole)):
                unavailable("no Chromium on PATH; install one, or name it in COCCO_CHROMIUM")
            return playwright.chromium.launch(executable_path=path, args=FLAGS, **options)

        yield launched


@pytest.fixture(scope="session")
def tabs(launch, tmp_path_factory):
    (blank := tmp_path_factory.mktemp("blank") / "blank.html").touch()
    return Tabs(launch(), blank)


@pytest.fixture
def visit(tabs):
    """Opens an address in an empty profile. Any console error fails the test."""
    yield tabs.open
    assert tabs.close_all() == []


class StaticHost(SimpleHTTPRequestHandler):
    """Serves the site at the root and under /puzzles/, with its 404 page, as a static host does."""

    def translate_path(self, path):
        self.server.requested.append(path)
        return super().translate_path(path.removeprefix("/puzzles"))

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        with open(f"{self.directory}/404.html", "rb") as page:
            self.wfile.write(page.read())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def host(our_site):
    handler = functools.partial(StaticHost, directory=our_site.site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.requested, server.address = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def open_puzzle(visit, host):
    def open_it(slug, code="en", tail="", **options):
        return visit(f"{host.address}/puzzles/{code}/{slug}/index.html{tail}", **options)

    return open_it


@pytest.fixture(scope="session")
def previews(tmp_path_factory):
    previews = Previews(tmp_path_factory.mktemp("served"))
    yield previews
    previews.stop()


@pytest.fixture
def project(request, tmp_path):
    is_served = "serve" in request.fixturenames
    return request.getfixturevalue("previews").emptied_project() if is_served else Project(tmp_path)


@pytest.fixture
def serve(project, previews):
    project.write("en/a.md", puzzle("The monkey has 30 nuts.", CHALLENGE))
    return functools.partial(previews.serve, project)


@pytest.fixture
def open_desk(visit):
    def open_it(preview, path="it/a", **options):
        page = visit(f"{preview.address}/__cocco__/review/{path}", **options)
        expect(page.locator("html")).to_have_attribute("data-preview", "live")
        return page

    return open_it
