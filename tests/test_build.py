"""After any edits, a build with the cache equals one without, in its bytes and its warnings."""

import json
import random
from pathlib import Path

import pytest

from generator.build import build
from generator.model.builds import BuildOptions
from generator.preview.session import Session
from generator.publish import manifest
from generator.render.queue import RenderQueue
from generator.system import cache
from generator.system.workers import Workers
from tests.sharing import NoWorkers, draw_once
from tests.support import CHALLENGE, PNG, SOLVER, plain_puzzle, puzzle, snapshot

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

    def edit_reveal(self):
        day = self.random.choice(["2020-02-01", "2999-01-01", "2999-01-02"])
        rest = CHALLENGE + "\n# --explanation--\n\n[notes](/notes.txt)\n"
        self.project.write(f"en/r{self.n % 2}.md", puzzle("Guess.", rest, reveal=day))

    def edit_set(self):
        days = self.random.choice([{}, {"reveal": "2999-01-01"}, {"date": "2020-03-01"}])
        self.project.write("en/week/_index.md", plain_puzzle(title=f"Week {self.n}", **days))
        self.project.write(f"en/week/w{self.n}.md", plain_puzzle("How many?", answer=self.n))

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


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_never_make_the_cache_wrong(project, monkeypatch, seed):
    draw_once(monkeypatch)
    edits = Edits(project, seed)
    edits.edit_solvers_data()
    for name in ("p0", "p1", "p2"):
        edits.write_puzzle("en", name)
        edits.write_puzzle("it", name)
    in_memory = BuildOptions(project.content, project.root / "templates", None)
    for edit in edits.random.sample(edits.kinds * 2, k=2 * len(edits.kinds)):
        edit()
        cached, clean = project.build(), build(in_memory, RenderQueue(cache.Cache(), NoWorkers()))
        said = [line for line in cached.err.splitlines() if line.endswith("]")]
        assert said == list(map(str, clean.report.by_cause())), edit.__name__
        assert cached.status == 0
        published = snapshot(project.site)
        assert json.loads(published.pop(manifest.NAME))["files"] == sorted(clean.files)
        assert published == as_bytes(clean.files), edit.__name__
        assert project.build().err == cached.err, edit.__name__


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
            session.note_visit(f"{edits.random.choice(['en', 'it'])}/p{edits.n}/index.html")
            edit()
            session.rebuild()
            clean = build(options, RenderQueue(cache.Cache(), builders))
            assert not clean.report.failed, edit.__name__
            assert session.latest.files == clean.files, edit.__name__
            assert list(session.latest.problems) == clean.report.problems, edit.__name__
