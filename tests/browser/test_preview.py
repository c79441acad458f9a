"""`cocco serve`, with a translator's browser open."""

import re
import signal
from urllib.request import urlopen

from playwright.sync_api import expect

from tests.browser.actions import run_code
from tests.support import SOLVER, puzzle, snapshot


def test_every_kind_of_save_shows(project, serve, visit):
    page = visit(f"{serve().address}/en/a/")
    expect(run_code(page, "const double = (n) => n + n")).to_contain_text("1 of 1")
    page.click("#hints summary")
    project.edit("en/a.md", "monkey", "parrot")
    expect(page.locator("#description")).to_contain_text("parrot")
    expect(page.locator(".hints")).to_be_visible()
    project.write("en/messages.po", 'msgid "Tests"\nmsgstr "Clues"\n')
    expect(page.locator("#hints h2")).to_have_text("Clues")
    project.write("site.toml", 'title = "Renamed"')
    expect(page.locator(".brand")).to_have_text("Renamed")
    for factor in (2, 7):
        project.write("solvers/a.py", SOLVER.replace("2 * n", f"{factor} * n"))
        expect(page.locator("#answers td").first).to_have_text(str(2 * factor))
    project.template("parts/answer.html", "<form data-answer><input></form><p data-replay></p>Mine")
    expect(page.locator("main")).to_contain_text("Mine")
    project.template("assets/styles/prose.css", "h1 { color: rgb(1, 2, 3) }")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")

    page.get_by_role("link", name="All puzzles").click()
    project.write("../outside.md", puzzle(title="Moved in")).rename(project.content / "en/b.md")
    expect(page.locator(".card a")).to_have_text(["A title", "Moved in"])
    (project.content / "en/b.md").rename(project.content / "en/0.md")
    expect(page.locator(".card a")).to_have_text(["Moved in", "A title"])
    (project.content / "en/0.md").unlink()
    expect(page.locator(".card a")).to_have_text(["A title"])


def test_a_save_loads_its_page_once_and_the_badge_follows(project, serve, visit):
    project.write("en/b.md", puzzle("Take 17 nuts."))
    project.write("it/b.md", puzzle("Prendi 17 noci."))
    page, loads = visit(f"{serve().address}/it/b/"), []
    page.wait_for_selector("html[data-preview=live]")
    page.on("domcontentloaded", loads.append)
    project.edit("it/b.md", "17", "71")
    expect(page.locator("#description")).to_contain_text("71")
    expect(page.locator(".cocco-badge")).to_contain_text("1 finding")
    assert len(loads) == 1


def test_a_static_page_keeps_its_bytes(project, serve):
    start = "<body>Perché no?".encode("latin-1")
    project.write("static/old.html", start + b"</body>")
    with urlopen(f"{serve().address}/old.html") as response:
        served = response.read()
    assert served.startswith(start)
    assert served.endswith(b"</body>")
    assert b"cocco-badge" in served


def test_a_broken_save_shows_over_the_last_good_page(project, serve, visit):
    page = visit(f"{serve().address}/en/a/index.html")
    project.edit("en/a.md", "A title", "A: title")
    expect(page.get_by_role("alert")).to_contain_text("a.md:2 the front matter is not valid")
    expect(page.locator("h1")).to_have_text("A title")
    project.edit("en/a.md", "A: title", "Mended")
    expect(page.locator("h1")).to_have_text("Mended")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_it_starts_on_broken_content(project, serve, visit):
    project.edit("en/a.md", "--hints--", "--hnits--")
    page = visit(f"{serve(anew=True).address}/en/a/index.html")
    expect(page.get_by_role("alert")).to_contain_text("did you mean '--hints--'")
    assert "404" in page.errors.pop()
    project.edit("en/a.md", "--hnits--", "--hints--")
    expect(page.locator("h1")).to_have_text("A title")


def test_a_burst_is_one_build_and_ctrl_c_is_clean(project, serve, visit):
    preview = serve(anew=True)
    page = visit(f"{preview.address}/en/a/index.html")
    preview.process.send_signal(signal.SIGSTOP)  # so that a busy machine can't part the saves
    for number in range(20):
        project.write("en/a.md", puzzle(f"Save {number}."))
    preview.process.send_signal(signal.SIGCONT)
    expect(page.locator("#description")).to_have_text("Save 19.")
    page.goto("about:blank")
    output = preview.stop()
    assert (preview.process.returncode, output.count("Built")) == (0, 1)
    assert "Traceback" not in output
    assert {path.name for path in project.root.iterdir()} == {"content", ".cocco-cache"}
    assert set(snapshot(project.root / ".cocco-cache")) == {".gitignore", "preview.token"}


def test_it_serves_only_the_site_and_only_to_itself(project, serve):
    preview = serve()
    assert preview.status("/en/a/index.html", Host=f"localhost:{preview.port}") == 200
    socket = {"Upgrade": "websocket", "Connection": "Upgrade"}
    for path in ("/", "/__cocco__/review/", "/livereload"):
        assert preview.status(path, Host="example.org") == 403
        assert preview.status(path, Origin="https://example.org", **socket) == 403
    outside = project.content / "en/a.md"
    for path in (
        f"/{outside}",
        f"/../..{outside}",
        f"/%2e%2e/%2e%2e{outside}",
        "/.cocco-manifest.json",
        "/%00",
        "/__cocco__/assets/../base.html",
    ):
        assert preview.status(path) == 404
    second = project.run("serve", "--port", preview.port)
    assert second.status == 2
    assert "it is in use" in second.err


def test_a_figures_error_shows_with_its_file_and_line(project, serve, visit):
    project.write("solvers/a.py", SOLVER)
    project.write("figures/a.js", "CoccoStage.figure = {\n  draw: () => nonsense(),\n};\n")
    page = visit(f"{serve().address}/en/a/index.html#traces")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"figures/a.js:2 .*nonsense"))
    page.errors.clear()
