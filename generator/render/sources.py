"""What one build of a site is made from."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.model.documents import PYTHON
from generator.model.site import Puzzle, Site
from generator.model.solved import Solved
from generator.theme import Theme


@dataclass(frozen=True)
class Sources:
    """All that `site` holds gets its page."""

    site: Site
    solved: Mapping[str, Solved | None]
    theme: Theme
    today: datetime.date
    with_answers: bool = False  # those whose day is to come, as in the preview and on a key

    @cached_property
    def slugs(self) -> list[str]:
        """The slugs of all that has a page of its own."""
        return [p.slug for p in self.site.puzzles if p.source.kind != "introduction"]

    @cached_property
    def _unsealed(self) -> list[Puzzle]:
        puzzles = self.site.puzzles
        return [p for p in puzzles if self.with_answers or not p.source.is_sealed(self.today)]

    @cached_property
    def public_cases(self) -> dict[str, Solved]:
        """The solvers' cases that may be published, by slug."""
        return {p.slug: solved for p in self._unsealed if (solved := self.solved.get(p.slug))}

    @property
    def needs_python(self) -> bool:
        """Whether a page runs Python: a reader's own, or the rules of a live game."""
        is_coded = any(PYTHON in puzzle.source.code.languages for puzzle in self._unsealed)
        return is_coded or any(solved.live_files for solved in self.public_cases.values())
