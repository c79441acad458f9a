"""A build with the cache equals one without, byte for byte and warning for warning."""

import json
import os
import pickle
import random
from pathlib import Path

import pytest

from generator.build import build
from generator.model.builds import BuildOptions
from generator.preview.session import Session
from generator.publish import manifest
from generator.read import documents
from generator.render import queue
from generator.solve.purity import is_pure
from generator.system import cache, processes, workers
from generator.system.workers import Workers
from tests.sharing import draw_once, render_here
from tests.support import CHALLENGE, CONTENT, PNG, ROOT, SOLVER, puzzle, snapshot

STORIES = [
    "Plain {n}.",
    "![art](art.png) {n}",
    "[next](p1.md#part-{n}) and [page](../p2/index.html)",
    "## Part {n}",
    "$\\nope{n}$",
    "{{{{ answer(2) }}}}",
]
RULES = """
from dataclasses import dataclass
from pathlib import Path

from _steps import STEP

PLAY, CASES = True, [2]
GOAL = int((Path(__file__).parents[2] / "goal.txt").read_text())

@dataclass(frozen=True)
class Add:
    amount: int

def start(n): return 0
def moves(total, n): yield Add(STEP), total + STEP
def won(total, n): return total >= GOAL
"""


class Edits:
    def __init__(self, project, seed):
        self.project, self.random = project, random.Random(seed)
        self.kinds = [getattr(self, name) for name in sorted(vars(Edits)) if name[:5] == "edit_"]

    @property
    def n(self):
        return self.random.randrange(3)

    def write_puzzle(self, code, name):
        story = self.random.choice(STORIES).format(n=self.n)
        draft = self.random.random() < 0.1
        text = puzzle(story, CHALLENGE, title=f"Title {self.n}", draft=draft)
        self.project.write(f"{code}/{name}.md", text)

    def pick(self, folder, pattern):
        paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
        return [self.random.choice(paths)] if paths else []

    def edit_text(self):
        self.write_puzzle("en", f"p{self.n}")

    def edit_translation(self):
        self.write_puzzle(self.random.choice(["it", "it", "de"]), f"p{self.n}")

    def edit_record(self):
        self.project.run("accept", "it")

    def edit_solver(self):
        self.project.write(f"solvers/p{self.n}.py", SOLVER.replace("2 * n", f"{self.n} * n"))

    def edit_template(self):
        name = self.random.choice(["parts/task.html", "assets/styles/base.css", "figures/p1.svg"])
        self.project.template(name, f"<p>{self.n}</p>")

    def edit_messages(self):
        text = self.random.choice(["", "Aiuti", "Aiutini"])
        code = self.random.choice(["en", "it", "de"])
        self.project.write(f"{code}/messages.po", f'msgid "Tests"\nmsgstr "{text}"\n')

    def edit_settings(self):
        base = self.random.choice(["", "https://example.org/"])
        look = f'accent = "#{self.n}0f"\nfooter = "[a](p{self.n}.md)"\nfeatured = "p{self.n}"\n'
        self.project.write("site.toml", f'title.it = "Site {self.n}"\nbase_url = "{base}"\n' + look)

    def edit_page(self):
        name, fields = self.random.choice([("_index", ""), ("about", "kind: page\n")])
        text = f"---\n{fields}title: Page {self.n}\n---\n\n{self.random.choice(STORIES[1:3])}\n"
        self.project.write(f"en/{name}.md", text.format(n=self.n))

    def edit_fields(self):
        fields = {
            "tags": f"[t{self.n}]",
            "date": f"2020-01-0{1 + self.n}",
            "aliases": f"old{self.n}",
        }
        self.project.write(f"en/p{self.n}.md", puzzle("[notes](/notes.txt)", CHALLENGE, **fields))

    def edit_day(self):
        self.project.write(f"en/p{self.n}.md", puzzle("Soon.", CHALLENGE, date="2999-01-01"))

    def edit_static(self):
        self.project.write("static/notes.txt", str(self.n))

    def edit_python(self):
        code = CHALLENGE.replace("```js", "```py") if self.n else CHALLENGE
        self.project.write(f"en/p{self.n}.md", puzzle("Code.", code))

    def edit_clues(self):
        clues = f"\n# --clues--\n\nFirst.\n\n---\n\nClue {self.n}.\n"
        self.project.write(f"en/p{self.n}.md", puzzle("Stuck?", clues + CHALLENGE))

    def edit_rules(self):
        self.project.write("solvers/_steps.py", f"STEP = {1 + self.n}\n")
        self.project.write(f"solvers/p{self.n}.py", RULES)

    def edit_solvers_data(self):
        self.project.write("../goal.txt", str(6 * (1 + self.n)))

    def edit_figure(self):
        drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 {1 + self.n}"/>'
        script = f'Cocco.t("Word {self.n}");'
        name, text = self.random.choice([("p0.svg", drawing), ("p1.js", script)])
        self.project.write(f"figures/{name}", text)

    def edit_puzzles_messages(self):
        entry = f'msgctxt "p{self.n}"\nmsgid "question"\nmsgstr "Which {self.n}?"\n'
        self.project.write(f"{self.random.choice(['en', 'it'])}/messages.po", entry)

    def edit_folder(self):
        name = self.random.choice(["_index", "deep"])
        text = f"---\ntitle: Set {self.n}\n---\n\nA set.\n" if name == "_index" else puzzle("Deep.")
        self.project.write(f"en/set/{name}.md", text)

    def edit_extending_template(self):
        block = f"{{% block footer %}}{{{{ _('Foot {self.n}') }}}}{{% endblock %}}"
        self.project.template("base.html", '{% extends "base.html" %}' + block)

    def edit_by_command(self):
        self.project.run("rename", f"p{self.n}", f"p{3 + self.n}")

    def edit_image(self):
        self.project.write(f"{self.random.choice(['en', 'it'])}/art.png", PNG * (1 + self.n))

    def edit_by_renaming(self):
        for path in self.pick(self.project.content, "p*.md"):
            path.rename(path.with_name(f"p{self.random.randrange(5)}.md"))

    def edit_by_deleting(self):
        for path in self.pick(self.project.content, "[!_]*"):  # a solver needs its helper
            path.unlink()

    def edit_output(self):
        for path in self.pick(self.project.site, "index.html"):
            path.unlink() if self.n else path.write_text("scribbled")


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_never_make_the_cache_wrong(project, monkeypatch, seed):
    render_here(monkeypatch)
    draw_once(monkeypatch)
    edits = Edits(project, seed)
    edits.edit_solvers_data()
    for name in ("p0", "p1", "p2"):
        edits.write_puzzle("en", name)
        edits.write_puzzle("it", name)
    in_memory = BuildOptions(project.content, project.root / "templates", None)
    with Workers() as builders:
        for edit in edits.random.sample(edits.kinds * 2, k=2 * len(edits.kinds)):
            edit()
            cached, clean = project.build(), build(in_memory, cache.Cache(), builders, None)
            said = "".join(f"{problem}\n" for problem in clean.report.problems)
            assert (cached.status, cached.err) == (0, said), edit.__name__
            published = snapshot(project.site)
            assert json.loads(published.pop(manifest.NAME))["files"] == sorted(clean.files)
            assert published == as_bytes(clean.files), edit.__name__
            assert project.build().err == said, edit.__name__


