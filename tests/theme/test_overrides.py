"""A site's own templates, assets and figures."""

import shutil

from generator.system import installation
from generator.theme import Theme
from tests.support import CHALLENGE, ROOT, cocco, puzzle, words


def test_templates_and_messages_are_overridden_one_by_one(project):
    project.template(
        "parts/task.html", "<p id='mine'>{% trans %}Run{% endtrans %} {{ _('Stop') }}</p>"
    )
    project.template("assets/styles/print.css", "/* mine */")
    project.write("it/messages.po", 'msgid "Run"\nmsgstr "<b>Via</b> 100% {{ 7 * 7 }}"\n')
    project.write("it/a.md", puzzle(rest=CHALLENGE))
    assert project.build("--strict").status == 0
    assert words(project.page("it/a").select_one("#mine")) == "<b>Via</b> 100% {{ 7 * 7 }} Ferma"
    assert (project.site / "assets/styles/print.css").read_text() == "/* mine */"


def test_a_template_can_extend_coccos_of_the_same_name(project):
    project.template(
        "base.html",
        '{% extends "base.html" %}{% block footer %}<hr id="mine">{{ super() }}{% endblock %}',
    )
    project.prose("A story.")
    assert project.page("en/a").select("#mine + footer")
    assert cocco("template", "base.html").out == (ROOT / "templates/base.html").read_text()
    assert "parts/task.html" in cocco("template").out.split()


def test_a_figure_lives_in_the_content_and_a_template_overrides_it(project):
    project.write("en/a.md", puzzle())
    project.write("figures/a.svg", "<svg>content</svg>")
    assert project.build("--strict").status == 0
    published = project.site / "en/a" / project.page("en/a").select_one(".plate")["src"]
    assert published.read_text() == "<svg>content</svg>"
    project.template("figures/a.svg", "<svg>template</svg>")
    project.build()
    assert published.read_text() == "<svg>template</svg>"


def test_a_whole_copy_of_coccos_templates_builds_the_same_page(project):
    page = str(project.prose("A story.")[0].find_parent("html"))
    ignore = shutil.ignore_patterns("node_modules")
    shutil.copytree(ROOT / "templates", project.root / "templates", ignore=ignore)
    assert str(project.prose("A story.")[0].find_parent("html")) == page


def test_a_folder_whose_name_starts_as_coccos_does_is_still_the_sites():
    ours = installation.TEMPLATES
    paths = {"base.html": str(ours / "base.html"), "page.html": f"{ours}-mine/page.html"}
    assert Theme(paths, {}).own_names == ["page.html"]
