"""Each fault gets its file, its line and a mend, and the last site stays as it was."""

import shutil

import pytest

from generator.markup import prose
from generator.markup.sanitise import sanitised
from generator.render import environment
from tests.sharing import made_once
from tests.support import (
    CHALLENGE,
    ENDLESS_TEMPLATE,
    ROOT,
    SOLVER,
    Project,
    cocco,
    puzzle,
    snapshot,
)

ALIASES = "a: &a [x]\n" + "".join(f"k{i}: [*a, *a, *a]\n" for i in range(30))
CONFLICT = "<<<<<<< HEAD\nTen.\n=======\nTwelve.\n>>>>>>> feature\n"
# The file, its text, the line and the code of the error, and some words of the mend.
FAULTS = [
    ("en/b.md", puzzle(title="Part 1: nuts"), 2, "yaml", 'title: "Part 1: nuts"'),
    ("en/b.md", puzzle(title='"Nim" revisited'), 2, "yaml", r'title: "\"Nim\" revisited"'),
    ("en/b.md", puzzle(title='"Nim" or "Go"'), 2, "yaml", r'title: "\"Nim\" or \"Go\""'),
    ("en/b.md", puzzle(title='"A "fair" die"'), 2, "yaml", r'title: "A \"fair\" die"'),
    ("en/b.md", puzzle(title="'It's odd'"), 2, "yaml", 'title: "It\'s odd"'),
    ("en/b.md", "---\ntitle: a\n\tid: b\n---\n", 3, "yaml", "remove the tab"),
    ("en/b.md", "---\ntitle: a\ntitle: b\n---\n", 3, "yaml", "given twice"),
    ("en/b.md", "title: B\n---\nWords.", 1, "front-matter", "between two lines of ---"),
    ("en/b.md", "---\ntitle: a\n\n# --description--\n", 1, "front-matter", "add a line of ---"),
    ("en/b.md", "+++\ntitle = B\n+++\nWords.", 2, "toml", 'name = "value"'),
    ("en/b.md", puzzle(""), 5, "no-description", "write it under"),
    ("en/b.md", puzzle(rest="\n# --hnits--\n"), 9, "unknown-marker", "did you mean '--hints--'?"),
    ("en/b.md", puzzle(rest="\n# --description--\n"), 9, "repeated-marker", "already on line 5"),
    ("en/b.md", puzzle("```js\ncode"), 7, "unclosed-fence", "add a line of ```"),
    ("en/b.md", puzzle("```js\ncode", CHALLENGE), 7, "unclosed-fence", "add a line of ```"),
    ("en/b.md", puzzle(rest="\n# --hints--\n\nIt works.\n"), 11, "hint-without-code", "```js"),
    ("en/b.md", puzzle(dashedName="A"), 3, "repeated-slug", "taken by"),
    ("en/b.md", puzzle(id="1"), 3, "repeated-id", "taken by"),
    ("en/b.md", puzzle(dashedName="../../up"), 3, "bad-slug", "letters, digits and hyphens"),
    ("en/b.md", puzzle(dashedName="語" * 90), 3, "bad-slug", "200 bytes"),
    ("en/b.md", b"---\ntitle: \xc3\xa8\xc3\xa8\nid: \xe8\n", 3, "encoding", "cocco recode"),
    ("en/b.md", puzzle("A bell\a"), 7, "not-text", "U+0007"),
    (
        "en/b.md",
        puzzle(title='"Two eggs', id='"b"'),
        2,
        "yaml",
        "close the quotation mark at the end",
    ),
    ("en/b.md", puzzle(tags="[a, b", date="2030-01-01"), 3, "yaml", "close the bracket"),
    ("en/b.md", puzzle(id=2, summary="'Two"), 4, "yaml", 'summary: "Two"'),
    ("en/b.md", puzzle(title='"Two eggs”'), 2, "yaml", "not a curly one"),
    ("en/b.md", puzzle(title="“Part 1: eggs”"), 2, "yaml", "curly quotation marks"),
    ("en/b.md", puzzle().replace("title", "titel", 1), 2, "unknown-field", "did you mean 'title'?"),
    ("en/b.md", puzzle().replace("# --", "Stray.\n\n# --"), 5, "stray-text", "move it under"),
    ("en/b.md", puzzle().replace("description", "story"), 5, "unknown-marker", "the usual ones"),
    ("en/b.md", puzzle(CONFLICT), 7, "merge-conflict", "keep the right version"),
    ("en/b.md", f"---\n{CONFLICT}---\n", 2, "merge-conflict", "keep"),
    ("en/b.md", puzzle(rest=f"# --seed--\n```js\n{CONFLICT}```"), 10, "merge-conflict", "keep"),
    ("site.toml", f"\n{CONFLICT}", 2, "merge-conflict", "keep"),
    ("en/messages.po", f"\n{CONFLICT}", 2, "merge-conflict", "keep"),
    ("solvers/a.py", f"\n{CONFLICT}", 2, "merge-conflict", "keep"),
    ("figures/a.js", f"\n{CONFLICT}", 2, "merge-conflict", "keep"),
    ("figures/a.svg", f"\n{CONFLICT}", 2, "merge-conflict", "keep"),
    ("../templates/index.html", f"\n{CONFLICT}", 2, "merge-conflict", "keep"),
    ("en/accepted/a.json", f"\n{CONFLICT}", 2, "merge-conflict", "keep"),
    (
        "en/messages.po",
        'msgid "a"\nmsgstr ""\n\nmsgid "a"\nmsgstr "b"',
        4,
        "po-duplicate",
        "line 1",
    ),
    ("en/messages.po", '\nmsgid "a"\n\nmsgid "b"\nmsgstr ""', 2, "po", "not whole"),
    ("en/messages.po", 'msgid "b"\nmsgstr ""\nmsgid "a"', 3, "po", "not whole"),
    ("en/messages.po", 'msgid "a"\nmsgstr “b”', 2, "po", "straight quotes"),
    ("en/b.md", puzzle("x" * 1_000_001), 1, "too-large", "1,000,000 bytes"),
    ("en/b.md", f"---\n{ALIASES}---\n", 19, "too-complex", "50 aliases"),
    ("en/b.md", puzzle(title="[" * 100), 2, "too-complex", "20 levels"),
    ("en/b.md", puzzle("> " * 500 + "deep"), 7, "too-complex", "30 lists or quotations"),
    ("en/b.md", puzzle("<div>" * 100_000), 7, "too-complex", "100 HTML tags"),
    ("en/a.md", puzzle("One\n{{ anser(2) }}"), 8, "placeholder", "did you mean 'answer'?"),
    ("en/a.md", puzzle("$${{ answer(9) }}$$"), 7, "placeholder", "one of 2, 3, 5000"),
    ("solvers/a.py", SOLVER.replace("2 * n\n", "n // 0\n"), 13, "solver", "ZeroDivisionError"),
    ("solvers/a.py", SOLVER.replace("2 * n\n", "{n: 2}\n"), 12, "solver", "gives a dict"),
    ("solvers/a.py", SOLVER.replace("(1, 10_000)", "(3, 4)"), 4, "solver", "within LIMITS"),
    ("solvers/a.py", "\ndef answer(n)\n", 2, "solver", "SyntaxError"),
    ("solvers/a.py", "raise SystemExit", 1, "solver", "SystemExit"),
    ("solvers/a.py", "CASES = [1]", 1, "solver", "lacks answer"),
    ("site.toml", '\ntitel = "a"', 2, "setting", "did you mean 'title'?"),
    ("site.toml", '\ntitle =\xa0"Cocco"', 2, "toml", "no-break space"),
    ("site.toml", "title = “Cocco”", 1, "toml", "left double quotation mark"),
    ("site.toml", "\ntitle = Cocco", 2, "toml", 'name = "value"'),
    ("site.toml", 'base_url = "example.org"', 1, "setting", "https://"),
    ("site.toml", 'source_language = "fr"', 1, "source-language", "has no folder"),
    ("en/messages.po", 'msgid "Run"\nmsgstr "Go', 2, "po", "straight quotes"),
    ("en/messages.po", '\n\nmsgstr "Go"\n', 3, "po", "msgid line"),
    ("en/accepted/a.json", '{\n"format": 1,\n?', 3, "record", "accept the translation"),
    ("en/accepted/a.json", '{"format": 3}', 1, "record-format", "upgrade Cocco"),
    ("../templates/puzzle.html", "\n{{ puzzle.nope }}", 2, "template", "no attribute 'nope'"),
    ("../templates/parts/answer.html", "\n\n{% if %}", 3, "template", "Expected an expression"),
]


