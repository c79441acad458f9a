"""The sections of a puzzle file. Reading, rendering, checking and translating all walk this table.

A section's *form* says what it holds, and so how it is cut into passages:

- "prose" is one passage of Markdown;
- "parts" is several, with a line of `---` between them;
- "hints" is sentences, each with its tests below it;
- "code" is fenced blocks, which are never translated;
- "words" is the words of a question's answers, which are plain text.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

Form = Literal["prose", "parts", "hints", "code", "words"]


class SectionType(NamedTuple):
    form: Form
    template: str = ""  # shows it on the page, if the puzzle has it
    block: str = ""  # of puzzle.html, in which that template stands
    is_searched: bool = False  # its words give nothing away, so search may have them
    is_early: bool = False  # it is published before the answer is


HOOKS = (
    *("before-all", "before-each", "before-user-code"),
    *("after-user-code", "after-each", "after-all"),
)
# By the name in their marker, and in the order of the page.
SECTIONS = {
    "description": SectionType(
        "prose", "parts/story.html", "story", is_searched=True, is_early=True
    ),
    "assignment": SectionType(
        "prose", "parts/assignment.html", "story", is_searched=True, is_early=True
    ),
    "clues": SectionType("parts", "parts/clues.html", "clues", is_early=True),
    "instructions": SectionType("prose", is_searched=True, is_early=True),  # shown in task.html
    "hints": SectionType("hints", "parts/hints.html", "hints"),
    "explanation": SectionType("prose", "parts/explanation.html", "explanation"),
    **dict.fromkeys(("seed", "seed-contents", "solutions", *HOOKS), SectionType("code")),
}
PLACES = {name: place for place, name in enumerate(SECTIONS)}
AFTER_STORY = max(PLACES[name] for name in SECTIONS if SECTIONS[name].block == "story") + 0.5
# The markers that questions are written with, and those of them that are freeCodeCamp's.
FREECODECAMP_MARKERS = ("questions", "text", "answers", "feedback", "video-solution")
QUESTION_MARKERS = ("question", "answer", "choices", *FREECODECAMP_MARKERS)
# The kinds of section that they give. Each name also says which question it is, as "choice-b1".
QUESTION_SECTIONS = {
    "question": SectionType("prose", is_searched=True, is_early=True),
    "answer": SectionType("words"),
    "choice": SectionType("prose", is_early=True),
    "feedback": SectionType("prose"),
}


def question_kind(name: str) -> str:
    """Returns a section's key in QUESTION_SECTIONS; empty if it belongs to no question."""
    kind, _, which = name.partition("-")
    return kind if which and kind in QUESTION_SECTIONS else ""


@lru_cache(maxsize=256)
def _type_of(name: str) -> SectionType | None:
    """Returns a section's type, or None for any other part of a file, such as its title."""
    return SECTIONS.get(name) or QUESTION_SECTIONS.get(question_kind(name))


def form_of(name: str) -> Form | None:
    return found.form if (found := _type_of(name)) else None


def is_all_prose(name: str) -> bool:
    """Tells whether even a fenced block in that section is there only to be read."""
    return form_of(name) in ("prose", "parts")


def is_searched(name: str) -> bool:
    return bool((found := _type_of(name)) and found.is_searched)


def is_early(name: str) -> bool:
    return bool((found := _type_of(name)) and found.is_early)


def in_page_order(names: Iterable[str]) -> list[str]:
    """Sorts sections as a page has them. Those of questions follow the story, as they are given."""
    return sorted(names, key=lambda name: PLACES.get(name, AFTER_STORY))
