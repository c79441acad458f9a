"""Resolves the addresses that authors write."""

import os
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import quote, unquote

from generator.model.pages import Reference, RenderedPage, Target
from generator.model.problems import Report, excerpt
from generator.model.site import STATIC_FOLDER, Folders, Site
from generator.model.text_file import composed
from generator.render.attachments import ATTACHMENTS, IMAGES, attachment_path, why_unfit
from generator.render.sets import set_addresses
from generator.system.paths import find_file, is_ignored, is_inside

SCHEME = re.compile(r"([a-z][a-z0-9+.-]*+):")


def page_path(language: str, slug: str = "") -> str:
    return f"{language}/{slug}/index.html" if slug else f"{language}/index.html"


@dataclass(frozen=True)
class Linker:
    root: Path
    slugs: Mapping[str, str]  # by each puzzle file's name within the content folder
    sets: Mapping[Folders, str]  # their addresses
    pages: frozenset[str]
    static: frozenset[str]
    is_whole: bool  # false if an error has left a puzzle out

    def resolve(self, reference: Reference) -> Target:
        address = reference.address.strip()
        if address.startswith("//"):
            return Target(f"https:{address}")
        # The sanitiser has not seen an address that was typed as code or as a formula.
        if scheme := SCHEME.match(re.sub(r"[\x00-\x20]", "", address).lower()):
            if scheme[1] in ("http", "https", "data" if reference.is_image else "mailto"):
                return Target(address)
            return Target(None, "is not a web address; start it with https://")
        location, _, anchor = address.partition("#")
        location, _, query = location.partition("?")
        location = composed(unquote(location))
        if not reference.is_image and (page := self._page(location, reference)):
            href = _relative(page, reference.page) if location else ""
            if query:
                href += f"?{query}"
            if anchor:
                href += f"#{anchor}"
            return Target(href or "#", page=page, anchor=composed(unquote(anchor)))
        if name := self._static(location, reference):
            href = _relative(name, reference.page) + address[len(address.partition("#")[0]) :]
            return Target(href, static=f"{STATIC_FOLDER}/{name}")
        if not self.is_whole and posixpath.splitext(location)[1].lower() in ("", ".md", ".html"):
            return Target(None)  # it may lead to that puzzle, whose own error is enough
        return self._attachment(location, reference)

    def _page(self, location: str, reference: Reference) -> str | None:
        """Returns the page that a link names, by its puzzle's file or by its address, if any."""
        if not location:
            return reference.page
        for name in self._beside(location, reference):
            if name in self.slugs:
                return page_path(reference.page.partition("/")[0], self.slugs[name])
        path = posixpath.join(posixpath.dirname(reference.page), location).lstrip("/")
        candidates = (posixpath.normpath(p) for p in (path, posixpath.join(path, "index.html")))
        return next((page for page in candidates if page in self.pages), None)

    def _static(self, location: str, reference: Reference) -> str | None:
        """Returns the static file that a link names by its address in the site, if any."""
        # A link to its place among the sources makes an attachment instead.
        path = posixpath.join(posixpath.dirname(reference.page), location).lstrip("/")
        names = [posixpath.normpath(path), posixpath.normpath(f"{path}/index.html")]
        return next((name for name in names if name in self.static), None)

    def _beside(self, location: str, reference: Reference) -> list[str]:
        """Returns the names within the content folder that `location` may stand for."""
        files = (_name_within(self.root, path) for path in (reference.path, reference.source_path))
        return [posixpath.normpath(posixpath.join(posixpath.dirname(f), location)) for f in files]

    def _attachment(self, location: str, reference: Reference) -> Target:
        names = self._beside(location, reference)
        outside = Target(None, "is outside the content folder; move the file beside this one")
        file = next(filter(None, (find_file(self.root, n.split("/")) for n in names)), None)
        if not file and names[0].startswith("../"):
            return outside
        if not file:
            return Target(None, "leads nowhere; mend the address, or put the file beside this one")
        if not is_inside(file, self.root):
            return outside
        name = file.relative_to(self.root).as_posix()
        if any(map(is_ignored, name.split("/"))):
            return Target(None, "is a hidden file or a backup; rename it")
        if name.lower().endswith(".md"):
            return Target(None, "is not a published puzzle; it may be a draft, or not due yet")
        allowed = IMAGES if reference.is_image else ATTACHMENTS
        if not all(path.lower().endswith(allowed) for path in (name, os.path.realpath(file))):
            mend = f"use one of {', '.join(IMAGES)}" if reference.is_image else "put it in static/"
            return Target(None, f"is of a kind that is not published; {mend}")
        if trouble := why_unfit(file):
            return Target(None, trouble)
        return Target(_relative(attachment_path(name), reference.page), attachment=name)


def _name_within(root: Path, path: str) -> str:
    """Returns a path within `root` as an author types it: forward slashes, composed accents."""
    name = path.removeprefix(f"{root}{os.sep}").replace(os.sep, "/")
    return composed(name)


def _relative(path: str, page: str) -> str:
    return quote(posixpath.relpath(f"/{path}", f"/{posixpath.dirname(page)}"))


def linker_of(site: Site) -> Linker:
    puzzles, sets = site.puzzles, set_addresses(site)
    slugs = {
        _name_within(site.root, path): puzzle.source.address or sets.get(puzzle.source.folders, "")
        for puzzle in puzzles
        for path in (*(document.path for document in puzzle.documents), *puzzle.held_paths)
    }
    aliases = (alias for puzzle in puzzles for alias in puzzle.source.front.aliases)
    addresses = {"", *slugs.values(), *sets.values(), *aliases}
    pages = {"index.html", *(page_path(code, slug) for code in site.folders for slug in addresses)}
    return Linker(site.root, slugs, sets, frozenset(pages), frozenset(site.static), not site.unread)


def check_links(pages: Mapping[str, RenderedPage], report: Report) -> None:
    """Warns of broken links. It needs every page rendered, to know their anchors."""
    has_anchor = cache(lambda path, anchor: _has_anchor(pages.get(path), anchor))
    for reference, target in (link for page in pages.values() for link in page.links.items()):
        trouble = target.trouble
        if target.anchor and not has_anchor(target.page, target.anchor):
            trouble = f"names no anchor on the page {target.page}; mend the part after #"
        if trouble:
            kind = "image" if reference.is_image else "link"
            message = f"the {kind} '{excerpt(reference.address)}' {trouble}"
            report.warn(reference.path, reference.line, f"broken-{kind}", message)


def _has_anchor(page: RenderedPage | None, anchor: str) -> bool:
    if not page or page.data is None:
        return True  # that page has an error of its own
    if page.is_partial:
        return True  # it may well be in the part that comes with the answer
    if b"data-redirect" in page.data:
        return True  # it hands the anchor on
    if anchor.lower() == "top":
        return True  # to a browser, the top of any page
    return any(f' {name}="{anchor}"'.encode() in page.data for name in ("id", "name"))
