"""The Makefile's choices, seen by a dry run."""

import subprocess

from tests.support import ROOT


def test_an_environment_is_made_again_only_if_the_checkout_has_moved(tmp_path):
    checkout = tmp_path / "my checkout"
    needed = ["Makefile", "pyproject.toml", "hatch_build.py", "templates/npm/package-lock.json"]
    made = ["templates/assets/vendor/testing.js", ".venv/.home", ".venv/.installed"]
    for name in (*needed, "templates/npm/bundle.mjs", *made):
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).write_text(
            (ROOT / name).read_text() if name in needed else f"{checkout}\n"
        )

    def plan(folder):
        return subprocess.check_output(["make", "--dry-run"], cwd=folder, text=True)

    assert "-m venv" not in plan(checkout)
    assert "-m venv --clear" in plan(checkout.rename(tmp_path / "elsewhere"))
