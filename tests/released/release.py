"""A user's site as release 0.1.0 (commit 79e2619) left it, and what that release made of it.

Where these tests fail, the change is wrong, unless CHANGELOG.md gives its upgrade step. What the
release stored and printed is never edited. The tests reach Cocco only through its command, and
share no helper with the others.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import polib
from bs4 import BeautifulSoup

STORED = Path(__file__).parent / "0.1.0"
OURS = Path(__file__).parents[2] / "content"
INHERITED = "tower-of-hanoi"
EXPECTED = json.loads((STORED / "expected.json").read_text(encoding="utf-8"))


class ReleasedSite:
    def __init__(self, folder):
        self.root = shutil.copytree(STORED, folder / "club")
        self.site = self.root / "site"
        # The built files hold third-party code, so only their list is stored.
        for name in self.published():
            (self.site / name).parent.mkdir(parents=True, exist_ok=True)
            (self.site / name).write_text("from the earlier build")

    def published(self):
        return self.json(".cocco-manifest.json")["files"]

    def json(self, name):
        return json.loads((self.site / name).read_text(encoding="utf-8"))

    def page(self, name):
        return BeautifulSoup((self.site / name).read_text(encoding="utf-8"), "html.parser")

    def cocco(self, *arguments):
        command = [sys.executable, "-m", "generator", *arguments]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True)

    def upgraded(self):
        """After the steps of CHANGELOG.md that it needs, which change no text and no record."""
        (self.root / "content/figures").mkdir()
        for figure in (OURS / "figures").glob(f"{INHERITED}.*"):
            shutil.copy(figure, self.root / "content/figures")
        for code in ("en", "it"):
            path = self.root / "content" / code / "messages.po"
            own = {(entry.msgctxt, entry.msgid) for entry in polib.pofile(path)}
            with path.open("a", encoding="utf-8") as catalog:
                for entry in polib.pofile(OURS / code / "messages.po"):
                    if entry.msgctxt == INHERITED and (INHERITED, entry.msgid) not in own:
                        catalog.write(f"\n{entry}")
        page = self.root / "templates/puzzle.html"
        gone = r'.*ui.scripts\(root, "(challenge|cases|answer)".*\n'
        page.write_text(re.sub(gone, "", page.read_text(encoding="utf-8")), encoding="utf-8")
        return self

    def built(self):
        run = self.cocco("build")
        assert run.returncode == 0, run.stderr
        return self
