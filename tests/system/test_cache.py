"""What the cache spares a build, and when it is not trusted."""

import os

import pytest

from generator.system import cache
from generator.system.workers import Workers
from tests.support import puzzle

pytestmark = pytest.mark.workers


@pytest.fixture
def rendered(project, monkeypatch):
    """The paths that were rendered since a first build."""
    for name in "abcde":
        project.write(f"en/{name}.md", puzzle(summary="Fixed."))
    project.build()
    paths, run = [], Workers.map

    def noting(self, work, pages, *rest):
        paths.extend(page.path for page in pages)
        return run(self, work, pages, *rest)

    monkeypatch.setattr(Workers, "map", noting)
    return paths


def test_with_nothing_changed_nothing_is_rendered_and_the_warnings_stay(project, rendered):
    project.write("en/a.md", puzzle("$\\nope$"))
    first = project.build()
    rendered.clear()
    again = project.build()
    assert (rendered, again.codes, again.err) == ([], ["formula"], first.err)
    assert "Built 7 pages, 0 files written, 1 warning" in again.out
    assert project.build("--strict").status == 1


def test_an_edit_that_keeps_size_and_time_is_seen(project, rendered):
    path = project.content / "en/a.md"
    before = path.stat()
    project.edit("en/a.md", "A title", "B title")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    project.build()
    assert project.page("en/a").h1.text == "B title"


def test_a_file_behind_a_link_is_seen(project, rendered):
    project.write(".kept/f.md", puzzle(title="First"))
    (project.content / "en/set").symlink_to(project.content / ".kept")
    project.build()
    project.edit(".kept/f.md", "First", "Second")
    project.build()
    assert project.page("en/f").h1.text == "Second"


def test_only_an_edited_page_is_rendered_again(project, rendered):
    project.edit("en/c.md", "A story", "Another")
    project.build()
    assert rendered == ["en/c/index.html"]


def test_edits_are_added_to_the_file_which_stays_within_bounds(project, rendered, monkeypatch):
    monkeypatch.setattr(cache, "MOST_GROWTH", 0.05)  # room for a few of the edits
    path, sizes = cache.cache_path(project.site), []
    first = path.read_bytes()
    for number in range(12):
        project.write("en/c.md", puzzle(f"Story {number}.", summary="Fixed."))
        project.build()
        sizes.append(path.stat().st_size)
        assert number or path.read_bytes().startswith(first)
    assert len(first) < max(sizes) < 1.06 * len(first)
    assert rendered == ["en/c/index.html"] * 12
    assert "0 files written" in project.build().out
    assert len(rendered) == 12


def test_nothing_is_added_through_a_link(project, rendered):
    path = cache.cache_path(project.site)
    path.symlink_to(other := path.rename(project.root / "other"))
    before = other.read_bytes()
    project.edit("en/c.md", "A story", "Another")
    project.build()
    assert other.read_bytes() == before


def test_an_addition_that_was_cut_short_means_a_full_build(project, rendered):
    project.edit("en/c.md", "A story", "Another")
    project.build()
    path = cache.cache_path(project.site)
    path.write_bytes(path.read_bytes()[:-9])
    rendered.clear()
    assert "0 files written" in project.build().out
    assert len(rendered) == 8


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b"Fixed", b"Faked"), lambda _: b""]
)
def test_a_damaged_cache_means_a_full_build(project, rendered, damage):
    path = cache.cache_path(project.site)
    path.write_bytes(damage(path.read_bytes()))
    assert "0 files written" in project.build().out
    assert len(rendered) == 8


def test_another_version_means_a_full_build(project, rendered, monkeypatch):
    monkeypatch.setattr(cache, "code_fingerprint", lambda: "another version")
    project.build()
    assert len(rendered) == 8


def test_a_change_in_coccos_own_code_means_a_full_build(project, rendered, monkeypatch):
    module = project.write("../package/render/pages.py", "WIDTH = 1\n")
    monkeypatch.setattr(cache, "PACKAGE", project.root / "package")
    # Each build reads the code anew, as it does in a process of its own.
    monkeypatch.setattr(cache, "code_fingerprint", cache.code_fingerprint.__wrapped__)
    project.build()
    rendered.clear()
    project.build()
    assert rendered == []
    module.write_text("WIDTH = 2\n")
    project.build()
    assert len(rendered) == 8


def test_a_planted_cache_runs_no_code(project, rendered):
    class Planted:
        def __reduce__(self):
            return open, (str(project.root / "planted"), "w")

    cache.cache_path(project.site).write_bytes(b"".join(cache._record({"key": Planted()})))
    assert project.build().status == 0
    assert not (project.root / "planted").exists()
