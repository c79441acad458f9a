"""Code and a live game in a stock Firefox, which Playwright can't drive, and Marionette can."""

import os
import shutil
import socket

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from tests.support import unavailable


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        unavailable("no Firefox on PATH")
    folder = str(tmp_path_factory.mktemp("firefox"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = Marionette(
        bin=os.path.realpath(path), port=port, headless=True, workspace=folder, gecko_log=folder
    )
    driver.start_session()
    yield driver
    driver.quit(in_app=False)
    driver.cleanup()


def find(firefox, selector):
    return Wait(firefox, 120).until(lambda _: firefox.find_elements(By.CSS_SELECTOR, selector))


@pytest.mark.parametrize("is_served", [False, True], ids=["file", "http"])
@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("js", "const hanoiMoves = (n) =>\n  n < 6 ? 2 ** n - 1 : nothing;"),
        ("py", "def hanoi_moves(n):\n  return 2**n - 1 if n < 6 else nothing"),
    ],
    ids=["js", "py"],
)
def test_code_runs_and_is_kept(firefox, our_site, host, is_served, language, code):
    firefox.navigate(
        f"{host.address if is_served else our_site.site.as_uri()}/en/tower-of-hanoi/index.html"
    )
    find(firefox, f"[value={language}]")[0].click()
    firefox.execute_script("document.querySelector('[data-edit]').click()")
    replace = "arguments[0].focus(); document.execCommand('selectAll');"
    replace += "document.execCommand('insertText', false, arguments[1])"
    firefox.execute_script(replace, [find(firefox, ".cm-content")[0], code])
    Wait(firefox, 120).until(
        lambda _: code in firefox.execute_script("return Object.values(localStorage)", sandbox=None)
    )
    firefox.refresh()
    assert find(firefox, ".cm-content")[0].text.split() == code.split()
    find(firefox, "[data-run]")[0].click()
    assert find(firefox, ".verdict.fail")[0].text == "Tests passed: 3 of 4."
    assert "Line 2: " in find(firefox, ".results .fail")[0].text


def test_a_live_game_is_played_from_a_file(firefox, our_site):
    firefox.navigate(f"{our_site.site.as_uri()}/en/eight-puzzle/index.html")
    find(firefox, "[data-cell='2,2']")[0].click()
    assert find(firefox, "[data-cell='2,1'][data-kind=piece]")[0].text == "1"
