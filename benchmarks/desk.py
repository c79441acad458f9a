"""Times the translator's first overview: python -m benchmarks.desk CONTENT"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.browser import chromium_page
from benchmarks.preview import LOOPBACK, PATIENCE_SECONDS, serving
from generator.desk.pages import REVIEW

RUNS = 5


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.desk")
    parser.add_argument("content", type=Path)
    content = parser.parse_args().content
    with tempfile.TemporaryDirectory() as root, chromium_page() as page:
        if not page:
            raise SystemExit("There is no Chromium on PATH.")
        shutil.copytree(content, Path(root, "content"))
        runs = [_first_overview(Path(root), page) for _ in range(RUNS)]
        print(f"Rows: {page.locator('[data-slug]').count()}")
    for title, seconds in zip(("Shown", "All findings in"), zip(*runs, strict=True), strict=True):
        print(f"{title}: {statistics.median(seconds):.2f} s, and at most {max(seconds):.2f} s")


def _first_overview(root: Path, page: Page) -> tuple[float, float]:
    """Starts a preview, and returns the seconds until its list is drawn and until it is whole."""
    page.goto("about:blank")
    with serving([sys.executable, "-m", "generator", "serve"], root) as port:
        started = time.perf_counter()
        page.goto(f"http://{LOOPBACK}:{port}{REVIEW}")
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        shown = time.perf_counter() - started
        page.wait_for_selector("progress", state="detached", timeout=PATIENCE_SECONDS * 1000)
        return shown, time.perf_counter() - started


if __name__ == "__main__":
    main()
