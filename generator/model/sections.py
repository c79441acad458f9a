"""The sections of a puzzle file. Reading, rendering, checking and translating all walk this table.

A section's *form* says what it holds, and so how it is cut into passages:

- "prose" is one passage of Markdown;
- "parts" is several, with a line of `---` between them;
- "hints" is sentences, each with its tests below it;
- "code" is fenced blocks, which are never translated.
"""

from typing import Literal, NamedTuple

Form = Literal["prose", "parts", "hints", "code"]


class SectionType(NamedTuple):
    form: Form
    template: str = ""  # shows it on the page, if the puzzle has it
    block: str = ""  # of puzzle.html, in which that template stands
    is_searched: bool = False  # its words give nothing away, so search may have them


HOOKS = (
    *("before-all", "before-each", "before-user-code"),
    *("after-user-code", "after-each", "after-all"),
)
# By the name in their marker, and in the order of the page.
SECTIONS = {
    "description": SectionType("prose", "parts/story.html", "story", is_searched=True),
    "clues": SectionType("parts", "parts/clues.html", "clues"),
    "instructions": SectionType("prose", is_searched=True),  # shown with the code, in task.html
    "hints": SectionType("hints", "parts/hints.html", "hints"),
    "explanation": SectionType("prose", "parts/explanation.html", "explanation"),
    **dict.fromkeys(("seed", "seed-contents", "solutions", *HOOKS), SectionType("code")),
}


def form_of(name: str) -> Form | None:
    """Returns a section's form, or None for any other part of a file, such as its title."""
    return SECTIONS[name].form if name in SECTIONS else None


def is_all_prose(name: str) -> bool:
    """Tells whether even a fenced block in that section is there only to be read."""
    return form_of(name) in ("prose", "parts")
