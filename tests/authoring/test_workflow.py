"""What `cocco init` writes for a site to be published on GitHub Pages."""

import json
import os
import shutil
import subprocess

import pytest
import yaml

from generator.authoring.install_source import remote_source
from tests.support import (
    COCCO,
    ROOT,
    Project,
    cocco,
)


def test_the_workflow_publishes_each_night_in_the_authors_time_zone(tmp_path):
    environment = {**os.environ, "TZ": "Pacific/Auckland"}
    run = subprocess.run(
        [*COCCO, "init", tmp_path], env=environment, capture_output=True, text=True
    )
    workflow = yaml.safe_load((tmp_path / ".github/workflows/pages.yml").read_text())
    (nightly,) = workflow[True]["schedule"]  # to YAML, "on" is true
    assert nightly["timezone"] == workflow["env"]["TZ"] == "Pacific/Auckland"
    assert (nightly["cron"].split()[1:], "Pacific/Auckland" in run.stdout) == (list("0***"), True)


def test_init_readies_a_site_for_the_web_and_overwrites_nothing(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    run, demo = cocco("init", tmp_path), Project(tmp_path)
    assert (tmp_path / "README.md").read_text() == "mine"
    assert {"/site/", "/*.html"} <= set((tmp_path / ".gitignore").read_text().split())
    workflow = yaml.safe_load((tmp_path / ".github/workflows/pages.yml").read_text())
    assert (workflow["env"]["COCCO_SOURCE"], "fill in COCCO_SOURCE" in run.out) == ("", True)
    demo.run("new", "second")
    ids = [path.read_text().split("\n")[1] for path in sorted(demo.content.glob("*/[hs]*.md"))]
    assert ids[0].startswith("id: ")
    assert ids[0] == ids[2] != ids[1]


@pytest.mark.parametrize(
    ("record", "source"),
    [
        (
            {
                "url": "https://me:secret@example.org/c.git",
                "vcs_info": {"vcs": "git", "commit_id": "ab1"},
            },
            "git+https://example.org/c.git@ab1",
        ),
        (
            {"url": "https://example.org/cocco-1-py3-none-any.whl", "archive_info": {}},
            "https://example.org/cocco-1-py3-none-any.whl",
        ),
        ({"url": "file:///home/me/cocco", "vcs_info": {"vcs": "git", "commit_id": "ab1"}}, ""),
        ({}, ""),
    ],
)
def test_the_workflow_installs_cocco_from_where_it_came(record, source):
    assert remote_source(json.dumps(record)) == source


def test_the_workflows_pass_actionlint(tmp_path):
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not on PATH")
    cocco("init", tmp_path)
    files = [root / ".github/workflows/pages.yml" for root in (ROOT, tmp_path)]
    run = subprocess.run(["actionlint", *files], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
