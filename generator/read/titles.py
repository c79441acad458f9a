"""Finds a title for a file whose front matter has none."""

import re

from generator.markup.blocks import without_code
from generator.model.names import as_title, is_written_as_a_title, split_day
from generator.model.passages import Passage

HEADING = re.compile(
    r"(?m)^ {0,3}#{1,6}[ \t]++\S.*|^(?<!\S\n) {0,3}[^\s<>#|].*\n(?:={2,}|-{3,})[ \t]*+$"
)
# Images, links between notes, Obsidian's tags, and Liquid that fetches a script.
NO_WORDS = re.compile(
    r"!?\[\[[^\[\]]*+\]\]|!\[[^\[\]]*+\]\([^()]*+\)|<(?:img|br)\b[^<>]*+>"
    r"|#\S++|\{% *+include[^{}]*+\}"
)
MAY_HIDE = re.compile(r"<[A-Za-z]|:::|\{[{%]")
ATTRIBUTES_BELOW = re.compile(r"(?:\n {0,3}\{[:.#].*)++")
LONGEST_HEADING = 300


def title_from_text(story: Passage | None, name: str) -> Passage:
    """Returns the story's first heading, unless that names only a part of it; else the name."""
    headings = list(HEADING.finditer(without_code(story.text))) if story else []
    if story and headings and len((first := headings[0])[0]) <= LONGEST_HEADING:
        # With Markdown, slow to import.
        from generator.markup.answer_labels import title_of_an_answer
        from generator.markup.headings import heading_text

        below = ATTRIBUTES_BELOW.match(first.string, first.end())  # which may hide it
        heading, above = (
            story.part(first.start(), (below or first).end()),
            first.string[: first.start()],
        )
        text, is_late = heading_text(heading.text), NO_WORDS.sub("", above).strip()
        has_peers = _level(first) in map(_level, headings[1:])
        is_a_part = (is_late or has_peers) and is_written_as_a_title(split_day(name)[1])
        may_tell = is_late and (MAY_HIDE.search(above) or title_of_an_answer(text.split(":")[0]))
        is_a_number = has_peers and not any(map(str.isalpha, text))  # or a day, as in a diary
        if text and not (is_a_part or may_tell or is_a_number):
            return Passage(text, heading.line)
    return Passage(as_title(name), 1)


def _level(heading: re.Match[str]) -> int:
    typed = heading[0].strip()
    return len(typed) - len(typed.lstrip("#")) or (1 if typed.endswith("=") else 2)
