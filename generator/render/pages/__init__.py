"""A module for each kind of page. Each lists its `Page`s, and the renderer makes them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.model.pages import RenderedPage
from generator.model.problems import Report

if TYPE_CHECKING:
    from generator.render.renderer import Renderer

TEMPLATE_SECONDS = 20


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
