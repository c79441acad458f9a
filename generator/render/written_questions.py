"""Puts a file's questions together for a page: what is right from the source, and the words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.i18n.answers import answer_of
from generator.i18n.languages import language
from generator.i18n.puzzle_words import PuzzleWords
from generator.markup.placeholders import computed_value
from generator.model.answers import Answer, Computed
from generator.model.problems import Report
from generator.model.questions import Question
from generator.model.translated_answers import translated_answers
from generator.model.values import Value, plain
from generator.render.answer_view import for_judge
from generator.render.editions import Edition
from generator.render.question_view import ChoiceView, QuestionView, stamp_of
from generator.render.text import Text


@dataclass(frozen=True)
class WrittenQuestions:
    edition: Edition
    texts: Mapping[str, Sequence[Text]]  # by section
    words: PuzzleWords | None  # if the puzzle has a solver
    report: Report

    def views(self) -> list[QuestionView]:
        return [self._view(question) for question in self.edition.source.questions]

    def _view(self, question: Question) -> QuestionView:
        file = self.edition.section_from(question.section("answer"))
        answers = translated_answers(question, file.question(question.letter) or question) or []
        values = self._values(question)
        right = [for_judge(written.answer) for written in question.answers]
        ticked = [choice.text.text for choice in question.choices if choice.is_right]
        return QuestionView(
            name=question.letter,
            code=self.edition.language,
            answers=[self._resolved(answer, values) for answer in answers],
            choices=[
                ChoiceView(
                    choice.key,
                    text,
                    choice.is_right,
                    self._text(question.section("feedback", choice)),
                )
                for choice in question.choices
                if (text := self._text(question.section("choice", choice)))
            ],
            text=self._text(question.section("question")),
            words_language=language(file.language)
            if question.section("answer") in file.sections
            else None,
            stamp=stamp_of(right, question.ticks, ticked, [*map(plain, values.values())]),
        )

    def _text(self, name: str) -> Text | None:
        return next(iter(self.texts.get(name, ())), None)

    def _values(self, question: Question) -> dict[str, Value]:
        """Returns the solver's value for each placeholder among a question's answers."""
        values, solved = {}, self.words.solved if self.words else None
        for written in question.answers:
            if isinstance(written.answer, Computed):
                with self.report.catching():
                    value = computed_value(written, self.edition.source, solved)
                    values[written.answer.placeholder] = value
        return values

    def _resolved(self, answer: Answer, values: Mapping[str, Value]) -> Answer:
        if self.words and isinstance(answer, Computed) and answer.placeholder in values:
            return answer_of(values[answer.placeholder], self.words, answer.unit)
        return answer
