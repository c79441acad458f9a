"""Markdown's coarse structure: fenced code, and the paragraphs between."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from generator.model.documents import Code, Passage

OPENING_FENCE = re.compile(
    r"^([ \t>]*+(?:(?:[-*+]|\d{1,9}[.)]) ++)?)(`{3,}+(?![^`\n]*+`)|~{3,}+)(.*)$", re.MULTILINE
)
PARAGRAPH = re.compile(r"^[ \t]*+\S.*(?:\n[ \t]*+\S.*)*+", re.MULTILINE)
COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Fence:
    start: int
    end: int
    prefix: str  # the indentation, with the marks of the quotation or the item that it starts
    marks: str  # the backticks or tildes
    code: Code
    closed: bool


def fences(passage: Passage) -> Iterator[Fence]:
    text, position, line = passage.text, 0, passage.line
    while opening := OPENING_FENCE.search(text, position):
        prefix, marks, info = opening.groups()
        line += text.count("\n", position, opening.start())
        closing = _closing_fence(prefix, marks).search(text, opening.end())
        body_end, position = closing.span() if closing else (len(text), len(text))
        body = text[opening.end() + 1 : body_end]
        if prefix:
            body = re.sub(f"(?m)^{_margin(prefix, len(prefix))}", "", body)
        language = info.split()[0].lower() if info.strip() else ""
        code = Code(body, line + 1, language)
        yield Fence(opening.start(), position, prefix, marks, code, closed=closing is not None)
        line += text.count("\n", opening.start(), position)


def _margin(prefix: str, width: int) -> str:
    """A pattern for what may stand before each line of a fence that opened after `prefix`."""
    allowed = r"[ \t>]" if ">" in prefix else r"[ \t]"
    return f"{allowed}{{0,{width}}}"


@lru_cache(maxsize=64)
def _closing_fence(prefix: str, marks: str) -> re.Pattern[str]:
    margin = _margin(prefix, len(prefix) + 3)
    return re.compile(rf"\n{margin}{marks[0]}{{{len(marks)},}}+[ \t]*+(?=\n|\Z)")


def alternate(passage: Passage) -> Iterator[Passage | Fence]:
    """The prose and the fences of `passage`, in order. Blank prose is left out."""
    position, line = 0, passage.line
    for fence in fences(passage):
        if prose := trimmed(Passage(passage.text[position : fence.start], line)):
            yield prose
        yield fence
        line += passage.text.count("\n", position, fence.end)
        position = fence.end
    if prose := trimmed(Passage(passage.text[position:], line)):
        yield prose


def trimmed(passage: Passage) -> Passage | None:
    """`passage` without blank lines at its ends, or None if nothing else is there."""
    text = passage.text.rstrip()
    if not text:
        return None
    start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return Passage(text[start:], passage.line_at(start))


def paragraphs(passage: Passage) -> Iterator[Passage]:
    """The runs of lines that a reader sees: code blocks and lone comments are left out."""
    for part in alternate(passage):
        if isinstance(part, Fence):
            continue
        text = COMMENT.sub(lambda comment: _blank(comment[0]), part.text)
        position, line = 0, part.line
        for match in PARAGRAPH.finditer(text):
            line += text.count("\n", position, match.start())
            position = match.start()
            yield Passage(match[0].rstrip(), line)


def _blank(comment: str) -> str:
    return "\n" * comment.count("\n")
