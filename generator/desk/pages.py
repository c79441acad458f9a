"""Renders the translator's pages. They use Cocco's templates, since the site's may be broken."""

import os
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple
from urllib.parse import quote

import jinja2

from generator.authoring.units import MESSAGES
from generator.desk.checking import Checks
from generator.desk.headings import headed
from generator.desk.memory import Memory
from generator.desk.papers import INTERFACE, Desk
from generator.desk.pieces import as_typed
from generator.desk.progress import STATES, Entry, Progress
from generator.desk.rows import Row
from generator.desk.sheet import Sheet
from generator.desk.view import View
from generator.i18n.language_names import Named
from generator.i18n.languages import language
from generator.model.problems import Problem, counted
from generator.system import installation
from generator.system.fingerprints import fingerprint

PREFIX = "/__cocco__"
REVIEW = f"{PREFIX}/review/"


class Frame(NamedTuple):
    """What every page is given."""

    token: str
    page: str  # its path
    view: View
    problems: Sequence[Problem]  # of the last build
    checks: Checks


def overview(frame: Frame, languages: Sequence[Progress]) -> str:
    view = frame.view
    kinds = {kind for each in languages for entry in each.entries for kind in entry.kinds}
    # Until all the findings are known, each new one would move the rows under the pointer.
    order = Entry.urgency_of_state if frame.checks.is_running else Entry.urgency
    lists = [
        (each, sorted(filter(view.shows, each.entries), key=order))
        for each in languages
        if view.language in ("", each.language.code)
    ]
    return render_template(
        "desk/overview.html",
        languages=[each.language for each in languages],
        lists=lists,
        kinds=sorted(kinds | {view.kind} - {""}),
        **frame._asdict(),
    )


def desk(frame: Frame, own: Desk, sheet: Sheet, progress: Progress) -> str:
    memory = Memory(progress.twins)
    for row in (row for row in sheet.rows if row.needs_work and len(row.unit.source) == 1):
        row.offers = [t for t in memory.offers(row.unit.source[0]) if (t,) != row.unit.text]
    following = _following(progress, frame.page.partition("/")[2], frame.view)
    return render_template(
        "desk/desk.html",
        sheet=sheet,
        groups=headed(sheet.rows, own),
        puzzle=own.puzzle,
        following=following and address_of(f"{own.folder.code}/{following}", frame.view),
        shelf=fingerprint(os.path.realpath(own.folder.site.root))[:8],
        others=[language(code) for code in own.other_languages],
        beside=own.beside and language(own.beside.folder.code),
        comes_with_cocco=not own.puzzle
        and len(own.folder.site.catalogs.get(own.folder.code, ())) > 1,
        **_languages(own),
        **frame._asdict(),
    )


def tried(row: Row, own: Desk) -> str:
    return render_template("desk/tried.html", row=row, **_languages(own))


def languages(known: Sequence[Named]) -> str:
    return render_template("desk/languages.html", known=known)


def address_of(path: str, view: View) -> str:
    """Returns the address that opens a desk at its first text that needs work."""
    return f"{REVIEW}{quote(path)}{view.query}#first"


def _languages(own: Desk) -> dict[str, object]:
    of_site = own.folder.site.settings.source_language or "en"
    return {
        "language": language(own.folder.code),
        "source_language": language(own.puzzle.source.language if own.puzzle else of_site),
        "english": language("en"),
    }


def _following(progress: Progress, slug: str, view: View) -> str:
    """Returns the slug of the next desk that the filter shows, or else of one that needs work."""
    is_wanted = {
        entry.puzzle.slug: view.shows(entry) if view.is_narrowed else entry.needs_work
        for entry in progress.entries
    }
    has_work = bool(progress.untranslated_words or progress.word_findings)
    is_wanted[INTERFACE] = has_work and (not view.is_narrowed or view.state == "work")
    slugs = list(is_wanted)
    place = slugs.index(slug) if slug in is_wanted else 0
    return next(filter(is_wanted.get, slugs[place + 1 :] + slugs[:place]), "")


def render_template(name: str, **variables: object) -> str:
    return _environment().get_template(name).render(variables)


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(installation.TEMPLATES)
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    environment.filters |= {"as_typed": as_typed, "counted": counted}
    environment.globals.update(prefix=PREFIX, STATES=STATES, INTERFACE=INTERFACE, MESSAGES=MESSAGES)
    return environment
