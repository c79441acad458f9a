"""Finds a Chromium. As a script, it exits with 1 if there is none, so that `make` can fetch one."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium(playwright: Playwright, *, whole: bool = False) -> str | None:
    """The headless shell is the same engine, and lighter, but has no back-forward cache."""
    chosen = os.environ.get("COCCO_CHROMIUM")
    if chosen:
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    names = NAMES if whole else ("chromium-headless-shell", *NAMES)
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find_chromium(playwright, whole=True)
    raise SystemExit(0 if found else 1)
