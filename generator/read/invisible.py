"""Removes the unseen characters that editors leave in a puzzle file."""

import re

from generator.markup.blocks import Fence, alternate
from generator.model.documents import Passage

PADDED_MARKER = re.compile(r"--[ \t]++$", re.MULTILINE)
DIRECTION_MARK = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
SYNTAX = re.compile(r"(?m)^.{0,9}(?:--|```).{0,40}$|^\W?[a-zA-Z]{2,20}\W?:|\{\{[^{}]{1,99}\}\}")


def without_invisibles(text: str) -> str:
    return _without_trailing_spaces(_without_stray_direction_marks(text))


def _without_stray_direction_marks(text: str) -> str:
    """Right-to-left editors slip these in, unseen. Prose may need them; syntax can't have them."""
    if not DIRECTION_MARK.search(text):
        return text
    return SYNTAX.sub(lambda syntax: DIRECTION_MARK.sub("", syntax[0]), text)


def _without_trailing_spaces(text: str) -> str:
    """They stay where they mean something, unless an editor has padded the markers too."""
    if " \n" not in text and "\t\n" not in text:
        return text
    typed = text.split("\n")
    lines = [line.rstrip(" \t") for line in typed]
    if PADDED_MARKER.search(text):
        return "\n".join(lines)
    for part in alternate(Passage(text, 0)):
        passage, in_template_string = part.code if isinstance(part, Fence) else part, False
        for index in range(passage.line, passage.line_at(len(passage.text)) + 1):
            if index == len(typed):
                break
            if isinstance(part, Fence):
                in_template_string ^= typed[index].count("`") % 2 == 1
                lines[index] = typed[index] if in_template_string else lines[index]
            elif lines[index] and typed[index].endswith("  "):
                lines[index] += "  "  # Markdown's line break
    return "\n".join(lines)
