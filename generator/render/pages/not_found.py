"""The page for a wrong address."""

from urllib.parse import urlsplit

from generator.render.renderer import Page


def not_found_page(language: str, base_url: str) -> Page:
    # A host shows this page at any depth, so its links start from the site's root.
    return Page("404.html", "404.html", language, {"root": urlsplit(base_url).path})
