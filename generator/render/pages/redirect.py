"""What stands at a renamed puzzle's old addresses."""

from collections.abc import Iterable, Iterator, Mapping

from generator.model.problems import Report, excerpt
from generator.model.site import Puzzle
from generator.render.links import page_path
from generator.render.renderer import Page
from generator.system.paths import folded


def aliases_of(puzzles: Iterable[Puzzle], report: Report) -> dict[str, str]:
    """Returns today's slug for each earlier one."""
    sources = [puzzle.source for puzzle in puzzles if puzzle.source.kind != "introduction"]
    owners = {folded(source.slug): source for source in sources}
    aliases = {}
    for source, alias in ((own, alias) for own in sources for alias in own.front.aliases):
        if owner := owners.get(folded(alias)):
            message = f"the address '{excerpt(alias)}' is taken by {owner.path}; remove this alias"
            report.warn(source.path, source.line_of("aliases"), "alias-taken", message)
        else:
            owners[folded(alias)], aliases[alias] = source, source.slug
    return aliases


def redirect_pages(aliases: Mapping[str, str], languages: Iterable[str]) -> Iterator[Page]:
    for code in languages:
        for alias, slug in aliases.items():
            yield Page(page_path(code, alias), "redirect.html", code, {"slug": slug})
