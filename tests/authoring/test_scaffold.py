"""`cocco init`, `cocco new`, and the walk in the manual."""

import errno
import itertools
import os
import re

import pytest

from tests.support import ROOT, Project, cocco, puzzle, snapshot, words


def test_init_gives_a_clean_site_in_two_languages(tmp_path):
    assert cocco("init", tmp_path / "demo").status == 0
    demo = Project(tmp_path / "demo")
    assert [demo.run("check").status, demo.run("verify").status, demo.build().status] == [0, 0, 0]
    assert "45" in words(demo.page("it/handshakes").select_one("#answers"))
    before = snapshot(demo.root)
    assert cocco("init", demo.root).status == 2
    assert snapshot(demo.root) == before


def test_a_new_puzzle_builds_and_verifies_at_once(ours):
    before = snapshot(ours.content)
    assert ours.run("new", "three-jugs").status == 0
    assert (
        ours.run("verify", "three-jugs").status
        == ours.run("check").status
        == ours.build().status
        == 0
    )
    assert words(ours.page("it/three-jugs").h1) == "Three jugs"
    assert ours.run("solve", "three", 1000).out.startswith("499500\n")
    after = snapshot(ours.content)
    assert all(after[name].startswith(data) for name, data in before.items())


@pytest.mark.parametrize("slug", ["two-eggs", "../up", "Two Words", "orphan", "tag"])
def test_new_overwrites_nothing(ours, slug):
    ours.write("solvers/orphan.py", "# mine")
    before = snapshot(ours.root)
    assert ours.run("new", slug).status == 2
    assert snapshot(ours.root) == before


def test_the_walk_in_the_docs_gives_a_clean_page(project):
    walk = (ROOT / "docs" / "writing-a-puzzle.md").read_text()
    files = re.findall(r"(?ms)^`([\w/.]+)`:\n\n(`{3,})\w+\n(.*?)^\2$", walk)
    assert len(files) == 5
    assert project.run("new", "snail").status == 0
    for name, _, text in files:
        project.write(f"../{name}", text)
    assert (
        project.run("check").status == project.run("verify").status == project.build().status == 0
    )
    page = project.page("en/snail")
    assert "Out on day" in words(page.select_one("#answers"))
    assert page.select_one("script[src$='figures/snail.js']")


@pytest.mark.parametrize("obstacle", ["solvers", "en/messages.po/a-folder"])
def test_a_new_that_fails_leaves_nothing_behind(project, obstacle):
    project.write("en/a.md", puzzle())
    project.write(obstacle, "in the way")
    before = snapshot(project.root), sorted(project.root.rglob("*"))
    run = project.run("new", "snail")
    assert (run.status, "Traceback" in run.err) == (1, False)
    assert (snapshot(project.root), sorted(project.root.rglob("*"))) == before


@pytest.mark.parametrize("writes", range(5))
def test_a_full_disk_undoes_a_new_site(tmp_path, monkeypatch, writes):
    calls, rename = itertools.count(), os.replace

    def filling(*paths):
        if next(calls) == writes:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        rename(*paths)

    monkeypatch.setattr(os, "replace", filling)
    run = cocco("new", "snail", "--content", tmp_path / "deep/content")
    assert (run.status, run.codes, list(tmp_path.iterdir())) == (1, ["system"], [])
