"""What the desk knows of the site."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.authoring.catalog_update import needed_entries
from generator.authoring.language_folder import LanguageFolder
from generator.authoring.standing_texts import with_standing_texts
from generator.desk.places import Place, places_of
from generator.i18n.po_editing import Entry
from generator.model.messages import MessageId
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
    def targets(self) -> list[str]:
        """The languages that have something to translate."""
        if not self.site:
            return []
        sources = {puzzle.source.language for puzzle in self.site.puzzles}
        return [code for code in self.site.folders if sources - {code}]

    @cached_property
    def needed(self) -> list[Entry]:
        """The messages that each language should have."""
        if not (self.site and self.theme and self.site.settings.source_language):
            return []
        return needed_entries(self.site, self.solved, self.theme)

    @cached_property
    def places(self) -> Mapping[MessageId, Place]:
        """Where each of the shared messages shows. The most seen are first."""
        if not (self.site and self.theme):
            return {}
        return places_of((entry.key for entry in self.needed), self.site, self.solved, self.theme)

    @cached_property
    def empty_messages(self) -> Mapping[str, Counter[str]]:
        """How many messages are still to translate, by language and then by context."""
        return {code: self._empty_messages(code) for code in self.targets}

    def _empty_messages(self, code: str) -> Counter[str]:
        assert self.site
        needed = with_standing_texts(self.needed, self.site, code)
        messages = LanguageFolder(self.site, code).messages_as_built(needed)
        contexts = {entry.key.context for entry in needed}
        units = (unit for context in contexts for unit in messages.of_puzzle(context, None))
        return Counter(unit.context for unit in units if unit.is_to_do)
