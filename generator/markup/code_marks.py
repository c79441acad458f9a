"""The marks that make lines code: fences, and indentation."""

import re
from functools import lru_cache

from generator.markup.direction import MARKS, UNSEEN, without_marks

INDENTED = re.compile(r" {4}| {0,3}\t")
OPENING_FENCE = re.compile(
    rf"^[{MARKS}]*+([ \t>]*+(?:(?:[-*+]|\d{{1,9}}[.)]) ++)?)[{MARKS}]*+"
    r"(`{3,}+(?![^`\n]*+`)|~{3,}+)(.*)$",
    re.MULTILINE,
)


def fence_language(info: str) -> str:
    return next(iter(without_marks(info).lower().split()), "")


def margin_of(prefix: str, width: int) -> str:
    """A pattern for what may stand before each line of a fence that opened after `prefix`."""
    allowed = r"[ \t>]" if ">" in prefix else r"[ \t]"
    return f"{allowed}{{0,{width}}}"


@lru_cache(maxsize=64)
def closing_fence(prefix: str, marks: str) -> re.Pattern[str]:
    """It matches from the line end before the closing marks."""
    margin = f"[{MARKS}]*+{margin_of(prefix, len(prefix) + 3)}[{MARKS}]*+"
    return re.compile(rf"\n{margin}{marks[0]}{{{len(marks)},}}+{UNSEEN}(?=\n|\Z)")
