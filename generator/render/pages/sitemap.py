"""The list of addresses for search engines."""

from collections.abc import Sequence

from generator.render.pages import Page


def sitemap_page(language: str, slugs: Sequence[str]) -> Page:
    return Page("sitemap.xml", "sitemap.xml", language, {"slugs": slugs})
