"""The Makefile's choices, seen by a dry run."""

import os
import subprocess
import time

from tests.support import ROOT


def test_an_environment_is_made_again_only_if_the_checkout_has_moved(tmp_path):
    checkout = tmp_path / "my checkout"
    needed = ["Makefile", "pyproject.toml", "hatch_build.py", "templates/npm/package-lock.json"]
    scripts = ["templates/npm/bundle.mjs", "templates/npm/entries/a.js", "templates/scripts/a.js"]
    made = [".venv/.home", "templates/bundled/sources.json"]
    for name in (*needed, *scripts, *made):
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).write_text(
            (ROOT / name).read_text() if name in needed else f"{checkout}\n"
        )

    def plan(folder):
        return subprocess.check_output(["make", "--dry-run"], cwd=folder, text=True)

    assert "pip install" not in plan(checkout)
    os.utime(checkout / scripts[-1], (time.time() + 9,) * 2)
    assert ("pip install" in plan(checkout), "-m venv" in plan(checkout)) == (True, False)
    assert "-m venv --clear" in plan(checkout.rename(tmp_path / "elsewhere"))
