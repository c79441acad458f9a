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
    assert words(demo.page("it/brick").select_one("#answer b")) == "2 kg"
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


def test_a_plain_puzzle_is_one_file_with_no_code(project):
    run = project.run("new", "two-bricks", "--plain")
    assert (run.status, sorted(snapshot(project.content))) == (0, ["en/two-bricks.md", "site.toml"])
    assert (project.run("check").status, project.run("solve", "bricks").out) == (0, "2 kg\n")
    assert project.run("new", "two-bricks", "--plain").status == 2


def files_of_walk(name):
    walk = (ROOT / "docs" / name).read_text()
    return re.findall(r"(?ms)^`([\w/.]+)`:\n\n(`{3,})\w+\n(.*?)^\2$", walk)


def test_the_first_walk_is_clean_at_every_step(tmp_path):
    cocco("init", tmp_path)
    club = Project(tmp_path)
    for name, _, text in files_of_walk("writing-a-puzzle.md"):
        club.write(f"../{name}", text)
        assert club.run("check").err == ""
    for path in [*club.content.glob("*/brick.md"), *club.content.glob("*/handshakes.*")]:
        path.unlink()
    assert club.build("--strict").status == 0
    counts = [
        len(club.page(f"it/{slug}").select("form input")) for slug in ("socks", "tiles", "square")
    ]
    assert counts == [1, 3, 7]


def test_the_solvers_walk_gives_a_clean_page(project):
    files = files_of_walk("writing-a-solver.md")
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
