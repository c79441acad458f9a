"""What the desk knows of the site."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.authoring.catalog_update import needed_entries
from generator.i18n.po_editing import Entry
from generator.model.problems import Problem
from generator.model.site import Site
from generator.model.solved import Solved
from generator.theme import Theme


@dataclass(frozen=True)
class LastBuild:
    stamp: str = ""  # names the build
    problems: tuple[Problem, ...] = ()
    site: Site | None = None
    theme: Theme | None = None
    solved: Mapping[str, Solved | None] = field(default_factory=dict)

    @cached_property
    def needed(self) -> list[Entry]:
        """The messages that each language should have."""
        if not (self.site and self.theme and self.site.settings.source_language):
            return []
        return needed_entries(self.site, self.solved, self.theme)
