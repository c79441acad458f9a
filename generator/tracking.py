"""Whether a translation still matches the source text that it was made from."""

import re

from generator.blocks import paragraphs
from generator.model import TRANSLATED_SECTIONS, Document, Passage, Puzzle, State, Wording

QUOTE_MARKS = re.compile(r"(?m)^[ \t]*+(?:> ?)++")


def translatable(document: Document) -> dict[str, list[Passage]]:
    """What a translator works on: the paragraphs of each section, and a sentence for each hint."""
    sections = {"title": [document.title]}
    if document.meta("summary"):
        sections["summary"] = [document.metadata["summary"]]
    for name in TRANSLATED_SECTIONS:
        if name == "hints" and document.hints:
            sections["hints"] = [hint.sentence for hint in document.hints]
        elif name in document.prose:
            sections[name] = list(paragraphs(document.prose[name]))
    return sections


def unwrapped(passage: Passage) -> str:
    """The same however the lines are wrapped, and whatever the code blocks hold."""
    text = " ".join(QUOTE_MARKS.sub("", part.text) for part in paragraphs(passage))
    return " ".join(text.split())


def wording_of(document: Document) -> Wording:
    sections = translatable(document)
    return {name: tuple(map(unwrapped, passages)) for name, passages in sections.items()}


def changed_sections(puzzle: Puzzle, language: str) -> list[str]:
    if language not in puzzle.accepted:
        return []
    then, now = puzzle.accepted[language], wording_of(puzzle.source)
    return [name for name in {**now, **then} if then.get(name, ()) != now.get(name, ())]


def state_of(puzzle: Puzzle, language: str) -> State:
    translation = puzzle.translations.get(language)
    if not translation or translation.draft:
        return "missing"
    if language not in puzzle.accepted:
        return "unreviewed"
    return "outdated" if changed_sections(puzzle, language) else "current"
