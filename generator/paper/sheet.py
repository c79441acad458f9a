"""One puzzle of a pack, with the case and the order of choices that the pack was dealt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from generator.model.pages import RenderedPage
from generator.model.problems import Report
from generator.model.solved import Case
from generator.paper.dealing import dealt, movable_choices
from generator.render.editions import Edition
from generator.render.pages.puzzle import PuzzlePage
from generator.render.renderer import Renderer

Choice = TypeVar("Choice")


@dataclass(frozen=True)
class Sheet(PuzzlePage):
    introduction: Edition | None  # of the set that it opens
    case: Case | None = None  # in the place of the story's own
    number: int = 0  # of the pack for which its choices are shuffled

    def render(self, renderer: Renderer, report: Report) -> RenderedPage:
        view = self._retold().view(renderer, report, with_ids=False)
        # The examples of a coding task name their own cases.
        is_task_apart = self.case and self.variables["with_task"]
        task = self.view(renderer, report, with_ids=False) if is_task_apart else view
        opening = self.introduction and replace(self, edition=self.introduction, solved=None)
        introduction = opening and opening.view(renderer, report, with_ids=False)
        unanswered = view.blanks_on_paper()
        blanks = [replace(b, choices=self._shuffled(b.choices, b.name)) for b in unanswered]
        asked = view.questions
        if not asked and view.solution and view.solution.choices:
            asked = [view.solution.question]
        questions = [replace(q, choices=self._shuffled(q.choices, q.name)) for q in asked]
        data = renderer.fill_template(
            self,
            puzzle=view,
            task=task,
            introduction=introduction,
            blanks=blanks,
            questions=questions,
        )
        links = view.links | (introduction.links if introduction else {})
        return RenderedPage(data, links=links)

    def _retold(self) -> PuzzlePage:
        if not (self.solved and self.case):
            return self
        story = self.solved.story_case(self.edition.source.meta("case"))
        return replace(self, solved=self.solved.retold(story, self.case))

    def _shuffled(self, choices: Sequence[Choice], letter: str) -> Sequence[Choice]:
        question = self.edition.source.question(letter)
        count = movable_choices(question) if self.number and question else 0
        seed = f"{self.edition.slug} {letter}"
        return [*dealt(choices[:count], seed, self.number), *choices[count:]]
