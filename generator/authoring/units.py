"""A *unit* is what a translator does at one go: a title, a paragraph, a hint or a message."""

import re
from dataclasses import dataclass

from generator.markup.spans import find_spans
from generator.model.problems import UsageError

MESSAGES = "messages"  # the section that they are shown in


class Refused(UsageError):
    """The text can't be saved as it is. The message says why, and how to mend it."""


@dataclass(frozen=True)
class Unit:
    """Its texts are tuples because a message may have a form for each kind of number."""

    section: str
    name: str  # a paragraph's number in its section, or a message's key
    source: tuple[str, ...]  # empty for a paragraph that only the translation has
    text: tuple[str, ...]  # of empty strings while it is still to be translated
    was: str | None = None  # the source as it was recorded, if it has changed; empty if it is new
    lines: range = range(0)  # in the translation's file
    context: str = ""  # a message's
    note: str = ""  # for the translator
    is_plural: bool = False
    is_fuzzy: bool = False

    @property
    def has_words(self) -> bool:
        """Unlike a formula or a row of figures, which a draft's copy already gets right."""
        return self.section == MESSAGES or count_words(" ".join(self.source)) > 0

    @property
    def is_untranslated(self) -> bool:
        return bool(self.source) and not all(self.text)


def count_words(text: str) -> int:
    """Those of prose, and of the text within formulae."""
    prose, position = [], 0
    for span in find_spans(text):
        prose += [text[position : span.start], *re.findall(r"\\text\w*\{([^{}]*)", span.inside)]
        position = span.end
    bare = re.sub(r"<[^<>]*>|\]\([^)]*\)|&\w+;", " ", " ".join([*prose, text[position:]]))
    return len(re.findall(r"[^\W\d_]{2,}|[^\W\d_a-zA-Z]", bare))
