"""The preview's own pages. They use Cocco's templates, since the site's may be the broken ones."""

from functools import cache

import jinja2
from markupsafe import Markup

from generator.markup.spans import find_spans
from generator.preview.review import Reviewer
from generator.preview.session import Latest
from generator.system import installation

PREFIX = "/__cocco__"


def with_preview(html: str, latest: Latest, stamp: str) -> str:
    """Adds the reload scripts, the link to the review, and the errors of a failed build."""
    errors = [problem for problem in latest.problems if problem.severity == "error"]
    warnings = len(latest.problems) - len(errors)
    paths = latest.theme.paths if latest.theme else {}
    scripts = {name: path for name, path in paths.items() if name.endswith(".js") and name in html}
    addition = _render(
        "overlay.html", errors=errors, warnings=warnings, stamp=stamp, scripts=scripts
    )
    page, end, rest = html.rpartition("</body>")
    return page + addition + end + rest if end else html + addition


def nothing_here() -> str:
    return _render("nothing.html")


def review(reviewer: Reviewer, latest: Latest, path: str) -> str | None:
    """`path` is empty for the overview, and LANG/SLUG for one translation."""
    if not (site := latest.site):
        return None
    if not path:
        languages = reviewer.languages(site, latest.problems)
        return _render("overview.html", languages=languages, problems=latest.problems)
    code, _, slug = path.rstrip("/").partition("/")
    for puzzle in site.puzzles:
        if puzzle.slug == slug and code in site.folders and code != puzzle.source.language:
            return _render("pair.html", review=reviewer.puzzle(puzzle, code, latest.problems))
    return None


def _render(name: str, **variables: object) -> str:
    return _environment().get_template(name).render(variables, prefix=PREFIX)


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(installation.TEMPLATES / "preview")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    environment.filters["isolated"] = _isolated
    return environment


def _isolated(text: str) -> Markup:
    """Formulae and code run left to right, also within Arabic."""
    parts, position = [], 0
    for span in find_spans(text):
        typed = text[span.start : span.end]
        parts += [text[position : span.start], Markup('<bdi dir="ltr">{}</bdi>').format(typed)]
        position = span.end
    return Markup().join([*parts, text[position:]])
