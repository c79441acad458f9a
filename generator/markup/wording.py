"""The words of a puzzle file that get translated, whatever its line breaks and its code."""

import re

from generator.markup.blocks import paragraphs
from generator.markup.comments import without_comments
from generator.model.documents import TRANSLATED_SECTIONS, Document, Passage
from generator.model.site import Wording
from generator.model.text_file import composed

FOOTNOTE_PARAGRAPH = re.compile(r"(?m)^ {0,3}\[\^|\A(?:    |\t)")
QUOTE_MARKS = re.compile(r"(?m)^[ \t]*+(?:> ?)++")
# Stored records lack these too, when they stand within backticks.
QUOTED_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)


def translatable(document: Document) -> dict[str, list[Passage]]:
    """What a translator works on: the paragraphs of each section, and a sentence for each hint."""
    sections = {"title": [document.title]}
    if document.meta("summary"):
        sections["summary"] = [document.metadata["summary"]]
    for name in TRANSLATED_SECTIONS:
        if name == "hints" and document.hints:
            sections["hints"] = [hint.sentence for hint in document.hints]
        elif name == "clues" and document.clues:
            sections["clues"] = [part for clue in document.clues for part in paragraphs(clue)]
        elif name in document.prose:
            sections[name] = list(paragraphs(document.prose[name]))
    if footnotes := [p for p in document.definitions if FOOTNOTE_PARAGRAPH.search(p.text)]:
        sections["footnotes"] = footnotes
    return sections


def unwrapped(passage: Passage) -> str:
    """The same however the lines are wrapped, and whatever the code blocks hold."""
    parts = (QUOTED_COMMENT.sub("", without_comments(part.text)) for part in paragraphs(passage))
    text = " ".join(QUOTE_MARKS.sub("", part) for part in parts)
    return composed(" ".join(text.split()))


def wording_of(document: Document) -> Wording:
    sections = translatable(document)
    return {name: tuple(map(unwrapped, passages)) for name, passages in sections.items()}
