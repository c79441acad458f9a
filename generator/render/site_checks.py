"""The warnings of a build that belong to no one page."""

from collections.abc import Mapping, Sequence

from generator.i18n.puzzle_words import PuzzleWords
from generator.model.problems import Report, excerpt, suggest
from generator.model.site import SETTINGS_FILE, Puzzle, Site, sets_of
from generator.model.solved import Solved, use_one_of
from generator.render import missing_words
from generator.render.helper_check import check_helpers
from generator.render.labels import Labels
from generator.render.look_check import check_looks
from generator.render.message_check import check_keys, check_placeholders
from generator.system.cache import Cache
from generator.theme import Theme


def check_words(
    site: Site,
    solved: Mapping[str, Solved | None],
    labels: Mapping[str, Labels],
    theme: Theme,
    cache: Cache,
    report: Report,
) -> None:
    interface = missing_words.interface_messages(site, theme, cache)
    for code, shown in labels.items():
        words, own = shown.words, site.catalogs[code][0]
        needed = interface.union(missing_words.puzzle_messages(shown.editions, solved, words))
        for slug, solution in solved.items():
            if solution:
                puzzle_words = PuzzleWords(slug, solution, words)
                check_placeholders(puzzle_words, own, report)
                check_keys(puzzle_words, own, _own_code(slug, theme), report)
        if not report.has_error_in(own.path):
            missing_words.report_missing(needed, words, own, site.root, report)


def _own_code(slug: str, theme: Theme) -> str:
    """Returns the text of the site's scripts and templates that may ask for a puzzle's messages."""
    names = (name for name in theme.own_names if name.endswith((".js", ".html")))
    own = (name for name in names if not name.startswith("figures/") or f"/{slug}." in name)
    return "\n".join(map(theme.text, own))


def check_puzzles(
    site: Site, solved: Mapping[str, Solved | None], theme: Theme, report: Report
) -> None:
    puzzles = site.puzzles
    has_own_runner = any(map(theme.is_overridden, theme.under("runner/")))  # with other helpers
    for source in (puzzle.source for puzzle in puzzles):
        solution, case = solved.get(source.slug), source.meta("case")
        if solution and case and not solution.case_for(case):
            message = f"the solver has no case '{excerpt(case)}'; {use_one_of(solution)}"
            report.warn(source.path, source.line_of("case"), "unknown-case", message)
        if solution:
            check_looks(source.slug, solution, site, theme, report)
        if not has_own_runner:
            check_helpers(source, report)
    _check_introductions(puzzles, report)
    featured, slugs = site.settings.featured, [p.slug for p in puzzles if p.source.kind == "puzzle"]
    if featured and featured not in slugs and not site.unread:
        message = f"no published puzzle is called '{excerpt(featured)}'; {suggest(featured, slugs)}"
        report.warn(site.root / SETTINGS_FILE, site.settings.lines["featured"], "setting", message)


def _check_introductions(puzzles: Sequence[Puzzle], report: Report) -> None:
    sets = sets_of(puzzles)
    for source in (puzzle.source for puzzle in puzzles if puzzle.source.kind == "introduction"):
        if source.folders and source.folders not in sets:
            mend = "put a puzzle in it, or name it as the source language's folder is named"
            message = f"this introduces a folder with no puzzle, so it is not shown; {mend}"
            report.warn(source.path, 1, "unused-introduction", message)
