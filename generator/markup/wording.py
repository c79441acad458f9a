"""The words of a puzzle file that get translated, whatever its line breaks and its code."""

import re
from collections.abc import Iterator

from generator.markup.blocks import paragraphs
from generator.markup.comments import without_comments
from generator.markup.spans import find_spans
from generator.model.documents import Document
from generator.model.passages import ItemText, Passage
from generator.model.sections import is_all_prose
from generator.model.site import Wording
from generator.model.text_file import composed

FOOTNOTE_PARAGRAPH = re.compile(r"(?m)^ {0,3}\[\^|\A(?:    |\t)")
QUOTE_MARKS = re.compile(r"(?m)^[ \t]*+(?:> ?)++")
# Stored records lack these too, when they stand within backticks.
QUOTED_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)


def translatable(document: Document) -> dict[str, list[Passage]]:
    """Returns what a translator works on: each section's paragraphs, or its hints' sentences."""
    sections = {"title": [document.title]}
    if document.meta("summary"):
        sections["summary"] = [document.front.fields["summary"]]
    for name, passages in document.sections.items():
        if is_all_prose(name):
            sections[name] = [part for whole in passages for part in _paragraphs_of(whole)]
        else:
            sections[name] = list(passages)
    if footnotes := [p for p in document.definitions if FOOTNOTE_PARAGRAPH.search(p.text)]:
        sections["footnotes"] = footnotes
    return sections


def _paragraphs_of(whole: Passage) -> Iterator[Passage]:
    """Yields a passage's paragraphs, without the margin that only keeps them in a list's item."""
    for part in paragraphs(whole):
        margin = len(part.text) - len(part.text.lstrip()) if isinstance(whole, ItemText) else 0
        yield part.part(margin) if margin else part


def unwrapped(passage: Passage) -> str:
    """Returns a passage's words on one line, without its comments and its blocks of code."""
    parts = (QUOTED_COMMENT.sub("", without_comments(part.text)) for part in paragraphs(passage))
    text = " ".join(QUOTE_MARKS.sub("", part) for part in parts)
    return composed(" ".join(text.split()))


def wording_of(document: Document) -> Wording:
    sections = translatable(document)
    return {name: tuple(map(unwrapped, passages)) for name, passages in sections.items()}


def count_words(text: str) -> int:
    """Counts the words of prose, and of the text within formulae."""
    prose, position = [], 0
    for span in find_spans(text):
        prose += [text[position : span.start], *re.findall(r"\\text\w*\{([^{}]*)", span.inside)]
        position = span.end
    bare = re.sub(r"<[^<>]*>|\]\([^)]*\)|&\w+;", " ", " ".join([*prose, text[position:]]))
    return len(re.findall(r"[^\W\d_]{2,}|[^\W\d_a-zA-Z]", bare))
