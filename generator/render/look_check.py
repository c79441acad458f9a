"""Warns of a look in a game's grid that no style sheet draws."""

import re

from generator.model.grids import LOOKS
from generator.model.problems import Report, excerpt, suggest
from generator.model.site import Site, solver_path
from generator.model.solved import Solved
from generator.model.text_file import read_file
from generator.theme import Theme

STYLED = re.compile(r"""data-look[~*^$|]?=["']?([\w-]+)""")


def check_looks(slug: str, solved: Solved, site: Site, theme: Theme, report: Report) -> None:
    others = set(solved.vocabulary.looks) - LOOKS.keys()
    if not (others and solved.play):
        return
    styles = [theme.text(name) for name in theme.own_names if name.endswith(".css")]
    if own := site.static.get(site.settings.stylesheet):
        styles.append(read_file(own).text)
    for look in sorted(others.difference(*map(STYLED.findall, styles))):
        own_rule = f'to make it a look of your own, style [data-look~="{excerpt(look)}"]'
        message = f"nothing draws the look '{excerpt(look)}' ({own_rule}); {suggest(look, LOOKS)}"
        report.warn(solver_path(site.root, slug), solved.play.grid_line, "unknown-look", message)
