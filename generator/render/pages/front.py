"""The front page, where a reader chooses a language."""

from generator.render.pages import Page


def front_page(language: str, puzzle_count: int) -> Page:
    return Page("index.html", "front.html", language, {"count": puzzle_count})
