"""Times the way from a save to the refreshed page, in a real browser."""

import re
import subprocess
import time

from playwright.sync_api import sync_playwright

from benchmarks.collection import edit
from generator.model.site import Site
from tests.chromium import find_chromium


def save_to_refresh(cocco: list[str], site: Site, runs: int) -> list[float]:
    """Empty if there is no Chromium."""
    source = site.puzzles[len(site.puzzles) // 2].source
    command = [*cocco, "serve", "--port", "0", "--content", str(site.root)]
    with sync_playwright() as playwright:
        if not (chromium := find_chromium(playwright)):
            return []
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.route(re.compile("^https://"), lambda route: route.abort())  # authors' images
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        try:
            found = (re.search(r"http://\S+", line.decode()) for line in server.stdout or ())
            page.goto(f"{next(filter(None, found))[0]}{source.language}/{source.slug}/index.html")
            seconds = []
            for run in range(runs):
                page.wait_for_selector("html[data-preview=live]")
                time.sleep(1 + run / 7)  # so that saves fall anywhere in the watcher's cycle
                started = time.perf_counter()
                edit(source, f"Save{run}")
                page.wait_for_function(
                    "word => document.body?.innerText.includes(word)", arg=f"Save{run}"
                )
                seconds.append(time.perf_counter() - started)
            return seconds
        finally:
            server.terminate()
            server.wait()
