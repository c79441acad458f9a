"""Times the index's search in Chromium."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.chromium import find_chromium

SLOWDOWN = 4
QUERIES = ("prime numbers", "euler 25", "sqaure root", "the sum of digits", "triangle", "a matrix")
# From the key's own time stamp until the frame that shows its results has been drawn.
STOPWATCH = """() => {
  window.lags = [];
  let pressed = 0;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  new MutationObserver(() => {
    const since = pressed;
    pressed = 0;
    if (since) requestAnimationFrame(() => setTimeout(() => lags.push(performance.now() - since)));
  }).observe(document.querySelector("[data-count]"), { childList: true });
}"""


@contextmanager
def chromium_page() -> Iterator[Page | None]:
    """None if there is no Chromium."""
    with sync_playwright() as playwright:
        if not (chromium := find_chromium(playwright, whole=True)):
            yield None
            return
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.route(re.compile("^https://"), lambda route: route.abort())  # authors' images
        yield page


def key_to_results(page: Page, index: Path) -> tuple[float, list[float]]:
    """Milliseconds for the first key, pressed as the box is entered, and for each later one."""
    page.goto(index.as_uri())
    page.wait_for_function("true")  # Playwright loads a script of its own for its first wait
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(STOPWATCH)
    page.focus("#search")
    keys = [key for query in QUERIES for key in (*query, *["Backspace"] * len(query))]
    for count, key in enumerate(keys, 1):
        page.keyboard.press(key)
        page.wait_for_function("count => lags.length >= count", arg=count, polling=50)
    first, *later = page.evaluate("lags")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return first, later
