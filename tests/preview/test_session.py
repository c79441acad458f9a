"""What the preview shows first after a save, and what it keeps from build to build."""

import pytest

from generator.model.builds import BuildOptions
from generator.preview.session import Session
from generator.system.workers import Workers
from tests.support import PNG, SOLVER, puzzle


@pytest.mark.parametrize(
    ("story", "loads"),
    [
        ("A parrot.", 1),
        ("A parrot, and $\\nope$.", 2),  # the badge counts one more warning
        ("A parrot: ![art](art.png)", 2),  # the image is served only after the build
    ],
)
def test_the_preview_shows_a_saved_page_before_it_reads_the_rest(project, story, loads):
    project.write("en/art.png", PNG)
    for name in "ab":
        project.write(f"en/{name}.md", puzzle())
    path, other, shown = "en/a/index.html", "en/b/index.html", []
    with Workers() as builders:
        session = Session(BuildOptions(project.content, project.root / "none", None), builders)
        session.rebuild()
        before = session.latest
        session.note_visit(path)
        session.on_change = lambda: shown.append(session.latest)
        project.write("en/a.md", puzzle(story))
        session.rebuild()
    early, built = shown
    assert b"A parrot" in early.files[path]
    assert early.site is before.site
    assert len({early.stamp_of(path), built.stamp_of(path)} - {before.stamp_of(path)}) == loads
    assert before.stamp_of(other) == early.stamp_of(other) != built.stamp_of(other)


def test_the_preview_solves_nothing_again_after_a_broken_save(project):
    project.write("solvers/a.py", SOLVER)
    project.write("en/a.md", puzzle())
    with Workers() as builders:
        session = Session(BuildOptions(project.content, project.root / "none", None), builders)
        solved = session.rebuild().solved["a"]
        project.write("en/a.md", "---\ntitle: A: b\n---\n")
        assert session.rebuild().report.failed
        project.write("en/a.md", puzzle("Mended."))
        assert session.rebuild().solved["a"] is solved
