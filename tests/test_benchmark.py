"""The benchmark's plumbing, on a tiny site and with a stand-in for Hugo. No time is judged."""

import os
import sys

import pytest

from benchmarks import __main__ as benchmark
from benchmarks import growth
from benchmarks.collection import multiply
from generator.read import read_whole_site
from tests.support import CHALLENGE, SOLVER, Project, entries, plain_puzzle, puzzle, words


@pytest.fixture
def tiny(project):
    project.write("en/_index.md", plain_puzzle("Welcome."))
    project.write("en/about.md", plain_puzzle("Ours.", kind="page"))
    project.write("en/set/_index.md", plain_puzzle("A set."))
    project.write("en/set/a.md", puzzle("Double it.", CHALLENGE, id="1", aliases="[old]"))
    project.write(
        "en/b/index.md", plain_puzzle("Fill it in.\n\n# --answer--\n\n```grid\n1 [2]\n```")
    )
    project.write("en/messages.po", entries("a", {"so_far": "Thus far"}))
    project.write("solvers/a.py", SOLVER)
    return project


def test_each_puzzle_is_multiplied_whole_and_no_other_page_is(tiny, tmp_path):
    larger = Project(tmp_path / "larger")
    multiply(read_whole_site(tiny.content), 2, larger.content)
    assert larger.build("--strict").status == 0
    slugs = {card["data-slug"] for card in larger.page("en").select("[data-slug]")}
    assert slugs == {"a", "a-take1", "b", "b-take1"}
    copy = larger.page("en/a-take1")
    assert words(copy.select_one("#description")) == "Double it take1."
    assert "Thus far" in copy.text


@pytest.mark.parametrize("work", [growth.questions, growth.paragraphs, growth.variants])
def test_each_kind_of_growing_work_is_sound(work, project):
    work(project.root, 1)
    assert project.build("--strict").status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_it_prints_a_row_for_each_build(tiny, tmp_path, monkeypatch, capsys):
    (hugo := tmp_path / "hugo").write_text("#!/bin/sh\necho hugo v0.0\n")
    hugo.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    benchmark.main([str(tiny.content), "--runs", "1", "--only", "builds"])
    rows = [line[:28].strip() for line in capsys.readouterr().out.splitlines() if " s " in line]
    assert rows == [
        *("Hugo, cold", "Hugo, again", "Cocco, cold", "Cocco, cold, less solving"),
        *("Cocco, nothing changed", "Cocco, one puzzle edited"),
    ]
