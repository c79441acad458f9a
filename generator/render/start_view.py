"""The picture of a story's start, for paper and for a sealed page. It knows no answer."""

import re
from functools import cached_property

from generator.i18n.puzzle_words import PAGE_MESSAGES
from generator.model.grids import Grid
from generator.model.values import leaves
from generator.render.message_check import OF_A_CLASS
from generator.render.solution_view import SolutionView, start_for_scripts
from generator.theme import Theme

AFTER_THE_START = ("page", "play", "replay", *PAGE_MESSAGES)  # families of messages


class StartView:
    """The template's `puzzle.start`."""

    def __init__(self, solution: SolutionView, theme: Theme) -> None:
        self._solution = solution
        script = theme.figure(solution.words.slug, "js")
        self._script = theme.text(script) if script else ""
        self.has_figure = bool(script) and not solution.story.grids

    @property
    def grid(self) -> Grid | None:
        return self._solution.grid

    @property
    def grid_in_words(self) -> str:
        return self._solution.grid_in_words

    @cached_property
    def for_scripts(self) -> dict[str, object]:
        """What its figure draws from: the story's case with no answer and no steps."""
        story = self._solution.story
        if not self.has_figure:
            return {"words": {}, "cases": [], "featured": ""}
        return {"words": self._words(), "cases": [start_for_scripts(story)], "featured": story.key}

    def _words(self) -> dict[str, str]:
        """Returns the messages that the start has, or that the figure names and no step needs."""
        words, story = self._solution.words, self._solution.story
        at_hand = {*leaves((*story.arguments.values(), *story.positions[:1]))}
        later = {*AFTER_THE_START, *words.solved.vocabulary.words, *leaves(story.answer)}
        named = set(re.findall(r"[\w-]+", self._script)) - later
        return {
            key: text
            for key, text in words.words.of_puzzle(words.slug).items()
            if key in at_hand or (key.partition(".")[0] in named and not OF_A_CLASS.fullmatch(key))
        }
