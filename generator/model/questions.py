"""A *question* is what a reader answers: by typing, by filling in a grid, or among *choices*.

Each of its texts is a section of its file, named by its kind, the question's letter and a choice's
number: "question-a", "answer-a", "choice-b1", "feedback-b1". So it is translated like any prose.
"""

import string
from collections.abc import Iterator
from dataclasses import dataclass

from generator.model.answers import Answer, Grid
from generator.model.passages import ItemText, Passage

Span = tuple[int, int]  # a start and an end in a file's text


@dataclass(frozen=True)
class Choice:
    key: str  # its number from 1, or a solver's word
    text: Passage
    is_right: bool = False
    feedback: Passage | None = None

    @property
    def end(self) -> int:
        return (self.feedback or self.text).end


@dataclass(frozen=True)
class WrittenAnswer:
    """An answer in a file."""

    passage: Passage
    answer: Answer
    words: str = ""  # the part of it that gets translated


@dataclass(frozen=True)
class Question:
    letter: str = "a"
    text: Passage | None = None  # none if the story is the question
    answers: tuple[WrittenAnswer, ...] = ()  # any of which is right
    choices: tuple[Choice, ...] = ()
    line: int = 1  # of the marker or the field that gives its answer, or else of its own
    text_spans: tuple[Span, ...] = ()  # of the sections that hold its text, with their markers
    answer_spans: tuple[Span, ...] = ()  # the same for its answers or choices; none for a field

    @property
    def grids(self) -> list[Grid]:
        return [written.answer for written in self.answers if isinstance(written.answer, Grid)]

    @property
    def worded(self) -> list[WrittenAnswer]:
        """Those of its answers that have words to translate."""
        return [written for written in self.answers if written.words]

    @property
    def ticks(self) -> list[str]:
        """The keys of the right choices."""
        return [choice.key for choice in self.choices if choice.is_right]

    @property
    def has_task_list(self) -> bool:
        """Whether its choices are a list's items, and not laid out in freeCodeCamp's way."""
        return any(isinstance(choice.text, ItemText) for choice in self.choices)

    def section(self, kind: str, choice: Choice | None = None) -> str:
        """Returns the name of the section that holds one of its texts."""
        return f"{kind}-{self.letter}{choice.key if choice else ''}"

    def sections(self) -> Iterator[tuple[str, tuple[Passage, ...]]]:
        """Yields its texts, each after its section's name."""
        if self.text:
            yield self.section("question"), (self.text,)
        if worded := self.worded:
            passages = (Passage(w.words, w.passage.line, w.passage.start) for w in worded)
            yield self.section("answer"), tuple(passages)
        for choice in self.choices:
            yield self.section("choice", choice), (choice.text,)
            if choice.feedback:
                yield self.section("feedback", choice), (choice.feedback,)


def place_of(section: str) -> tuple[str, int]:
    """Returns the letter in a section's name, and its choice's place from 0; -1 if it has none."""
    which = section.partition("-")[2]
    letter = which.rstrip(string.digits)
    return letter, int(which.removeprefix(letter) or 0) - 1


def letter_at(index: int) -> str:
    """Returns a part's letter, from "a" for 0. After "z" comes "aa"."""
    more, last = divmod(index, len(string.ascii_lowercase))
    return (letter_at(more - 1) if more else "") + string.ascii_lowercase[last]