@pytest.fixture
def built(project, tmp_path_factory):
    def build(root):
        Project(root).write("en/a.md", puzzle(id="1"))
        Project(root).write("solvers/a.py", SOLVER)
        assert Project(root).build("--strict").status == 0

    shutil.copytree(made_once(tmp_path_factory, "built", build), project.root, dirs_exist_ok=True)
    return project


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: f"{fault[3]}-{fault[4][:20]}")
def test_a_fault_is_explained(built, fault):
    name, text, line, code, mend = fault
    before = snapshot(built.site)
    path = built.write(name, text).resolve()
    run = built.build()
    (message,) = run.err.splitlines()[:-1]
    assert message.startswith(f"{path}:{line}: error: ")
    assert message.endswith(f"[{code}]")
    assert mend in message
    assert run.status == 1
    assert snapshot(built.site) == before


def test_one_run_reports_every_problem(built):
    built.write("en/a.md", puzzle("{{ nope(2) }} $\\nope$"))
    built.write("en/b.md", puzzle(title="a: b"))
    built.write("site.toml", "titel = 1")
    assert sorted(built.build().codes) == ["formula", "placeholder", "setting", "yaml"]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("it/b.md", "A title", "A: title"),
        ("it/b.md", "--hints--", "--hnits--"),
        ("de/b.md", "--hints--", "--hnits--"),
        ("it/b.md", "`double(2)` should return 4.", ""),
        ("de/messages.po", 'msgstr "', "msgstr '"),
        ("site.toml", '"it"', "it"),
        ("solvers/b.py", "2 * n", "2 *"),
    ],
)
def test_one_error_brings_no_false_ones(project, name, old, new):
    project.write("site.toml", 'source_language = "it"')
    project.write("solvers/b.py", SOLVER)
    project.write(
        "de/messages.po",
        (ROOT / "templates/words/it.po").read_text() + 'msgctxt "b"\nmsgid "so_far"\nmsgstr "x"',
    )
    project.write("it/messages.po", 'msgctxt "b"\nmsgid "so_far"\nmsgstr "x"')
    for code in ("it", "de"):
        project.write(f"{code}/a.md", puzzle("[1](b.md#part) [2](../b/)"))
        project.write(f"{code}/b.md", puzzle("## Part\n\n{{ answer(2) }}", CHALLENGE))
    project.run("accept", "de")
    assert project.build().codes == []
    project.edit(name, old, new)
    run = project.build()
    assert (run.status, len(run.codes)) == (1, 1), run.err


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda n: {"en/b.md": puzzle("x" * (n - len(puzzle(""))))}, 1_000_000),
        (lambda n: {"en/b.md": puzzle(note="x" * (n - len("title: A title\nnote: \n")))}, 20_000),
        (lambda n: {"en/b.md": puzzle(note="[" * (n - 1) + "]" * (n - 1))}, 20),
        (lambda n: {"en/b.md": puzzle(x="&a b", note=f"[{'*a, ' * n}]")}, 50),
        (lambda n: {"en/b.md": puzzle(dashedName="x" * n)}, 200),
        (lambda n: {"en/" + "f/" * n + "b.md": puzzle()}, 30),
        (lambda n: {"en/b.md": puzzle("> " * n + "x")}, 30),
        (lambda n: {"en/b.md": puzzle("".join("  " * depth + "- x\n" for depth in range(n)))}, 30),
        (lambda n: {"en/b.md": puzzle("<div>" * n + "$x$")}, 100),
        (lambda n: {"en/b.md": puzzle(f"${'1' * n}$")}, 100_000),
        (lambda n: {"en/b.md": puzzle("$" + r"\sqrt " * n + "x$")}, 2_000),
        (lambda n: {"en/b.md": puzzle(f"${'{' * n}x{'}' * n}$")}, 50),
    ],
)
def test_a_limit_is_exact_and_is_named(built, make, limit):
    for size in (limit, limit + 1):
        for name, text in make(size).items():
            built.write(name, text)
        run = built.build("--strict")
        assert run.status == size - limit, run.err
    assert f" {limit:,}" in run.err.partition(": error:")[2]


