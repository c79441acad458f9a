"""Renders the translator's pages. They use Cocco's templates, since the site's may be broken."""

import os
from functools import cache
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from generator.authoring.units import MESSAGES
from generator.check.findings import comparison_stopped
from generator.desk.last_build import LastBuild
from generator.desk.overview import STATES, Progress, Reviewer
from generator.desk.papers import INTERFACE, Desk, find_desk
from generator.desk.sheet import Row, Sheet, sheet_of
from generator.i18n.languages import FREECODECAMP_NAMES, language
from generator.markup.spans import find_spans
from generator.model.problems import counted
from generator.system import installation
from generator.system.fingerprints import fingerprint
from generator.system.workers import Stopped

PREFIX = "/__cocco__"
REVIEW = f"{PREFIX}/review/"


def review(reviewer: Reviewer, latest: LastBuild, path: str, token: str) -> str | None:
    """Renders the overview or a desk. None if the path names neither."""
    progress = reviewer.progress(latest)
    shared = {"token": token, "page": path, "problems": latest.problems}
    if not path:
        kinds = {kind for each in progress.values() for e in each.entries for kind in e.kinds}
        common = [language(code) for code in FREECODECAMP_NAMES.values() if code not in progress]
        return render_template(
            "desk/overview.html",
            languages=progress.values(),
            kinds=sorted(kinds),
            common=common,
            **shared,
        )
    if not (desk := find_desk(latest, path)):
        return None
    code, _, slug = path.partition("/")
    sheet = reviewer.run(sheet_of, desk)
    if isinstance(sheet, Stopped):
        sheet = Sheet(
            str(desk.path), "broken", [], [comparison_stopped(sheet, str(desk.path))], None, ""
        )
    own = progress.get(code, Progress(language(code)))
    for row in (row for row in sheet.rows if row.unit.source and not row.unit.is_plural):
        row.offers = [
            text for text in own.memory.offers(row.unit.source[0]) if (text,) != row.unit.text
        ]
    return render_template(
        "desk/desk.html",
        sheet=sheet,
        puzzle=desk.puzzle,
        following=_following(own, slug),
        shelf=fingerprint(os.path.realpath(desk.folder.site.root))[:8],
        **_languages(desk),
        **shared,
    )


def tried(row: Row, desk: Desk) -> str:
    return render_template("desk/tried.html", row=row, **_languages(desk))


def _languages(desk: Desk) -> dict[str, object]:
    source = desk.puzzle.source.language if desk.puzzle else "en"
    return {"language": language(desk.folder.code), "source_language": language(source)}


def _following(progress: Progress, slug: str) -> str:
    """Returns the address of the next desk that needs work, or else the overview's."""
    needs_work = {entry.puzzle.slug: entry.needs_work for entry in progress.entries}
    needs_work[INTERFACE] = bool(progress.untranslated_words or progress.word_findings)
    slugs = list(needs_work)
    place = slugs.index(slug) if slug in needs_work else 0
    found = next(filter(needs_work.get, slugs[place + 1 :] + slugs[:place]), None)
    return REVIEW + (quote(f"{progress.language.code}/{found}") if found else "")


def render_template(name: str, **variables: object) -> str:
    return _environment().get_template(name).render(variables)


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(installation.TEMPLATES)
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    environment.filters |= {"isolated": _isolated, "counted": counted}
    environment.globals.update(prefix=PREFIX, STATES=STATES, INTERFACE=INTERFACE, MESSAGES=MESSAGES)
    return environment


def _isolated(text: str) -> Markup:
    """Marks a text's formulae and code to run left to right, also within Arabic."""
    parts, position = [], 0
    for span in find_spans(text):
        typed = text[span.start : span.end]
        parts += [text[position : span.start], Markup('<bdi dir="ltr">{}</bdi>').format(typed)]
        position = span.end
    return Markup().join([*parts, text[position:]])
