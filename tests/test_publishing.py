import errno
import os
import signal
import subprocess
import sys

import pytest

from generator.publish import MANIFEST
from tests.support import COCCO, Project, cocco, puzzle, snapshot

# Dies without warning, just before its n-th rename.
KILLED_BUILD = """
import itertools, os, signal, sys
from generator.cli import main
calls, rename = itertools.count(), os.replace
def dying(*paths):
    if next(calls) == int(sys.argv[1]):
        os.kill(os.getpid(), signal.SIGKILL)
    rename(*paths)
os.replace = dying
main(["build"])
"""


@pytest.fixture
def built(project):
    project.write("en/a.md", puzzle())
    project.write("en/b.md", puzzle())
    assert project.build().status == 0
    return project


def clean_build(project):
    fresh = Project(project.root / "fresh")
    fresh.content = project.content
    fresh.build("--no-cache")
    return snapshot(fresh.site)


def test_a_second_build_rewrites_nothing(built):
    def stamps():
        return {path: path.stat().st_ino for path in built.site.rglob("*")}

    before = stamps()
    assert "4 pages, 0 files written, 0 warnings" in built.build("--no-cache").out
    assert stamps() == before


def test_a_removed_puzzle_goes_and_foreign_files_stay(built):
    foreign = {"CNAME": b"example.org", "en/a/notes.txt": b"mine"}
    for name, data in foreign.items():
        (built.site / name).write_bytes(data)
    (built.content / "en/b.md").unlink()
    built.build()
    assert not (built.site / "en/b").exists()
    assert cocco("clean", "--output", built.site).status == 0
    assert snapshot(built.site) == foreign


def test_a_foreign_file_is_not_overwritten(built):
    built.write("../site/en/c/index.html", "mine")
    built.write("en/c.md", puzzle())
    before = snapshot(built.site)
    assert built.build().codes == ["foreign-file"]
    assert snapshot(built.site) == before


def test_nothing_is_written_through_a_link_in_the_output(built):
    (built.root / "elsewhere").mkdir()
    (built.site / "en/c").symlink_to(built.root / "elsewhere")
    built.write("en/c.md", puzzle())
    assert built.build().codes == ["foreign-file"]
    assert snapshot(built.root / "elsewhere") == {}


def test_a_manifest_cannot_remove_files_outside_the_site(built):
    (built.site / MANIFEST).write_text('{"files": ["../content/en/a.md"]}')
    assert built.build().codes == ["manifest"]
    assert (built.content / "en/a.md").exists()


@pytest.mark.parametrize("renames", range(6))
def test_a_killed_build_leaves_whole_files_and_no_stray(built, renames):
    old = snapshot(built.site)
    (built.content / "en/b.md").rename(built.content / "en/c.md")
    new = clean_build(built)
    killed = subprocess.run([sys.executable, "-c", KILLED_BUILD, str(renames)], cwd=built.root)
    assert killed.returncode == -signal.SIGKILL
    for name, data in snapshot(built.site).items():
        assert name.startswith(".cocco") or data in (old.get(name), new.get(name))
    (built.content / "en/c.md").unlink()
    assert built.build().status == 0
    assert snapshot(built.site) == clean_build(built)


def test_a_full_disk_is_an_error_and_the_next_build_mends_it(built, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = snapshot(built.site)
    built.edit("en/a.md", "A story", "Another")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", full)
        assert built.build().codes == ["unwritable"]
    assert snapshot(built.site) == before
    built.build()
    assert snapshot(built.site) == clean_build(built)


def test_builds_at_once_leave_one_whole_site(ours):
    builds = [subprocess.Popen([*COCCO, "build"], cwd=ours.root) for _ in range(3)]
    assert [build.wait() for build in builds] == [0, 0, 0]
    assert snapshot(ours.site) == clean_build(ours)
