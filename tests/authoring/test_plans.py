"""`rename`, `new` and `init`, when they are killed halfway or run at once."""

import itertools
import json
import re
import shutil
import subprocess

import pytest

from generator.model.site import PLAN_FILE
from generator.system.files import LOCK, locked
from tests.support import COCCO, SOLVER, Project, cocco, is_killed_at, puzzle, snapshot

COMMANDS = {
    "rename": lambda root: ["rename", "one", "uno", "--content", root / "content"],
    "new": lambda root: ["new", "snail", "--content", root / "content"],
    "new site": lambda root: ["new", "snail", "--content", root / "fresh"],
    "init": lambda root: ["init", root / "fresh"],
}


@pytest.fixture
def club(tmp_path):
    club = Project(tmp_path / "club")
    for slug in ("one", "two"):
        club.write(f"en/{slug}.md", puzzle("[First](one.md)"))
        club.write(f"solvers/{slug}.py", SOLVER)
    entry = 'msgctxt "{}"\nmsgid "so_far"\nmsgstr "So far"\n\n'
    club.write("en/messages.po", entry.format("one") + entry.format("two"))
    return club


def without_ids(root):
    return {name: re.sub(rb"[0-9a-f]{24}", b"", data) for name, data in snapshot(root).items()}


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_killed_at_any_step_a_command_finishes_when_it_is_run_again(club, tmp_path, command):
    whole = shutil.copytree(club.root, tmp_path / "whole")
    assert cocco(*command(whole)).status == 0
    for step in itertools.count():
        root = shutil.copytree(club.root, tmp_path / str(step))
        assert is_killed_at(step, *command(root))
        is_done = without_ids(root).items() >= without_ids(whole).items()
        if is_done and not list(root.rglob(PLAN_FILE)):
            break  # only the lock is left
        run = cocco(*command(root))
        assert (run.status, run.err) == (0, ""), step
        assert without_ids(root) == without_ids(whole), step
    assert step > 4


def test_half_a_rename_is_not_built_and_a_whole_one_may_be_asked_for_again(club):
    assert is_killed_at(2, *COMMANDS["rename"](club.root))
    assert (club.build().codes, club.site.exists()) == (["unfinished"], False)
    assert [club.run("rename", "one", "uno").status for _ in range(2)] == [0, 0]
    assert club.build().codes == []


def test_an_edit_between_the_two_runs_is_kept(club):
    assert is_killed_at(1, *COMMANDS["rename"](club.root))
    for name in ("en/one.md", "en/two.md"):
        club.edit(name, "First", "Mine")
    assert club.run("rename", "one", "uno").codes == ["unfinished"] * 2
    files = snapshot(club.content / "en")
    assert b"Mine" in files["one.md"]
    assert b"Mine" in files["two.md"]
    assert [b"(uno.md)" in data for name, data in files.items() if name.endswith(".bak")] == [True]


@pytest.mark.parametrize("path", ["../../out.txt", "../.git/hooks/pre-push", "../Makefile"])
def test_a_planted_plan_writes_nothing_outside_the_site(club, tmp_path, path):
    files = [{"path": path, "before": "", "after": "eA=="}]
    club.write(PLAN_FILE, json.dumps({"format": 1, "job": "cocco new a", "files": files}))
    before = snapshot(tmp_path)
    assert (club.run("new", "a").codes, snapshot(tmp_path)) == (["unfinished"], before)


def test_two_renames_at_once_both_hold(club):
    with locked(club.content / LOCK):  # so that they start together
        runs = [
            subprocess.Popen([*COCCO, "rename", *names], cwd=club.root, stdout=subprocess.DEVNULL)
            for names in (("one", "uno"), ("two", "due"))
        ]
        with pytest.raises(subprocess.TimeoutExpired):
            runs[0].wait(1.5)
    assert [run.wait() for run in runs] == [0, 0]
    assert re.findall('msgctxt "(.*)"', (club.content / "en/messages.po").read_text()) == [
        "uno",
        "due",
    ]
    assert "(uno.md)" in (club.content / "en/due.md").read_text()