def as_bytes(files):
    return {name: f.read_bytes() if isinstance(f, Path) else f for name, f in files.items()}


def test_random_edits_never_make_the_preview_wrong(project):
    edits = Edits(project, 3)
    edits.edit_solvers_data()
    edits.write_puzzle("en", "p0")
    options = BuildOptions(project.content, project.root / "templates", None, drafts=True)
    with Workers() as builders:
        session = Session(options, builders)
        for edit in edits.random.sample(edits.kinds, k=len(edits.kinds)):
            session.audience.note_visit(
                f"{edits.random.choice(['en', 'it'])}/p{edits.n}/index.html"
            )
            edit()
            session.rebuild()
            clean = build(options, cache.Cache(), builders, None)
            assert not clean.report.failed, edit.__name__
            assert session.latest.files == clean.files, edit.__name__
            assert list(session.latest.problems) == clean.report.problems, edit.__name__


def test_the_preview_shows_an_open_page_before_it_renders_the_rest(project, monkeypatch):
    monkeypatch.setattr(queue, "PAGES_PER_WORKER", 2)
    for name in "abc":
        project.write(f"en/{name}.md", puzzle())
    paths, shown = [f"en/{name}/index.html" for name in "abc"], []
    with Workers() as builders:
        session = Session(BuildOptions(project.content, project.root / "none", None), builders)
        session.rebuild()
        session.audience.note_visit(paths[1])
        session.on_change = lambda: shown.append(
            [b"Club" in session.latest.files[p] for p in paths]
        )
        project.write("site.toml", 'title = "Club"')
        session.rebuild()
    assert shown == [[False, True, False], [True, True, True]]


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
        session.audience.note_visit(path)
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


@pytest.fixture
def builds(project, monkeypatch):
    """Those that have run their steps since a first one."""
    project.write("en/a.md", puzzle("$\\nope$"))
    project.first_run = project.build()
    runs = []
    monkeypatch.setattr("generator.build.build", lambda *given: runs.append(given) or build(*given))
    return runs


