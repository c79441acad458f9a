"""The front page, where a reader chooses a language."""

from generator.model.site import Site
from generator.render.renderer import Page


def front_page(site: Site, puzzle_count: int) -> Page:
    titles = {code: site.settings.in_language(code).title for code in site.folders}
    return Page(
        "index.html", "front.html", next(iter(titles)), {"count": puzzle_count, "titles": titles}
    )
