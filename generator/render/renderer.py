"""Holds all that the pages of a site share, and renders any one of them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from generator.i18n.languages import language
from generator.i18n.words import Words
from generator.model.messages import Catalog
from generator.model.pages import RenderedPage
from generator.model.problems import Report
from generator.model.site import Settings, Site
from generator.render.frame import Frame
from generator.render.links import Linker
from generator.render.previews import SITE_PREVIEW
from generator.system.fingerprints import fingerprint
from generator.theme import Theme

if TYPE_CHECKING:
    from generator.render.environment import Templates

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # not even as an entity
SHARED = {"written_in": None, "preview": SITE_PREVIEW}  # unless a page has its own


@dataclass(frozen=True)
class Page:
    """One file to make from a template. Pages render in any order, and in any process."""

    path: str
    template: str
    language: str
    variables: Mapping[str, object]  # plain data

    @property
    def inputs(self) -> tuple[object, ...]:
        """All that this page depends on and others do not, as plain data."""
        return self.path, self.template, self.language, self.variables

    def render(self, renderer: "Renderer", report: Report) -> RenderedPage:
        return RenderedPage(renderer.fill_template(self))


@dataclass
class Renderer:
    settings: Settings
    languages: tuple[str, ...]
    catalogs: Mapping[str, tuple[Catalog, ...]]
    theme: Theme
    linker: Linker
    frames: Mapping[str, Frame] = field(default_factory=dict)  # by language
    _templates: dict[str, "Templates"] = field(default_factory=dict)  # by language

    @classmethod
    def of(cls, site: Site, theme: Theme, linker: Linker) -> "Renderer":
        return cls(site.settings, tuple(site.folders), site.catalogs, theme, linker)

    @cached_property
    def fingerprint(self) -> str:
        """A fingerprint of all but the linker, since each page's links are checked anew."""
        catalogs = {code: [c.fingerprint for c in found] for code, found in self.catalogs.items()}
        return fingerprint(
            self.settings, self.languages, catalogs, self.frames, self.theme.fingerprint
        )

    def __call__(self, page: Page) -> RenderedPage:
        report, rendered = Report(), RenderedPage()
        with report.catching():
            rendered = page.render(self, report)
        rendered.problems = report.problems
        return rendered

    def words(self, code: str) -> Words:
        return Words(code, self.settings.source_language, self.catalogs)

    def fill_template(self, page: Page, /, **more: object) -> bytes:
        place = {**SHARED, "path": page.path, "root": "../" * page.path.count("/")}
        templates = self._templates_in(page.language)
        text = templates.render(page.template, {**place, **page.variables, **more})
        return (NOT_XML.sub("", text) if page.path.endswith(".xml") else text).encode()

    def _templates_in(self, code: str) -> "Templates":
        # Jinja is imported only here, so a build with nothing to do is quick.
        from generator.render.environment import Templates, gettext_functions

        if code not in self._templates:
            shared = {
                "site": self.settings.in_language(code),
                "frame": self.frames.get(code),
                "language": language(code),
                "languages": [language(code) for code in self.languages],
                "words_of": lambda other: gettext_functions(self.words(other)),
            }
            self._templates[code] = Templates(self.theme, self.words(code), shared)
        return self._templates[code]
