"""freeCodeCamp's real files, which are not part of this repository."""

import csv
import os
import re
import shutil
from collections import Counter

import lxml.html
import polib
import pytest
from markdown_it import MarkdownIt

from tests.support import COCONUTS, CONTENT, words

pytestmark = pytest.mark.workers

COMMONMARK = MarkdownIt("commonmark").enable("table")
# What MathJax takes from a rendered page, where code is out of its reach.
FORMULA = re.compile(
    r"\$\$.+?\$\$|\$[^$¶]+\$|\\\(.+?\\\)|\\\[.+?\\\]|\\begin\{(\w+)\}.+?\\end\{\1\}", re.DOTALL
)
# These hold a stray dollar or an "<unk>", which Cocco shows where a browser would swallow text.
FAULTY = [
    "it/problem-226-a-scoop-of-blancmange",
    "it/problem-306-paper-strip-game",
    "it/problem-467-superinteger",
    "it/set-of-real-numbers",
]


def section(text, name):
    found = re.search(rf"(?ms)^# --{name}--$(.*?)(?=^# --|\Z)", text)
    return found[1] if found else ""


def letters(elements, unseen):
    """The visible characters but formulae, which the two renderers treat in their own ways."""
    text = ""
    for element in elements:
        for hidden in element.xpath(unseen):
            hidden.drop_tree()
        for code in list(element.iter("code", "pre")):
            code.text, code[:] = code.text_content().replace("$", "＄").replace("\\", "＼"), []
        for paragraph in element.iter("p"):
            paragraph.tail = f"¶{paragraph.tail or ''}"
        text += element.text_content()
    return re.sub(r"[\s¶]", "", FORMULA.sub("", text))


def test_every_page_shows_the_text_that_commonmark_shows(sample_site):
    differing, compared = [], 0
    for path in sorted(sample_site.content.rglob("*.md")):
        text = path.read_text()
        is_english = "english" in path.relative_to(sample_site.content).parts
        slug = re.search(r"(?m)^dashedName: (?:>-\s+)?(.*)", text)[1]
        page = lxml.html.parse(
            sample_site.site / ("en" if is_english else "it") / slug / "index.html"
        )
        hints = re.sub(r"(?ms)^```js$.*?^```+$", "", section(text, "hints"))
        source = "\n".join([section(text, "description"), section(text, "instructions"), hints])
        expected = letters(
            [lxml.html.fromstring(f"<div>{COMMONMARK.render(source)}</div>")], ".//svg"
        )
        if (
            letters(page.getroot().find_class("prose"), ".//math | .//*[@class='broken']")
            != expected
        ):
            differing.append(("en/" if is_english else "it/") + slug)
        compared += 1
    assert compared == 1280
    assert differing == FAULTY


def test_all_pages_build_and_at_most_three_english_formulae_fail(sample_site):
    assert len(list(sample_site.site.glob("*/*/index.html"))) == 1280 + 4  # two sets, twice
    assert len(re.findall(r"/english/.*\[formula\]", sample_site.warnings)) <= 3


def test_verdicts_match_those_of_node(samples, sample_site):
    with (samples / "verdicts.tsv").open() as file:
        expected = {row["slug"]: row["verdict"] for row in csv.DictReader(file, delimiter="\t")}
    verdicts = sample_site.run("verify", "--json").json
    assert {entry["slug"]: entry["verdict"] for entry in verdicts} == expected
    assert not any(entry["starter_passes"] for entry in verdicts)


def test_check_finds_the_known_faults(sample_site):
    found = {
        (re.match(r"problem-\d+|.*", os.path.basename(problem["path"]))[0], problem["code"])
        for problem in sample_site.run("check", "--json").json
        if "/italian/" in problem["path"]
    }
    assert found >= {
        ("problem-156", "formula-differs"),
        ("problem-246", "formula-differs"),
        ("problem-202", "number-differs"),
        ("problem-122", "formula"),
        ("execute-brain.md", "code-differs"),
    }


def test_the_pasted_specification_builds(samples, project):
    shutil.copytree(CONTENT / "solvers", project.content / "solvers")
    messages = polib.pofile(CONTENT / "it/messages.po")
    project.write("it/messages.po", "\n".join(str(m) for m in messages if m.msgctxt == COCONUTS))
    pasted = project.write("it/pasted.md", (samples / "coconuts-pasted.it.md").read_bytes())
    assert project.build("--strict").status == 0
    page = project.page(f"it/{COCONUTS}")
    lines = pasted.read_text().split("\n")
    assert words(page.h1) == lines[3].split("|")[2].strip()
    assert words(page.select_one("#description")) == lines[5]
    assert len(page.select(".hints > li")) == 4
    assert len(page.select("#instructions li")) == 2
    assert len(page.select(".trace")) == 11
    assert "233.275" in words(page.select_one("#answers"))
    assert "splitCoconuts" in words(page.select_one(".starter"))
    assert lines[-2] in words(page.select_one("#solutions"))


def test_newer_challenges_pass_in_both_languages_and_no_starter_does(samples, project, one_engine):
    project.content = samples / "challenges"
    run = project.run("verify", "--json")
    outcomes = Counter(outcome for entry in run.json for outcome in entry["languages"].items())
    assert outcomes == {("py", "pass"): 121, ("js", "pass"): 53, ("js", "no-solution"): 9}
    assert (run.status, run.err) == (0, "")
    assert project.build().status == 0
    assert not any("runPython" in page.read_text() for page in project.site.glob("it/*/*.html"))
