"""What a build does to the output folder, also when it fails or is killed."""

import errno
import json
import os
import subprocess
import tracemalloc
from pathlib import Path

import filelock
import pytest

from generator.system.files import LOCK
from tests.support import COCCO, PNG, Project, cocco, is_killed_at, puzzle, snapshot

MANIFEST = ".cocco-manifest.json"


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


@pytest.mark.parametrize(
    "name", ["../content/en/a.md", "{content}/en/a.md", "en/../../content/en/a.md"]
)
def test_a_manifest_cannot_remove_files_outside_the_site(built, name):
    (built.site / MANIFEST).write_text(json.dumps({"files": [name.format(content=built.content)]}))
    assert cocco("clean", "--output", built.site).codes == built.build().codes == ["manifest"]
    assert (built.content / "en/a.md").exists()


@pytest.mark.parametrize("left", [None, "", "{}", '{"files": "ab"}', "<<<<<<< HEAD"])
def test_a_lost_manifest_gives_one_message_and_a_way_out(built, left):
    (built.site / MANIFEST).unlink()
    if left is not None:
        (built.site / MANIFEST).write_text(left)
    built.write("site.toml", 'title = "Every page changes"')
    before = snapshot(built.site)
    run = built.build()
    assert (run.status, run.codes, snapshot(built.site)) == (1, ["manifest"], before)
    assert run.err.startswith(f"{built.site / MANIFEST}:1: error")
    assert f"rename the folder '{built.site}'" in run.err
    built.site.rename(built.root / "old")
    assert built.build("--strict").status == 0


def test_a_lost_manifest_is_written_anew_if_nothing_is_in_the_way(built):
    before = snapshot(built.site)
    (built.site / MANIFEST).unlink()
    run = built.build()
    assert (run.status, run.codes, snapshot(built.site)) == (0, ["manifest"], before)


@pytest.fixture
def moves(monkeypatch):
    """The files that are moved into place, in order."""
    targets, rename = [], os.replace
    monkeypatch.setattr(
        os, "replace", lambda *paths: targets.append(Path(paths[1])) or rename(*paths)
    )
    return targets


def test_a_page_is_published_after_all_that_it_needs(ours, moves):
    ours.write("it/art.png", PNG)
    ours.edit("it/two-eggs.md", "# --description--", "# --description--\n\n![art](art.png)")
    ours.build("--no-cache")
    names = [path.relative_to(ours.site).as_posix() for path in moves if path.name != MANIFEST]
    first_page = min(i for i, name in enumerate(names) if name.endswith("index.html"))
    assert all(name.endswith("index.html") for name in names[first_page:])
    assert (
        names.index("it/two-eggs/index.html")
        < names.index("it/index.html")
        < names.index("index.html")
    )


def test_no_other_build_can_write_meanwhile(built, monkeypatch):
    refused, rename = [], os.replace

    def intruding(*paths):
        with pytest.raises(filelock.Timeout), filelock.FileLock(built.site / LOCK, blocking=False):
            pass
        refused.append(paths)
        rename(*paths)

    monkeypatch.setattr(os, "replace", intruding)
    built.edit("en/a.md", "A story", "Another")
    assert built.build("--no-cache").status == 0
    assert refused
    assert not (built.site / LOCK).exists()


def test_attachments_are_copied_without_being_held_in_memory(built):
    for number in range(3):
        with built.write(f"en/{number}.zip", b"").open("wb") as file:
            file.truncate(20_000_000)
    built.edit("en/a.md", "A story", "[0](0.zip) [1](1.zip) [2](2.zip)")
    tracemalloc.start()
    runs = built.build(), built.build()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [path.stat().st_size for path in built.site.rglob("*.zip")] == [20_000_000] * 3
    assert "0 files written" in runs[1].out
    assert peak < 15_000_000


def test_a_rename_that_changes_only_case_keeps_the_file(built):
    """A link stands in for a disk on which both spellings are one file."""
    built.write("en/Fig.png", PNG)
    built.edit("en/a.md", "A story", "![x](Fig.png)")
    built.build()
    (old,) = built.site.rglob("Fig.png")
    old.with_name("fig.png").symlink_to(old)
    (built.content / "en/Fig.png").rename(built.content / "en/fig.png")
    built.edit("en/a.md", "Fig.png", "fig.png")
    assert built.build("--strict").status == 0
    assert snapshot(built.site) == clean_build(built)


@pytest.mark.parametrize("renames", range(6))
def test_a_killed_build_leaves_whole_files_and_no_stray(built, renames):
    old = snapshot(built.site)
    (built.content / "en/b.md").rename(built.content / "en/c.md")
    new = clean_build(built)
    assert is_killed_at(renames, "build", "--content", built.content, "--output", built.site)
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


def test_builds_at_once_leave_one_whole_site(project):
    for number in range(30):
        project.write(f"en/{number}.md", puzzle())
    builds = [subprocess.Popen([*COCCO, "build"], cwd=project.root) for _ in range(3)]
    assert [build.wait() for build in builds] == [0, 0, 0]
    assert snapshot(project.site) == clean_build(project)


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_no_file_is_written_through_a_link_in_the_cache_or_the_output(built, link):
    mine = built.write("../mine.txt", "Mine.")
    names = [".cocco-cache/.gitignore", ".cocco-cache/site"]
    for name in [*names, f"site/{LOCK}", "site/.cocco-writing", "site/en/a/index.html"]:
        (built.root / name).unlink(missing_ok=True)
        link(mine, built.root / name)
    built.edit("en/a.md", "A story", "Another")
    assert (built.build().status, mine.read_text()) == (0, "Mine.")
    assert snapshot(built.site) == clean_build(built)


def test_a_cache_folder_that_is_a_link_is_left_alone(project):
    project.write("en/a.md", puzzle())
    mine = project.write("../mine/site", "Mine.").parent
    (project.root / ".cocco-cache").symlink_to(mine)
    assert project.build().status == cocco("clean", "--output", project.site).status == 0
    assert snapshot(mine) == {"site": b"Mine."}
