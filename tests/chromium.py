"""Finds a Chromium. As a script, it exits with 1 if there is none, so that `make` can fetch one."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium(playwright: Playwright) -> str | None:
    chosen = os.environ.get("COCCO_CHROMIUM")
    if chosen:
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find_chromium(playwright)
    raise SystemExit(0 if found else 1)