def test_with_nothing_changed_no_step_runs_and_the_warnings_stay(project, builds):
    again = project.build()
    assert builds == []
    assert (again.codes, again.err) == (["formula"], project.first_run.err)
    assert "Built 3 pages, 0 files written, 1 warning" in again.out
    assert project.build("--strict").status == 1


def test_an_edit_that_keeps_size_and_time_is_seen(project, builds):
    path = project.content / "en/a.md"
    before = path.stat()
    project.edit("en/a.md", "A title", "B title")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    project.build()
    assert project.page("en/a").h1.text == "B title"


def test_a_file_behind_a_link_is_seen(project, builds):
    project.write(".kept/b.md", puzzle(title="First"))
    (project.content / "en/set").symlink_to(project.content / ".kept")
    project.build()
    project.edit(".kept/b.md", "First", "Second")
    project.build()
    assert project.page("en/b").h1.text == "Second"


@pytest.fixture
def rendered(project, monkeypatch):
    """The paths that were rendered since a first build."""
    for name in "abcde":
        project.write(f"en/{name}.md", puzzle(summary="Fixed."))
    project.build()
    cache.receipt_path(project.site).unlink()
    paths, run = [], Workers.map

    def noting(self, work, pages, *rest):
        paths.extend(page.path for page in pages)
        return run(self, work, pages, *rest)

    monkeypatch.setattr(Workers, "map", noting)
    return paths


def test_only_an_edited_page_is_rendered_again(project, rendered):
    project.edit("en/c.md", "A story", "Another")
    project.build()
    assert rendered == ["en/c/index.html"]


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


def test_a_planted_cache_runs_no_code(project, rendered):
    class Planted:
        def __reduce__(self):
            return open, (str(project.root / "planted"), "w")

    body = pickle.dumps({"key": Planted()})
    cache.cache_path(project.site).write_bytes(cache._checksum(body) + b"\n" + body)
    assert project.build().status == 0
    assert not (project.root / "planted").exists()


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_build_the_same_site(ours, monkeypatch, method):
    ours.edit("it/two-eggs.md", "$d$", "$\\nope$")
    alone = ours.build("--no-cache")
    monkeypatch.setattr(queue, "PAGES_PER_WORKER", 5)
    monkeypatch.setattr(documents, "FILES_PER_WORKER", 5)
    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(processes, "start_method", lambda: method)
    shared = ours.build("--no-cache")
    assert "0 files written" in shared.out
    assert shared.err == alone.err != ""


READS_FILE = 'from pathlib import Path\nFILE = Path(__file__).with_name("n.txt")\n'


@pytest.mark.parametrize(
    "code",
    [
        READS_FILE + "N = 2 if FILE.exists() else 1",
        READS_FILE + 'N = 1 + len(list(FILE.parent.glob("n.txt")))',
        READS_FILE + "try: N = int(FILE.read_text())\nexcept OSError: N = 1",
        'from os.path import *\nN = 1 + isfile(dirname(__file__) + "/n.txt")',
        "try: from later import N\nexcept ImportError: N = 1",
        'import os\nN = int(os.environ["N"])',
        'N = int(__import__("os").getenv("N"))',
        "from _settings import N",
    ],
)
def test_a_solver_sees_a_new_file_and_the_environment(project, monkeypatch, code):
    project.write("en/a.md", puzzle("It is {{ answer(1) }}."))
    project.write("solvers/_settings.py", 'from os import environ\nN = int(environ["N"])')
    project.write("solvers/a.py", f"{code}\nCASES = (1,)\ndef answer(n): return N")
    for number in "12":
        monkeypatch.setenv("N", number)
        assert project.build().status == 0
        assert f"It is {number}." in project.page("en/a").text
        project.write("solvers/n.txt", "2")
        project.write("solvers/later.py", "N = 2")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import time", False),
        ("import random", False),
        ("import numpy", False),
        ("from datetime import date\ndate.today()", False),
        ("from sys import *", False),
        ("hash('a')", False),
        ("from datetime import date\ndate(2000, 1, 1).weekday()", True),
        ("import sys, collections.abc\nsys.setrecursionlimit(9999)", True),
        (READS_FILE + "FILE.read_text()", True),
    ],
)
def test_which_solvers_may_be_cached(project, code, expected):
    path = project.write("solvers/a.py", code)
    assert is_pure(path, [str(path)]) == expected


def test_our_solvers_may_be_cached():
    paths = [*CONTENT.glob("solvers/*.py"), *ROOT.glob("templates/scaffold/**/solver.py")]
    assert [is_pure(path, [str(path)]) for path in paths] == [True] * len(paths) != []
