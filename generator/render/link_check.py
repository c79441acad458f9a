"""Tells authors of their broken links and images."""

import re
from collections.abc import Mapping
from functools import cache

from generator.model.pages import Reference, RenderedPage
from generator.model.problems import Report, excerpt

ANCHOR = re.compile(rb' (?:id|name)="(?=([^"]*+)")')  # a page's text may have a stray one


def check_links(pages: Mapping[str, RenderedPage], report: Report) -> None:
    """Warns of broken links. It needs every page rendered, to know their anchors."""
    anchors_of = cache(lambda path: _anchors_of(pages.get(path)))

    def has_anchor(path: str, anchor: str) -> bool:
        is_top = anchor.lower() == "top"  # to a browser, the top of any page
        return is_top or (anchors := anchors_of(path)) is None or anchor.encode() in anchors

    for reference, target in (link for page in pages.values() for link in page.links.items()):
        trouble = target.trouble
        if target.anchor and not has_anchor(target.page, target.anchor):
            trouble = f"names no anchor on the page {target.page}; mend the part after #"
        if trouble:
            kind = "image" if reference.is_image else "link"
            message = f"the {kind} '{excerpt(reference.address)}' {trouble}"
            cause = _cause(reference, trouble)
            report.warn(reference.path, reference.line, f"broken-{kind}", message, cause)


def _cause(reference: Reference, trouble: str) -> str:
    """Returns what broken links may share: a folder that was not copied, or notes that were not."""
    folder = re.match(r"\[\[|[./]*+[^/]++/|", reference.address)
    return f"{folder[0]} {trouble}" if folder and folder[0] else ""


def _anchors_of(page: RenderedPage | None) -> set[bytes] | None:
    """Returns a page's anchors, or None if any may be right."""
    if not page or page.data is None:
        return None  # that page has an error of its own
    if page.is_partial:
        return None  # it may well be in the part that comes with the answer
    if b"data-redirect" in page.data:
        return None  # it hands the anchor on
    return set(ANCHOR.findall(page.data))