def test_an_ordinary_file_near_the_size_limit_builds(built):
    paragraph = "The *monkey* takes [one](#description) of the $n + 1$ nuts, and calls `f(x)`.\n\n"
    built.write("en/b.md", puzzle(paragraph * (990_000 // len(paragraph))))
    assert built.build().codes == []


def test_strict_makes_a_warning_fatal(built):
    built.write("en/b.md", puzzle("$\\nope$"))
    assert built.build("--strict").status == 1
    assert not (built.site / "en/b").exists()
    assert built.build().status == 0


def test_two_languages_without_english_need_a_setting(project):
    project.write("it/a.md", puzzle())
    project.write("de/a.md", puzzle())
    assert "source-language" in project.build().codes


@pytest.mark.parametrize("output", ["content", "content/en/out", "."])
def test_the_output_may_not_overlap_the_content(built, output):
    before = snapshot(built.content)
    run = built.run("build", "--output", built.root / output)
    assert (run.status, run.codes) == (1, ["output-overlaps"])
    assert snapshot(built.content) == before


@pytest.mark.parametrize("name", ["en/b.md", "en/messages.po", "site.toml", "de"])
def test_no_link_is_followed_out_of_the_content(built, name):
    (built.content / name).symlink_to(built.write("../outside.md", puzzle()))
    assert built.build().codes == ["outside-content"]


@pytest.mark.workers
def test_a_file_that_takes_too_long_is_stopped(built, monkeypatch):
    def spin_on_links(tree):  # no text is slow on every machine and with every parser's release
        while tree.find(".//a") is not None:
            pass
        return sanitised(tree)

    monkeypatch.setattr(prose, "sanitised", spin_on_links)
    built.write("en/b.md", puzzle("[a](#)"))
    built.write("en/c.md", puzzle("*Still* $\\nope$"))
    run = built.build()
    assert run.codes == ["too-slow", "formula"]
    assert "b.md:7: error" in run.err


@pytest.mark.workers
def test_a_template_that_never_ends_is_stopped(built, monkeypatch):
    monkeypatch.setattr(environment, "TEMPLATE_SECONDS", 2)
    path = built.template("index.html", ENDLESS_TEMPLATE)
    run = built.build("--templates", path.parent)
    assert run.codes == ["template"]
    assert "index.html:1: error: the template was stopped" in run.err


@pytest.mark.parametrize(
    "arguments",
    [[], ["bild"], ["build", "--content", "nowhere"], ["build", "--templates", "nowhere"]],
)
def test_a_wrong_call_exits_with_2(arguments):
    assert cocco(*arguments).status == 2
