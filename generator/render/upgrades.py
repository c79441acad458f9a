"""Refuses a site's own files that rely on what Cocco no longer has, and names each upgrade step."""

import re
from collections.abc import Iterator, Mapping

from generator.model.problems import Problem
from generator.model.solved import Solved
from generator.theme import Theme
from generator.theme.bundles import bundled_scripts

SCRIPTS = (
    "answer|board|cases|challenge|drafts|editor|game|gestures|guess|printing|renamed|results|rounds"
    "|runner|search|spelling|stage|stepper|work|workbench"
)
GLOBALS = "Draft|Fraction|Games?|Guess|Place|Puzzle|Results|Rounds|Runner|Search|Texts|Words|Work"
GONE_FILE = re.compile(rf"assets/(scripts/({SCRIPTS})|vendor/(editor|search|testing))\.js")
# What a template or a script must not hold, with its upgrade step and its mend.
GONE_FROM_TEMPLATES = {
    rf"""(scripts\([^{{}}\n]*["']|assets/scripts/)({SCRIPTS})(["']|\.js)""": (
        "Scripts",
        "this line loads a script that is now part of the script 'page'; delete the line",
    ),
    r"\btrace\.n\b": ("Copied templates", "'trace.n' is gone; write 'trace.key'"),
    r"(?s)\bdata-challenge[\s>](?!.*data-restore-passed)": (
        "Copied templates",
        "this copy of the coding task lacks the buttons that restore code; copy it anew",
    ),
    r"(?s)\bdata-board[\s>](?!.*data-other-game)": (
        "Copied templates",
        "this copy of the board lacks the button for a second game; copy it anew",
    ),
}
GONE_FROM_SCRIPTS = {
    rf"\bCocco({GLOBALS}|Workbench)\b": (
        "Scripts",
        "this global is gone; use only Cocco, CoccoStage and CoccoCases",
    ),
}
# A step's field that a figure takes for text, and what such a field may really be.
FIELD_AS_TEXT = re.compile(r"""\b(\w+)(?:\s*[!=]==?\s*(["'])(yes|no|)\2|\.split\()""")
REAL_TYPES: dict[str | None, type] = {"yes": bool, "no": bool, "": type(None), None: tuple}


def upgrades_needed(theme: Theme, solved: Mapping[str, Solved | None]) -> Iterator[Problem]:
    """Yields an error for each place to upgrade in the site's templates, scripts and figures."""
    bundles = bundled_scripts()
    for name in theme.own_names:
        path = theme.paths[name]
        if name in bundles or GONE_FILE.fullmatch(name):
            mend = "a site can't replace this script of Cocco's; delete the file, or rename it"
            yield _error(path, "", "Scripts", mend)
        elif name.endswith((".html", ".js")):
            text = theme.text(name)
            gone = GONE_FROM_SCRIPTS if name.endswith(".js") else GONE_FROM_TEMPLATES
            for pattern, (step, mend) in gone.items():
                for use in re.finditer(pattern, text):
                    yield _error(path, text[: use.start()], step, mend)
    for slug, solution in solved.items():
        if solution and (figure := theme.figure(slug, "js")):
            yield from _fields_taken_for_text(theme.text(figure), theme.paths[figure], solution)


def _fields_taken_for_text(script: str, path: str, solved: Solved) -> Iterator[Problem]:
    for use in FIELD_AS_TEXT.finditer(script):
        field, _, text = use.groups()
        values = [s.fields[field] for case in solved.cases for s in case.trace if field in s.fields]
        may_be_that_text = text is not None and text in values
        if any(isinstance(value, REAL_TYPES[text]) for value in values) and not may_be_that_text:
            mend = f"'{field}' is not text; treat it as true or false, null, or an array"
            yield _error(path, script[: use.start()], "Figures", mend)


def _error(path: str, text_before: str, step: str, mend: str) -> Problem:
    message = f"{mend} (the upgrade step '{step}' in Cocco's CHANGELOG.md)"
    return Problem(path, text_before.count("\n") + 1, "error", "upgrade", message)
