"""A site's file that relies on something that is gone stops the build, and names its upgrade."""

import re

import pytest

from tests.support import CHALLENGE, ROOT, SOLVER, puzzle

HEAD = '{% extends "base.html" %}{% import "parts/macros.html" as ui %}\n{% block extra_head %}\n'
LAMPS = SOLVER.replace(
    "so_far: int", "lit: bool\n    note: str | None\n    row: tuple\n    said: str"
)
LAMPS = re.sub(r"Step\((.*)\)", r'Step(True, None, (1, 2), "yes")', LAMPS)

REFUSED = {
    "a script that is gone": ("assets/scripts/stepper.js", "// mine", 1, "Scripts"),
    "a script that is bundled": ("assets/scripts/core.js", "// mine", 1, "Scripts"),
    "a library that is gone": ("assets/vendor/editor.js", "// mine", 1, "Scripts"),
    "a global": ("assets/scripts/mine.js", "\nalert(CoccoPuzzle.slug);", 2, "Scripts"),
    "a script by the macro": (
        "base.html",
        HEAD + '{{ ui.scripts(root, "page", "cases") }}{% endblock %}',
        3,
        "Scripts",
    ),
    "a script by its address": (
        "base.html",
        HEAD + '<script src="{{ root }}assets/scripts/board.js"></script>{% endblock %}',
        3,
        "Scripts",
    ),
    "a variable": (
        "parts/solution.html",
        "{% for trace in puzzle.solution.traces %}\n{{ trace.n }}{% endfor %}",
        2,
        "Copied templates",
    ),
    "an old task": ("parts/task.html", "\n<div data-challenge></div>", 2, "Copied templates"),
    "an old board": ("parts/board.html", "<p data-board hidden></p>", 1, "Copied templates"),
    "a truth as text": ("figures/a.js", '\nconst on = step?.lit === "yes";', 2, "Figures"),
    "none as text": ("figures/a.js", "const has = step.note != '';", 1, "Figures"),
    "a list as text": ("figures/a.js", 'step.row.split(" ");', 1, "Figures"),
}
ALLOWED = {
    "a script of its own": ("assets/scripts/puzzle.js", "CoccoCases.write(Cocco.t('Run'));"),
    "a name like an old one": ("base.html", HEAD + '{{ ui.scripts(root, "games") }}{% endblock %}'),
    "a style sheet named like an old script": (
        "base.html",
        HEAD + '{{ ui.scripts(root, "club") }}{{ ui.styles(root, "board") }}{% endblock %}',
    ),
    "a field that is text": ("figures/a.js", 'step.said === "yes" && step.said.split("");'),
    "a button of its own": ("figures/a.html", "<button data-reset data-board-size></button>"),
    **{
        f"a fresh copy of {name}": (name, (ROOT / "templates" / name).read_text())
        for name in ("puzzle.html", "parts/task.html", "parts/board.html", "parts/solution.html")
    },
}


@pytest.fixture
def lamps(project):
    project.write("en/a.md", puzzle(rest=CHALLENGE))
    project.write("solvers/a.py", LAMPS)
    return project


@pytest.mark.parametrize(("name", "text", "line", "step"), REFUSED.values(), ids=REFUSED)
def test_the_error_has_the_place_and_a_step_that_the_changelog_gives(lamps, name, text, line, step):
    lamps.template(name, text)
    run = lamps.build()
    assert (run.status, run.codes, lamps.site.exists()) == (1, ["upgrade"], False)
    assert f"templates/{name}:{line}: error: " in run.err
    assert f"the upgrade step '{step}'" in run.err
    assert f"**{step}.**" in (ROOT / "CHANGELOG.md").read_text()


@pytest.mark.parametrize(("name", "text"), ALLOWED.values(), ids=ALLOWED)
def test_what_still_works_is_let_be(lamps, name, text):
    lamps.template(name, text)
    assert lamps.build().codes == []
