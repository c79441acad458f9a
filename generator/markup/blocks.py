"""Markdown's coarse structure: fenced code, and the paragraphs between."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from generator.markup.direction import MARKS, UNSEEN, without_marks
from generator.model.documents import Code, Passage

OPENING_FENCE = re.compile(
    rf"^[{MARKS}]*+([ \t>]*+(?:(?:[-*+]|\d{{1,9}}[.)]) ++)?)[{MARKS}]*+"
    r"(`{3,}+(?![^`\n]*+`)|~{3,}+)(.*)$",
    re.MULTILINE,
)
PARAGRAPH = re.compile(r"^[ \t]*+\S.*(?:\n[ \t]*+\S.*)*+", re.MULTILINE)
COMMENT = re.compile(r"<!--.*?(?:(-->)|\Z)", re.DOTALL)
DEFINITION = re.compile(
    r" {0,3}\[(?:\^[^\]\n]++\]:|[^\]\n]++\]:\s*+\S++(?:\s++[\"'(].*)?[ \t]*+$)", re.MULTILINE
)


@dataclass(frozen=True)
class Fence:
    start: int
    end: int
    marks: str  # the backticks or tildes
    code: Code
    closed: bool


def fences(passage: Passage) -> Iterator[Fence]:
    text, position, line = passage.text, 0, passage.line
    while opening := OPENING_FENCE.search(text, position):
        prefix, marks, info = opening.groups()
        line += text.count("\n", position, opening.start())
        closing = closing_fence(prefix, marks).search(text, opening.end())
        body_end, position = closing.span() if closing else (len(text), len(text))
        body = text[opening.end() + 1 : body_end]
        if prefix:
            body = re.sub(f"(?m)^{_margin(prefix, len(prefix))}", "", body)
        code = Code(body, line + 1, passage.start + opening.end() + 1, fence_language(info))
        yield Fence(opening.start(), position, marks, code, closed=closing is not None)
        line += text.count("\n", opening.start(), position)


def fence_language(info: str) -> str:
    return next(iter(without_marks(info).lower().split()), "")


def _margin(prefix: str, width: int) -> str:
    """A pattern for what may stand before each line of a fence that opened after `prefix`."""
    allowed = r"[ \t>]" if ">" in prefix else r"[ \t]"
    return f"{allowed}{{0,{width}}}"


@lru_cache(maxsize=64)
def closing_fence(prefix: str, marks: str) -> re.Pattern[str]:
    """It matches from the line end before the closing marks."""
    margin = f"[{MARKS}]*+{_margin(prefix, len(prefix) + 3)}[{MARKS}]*+"
    return re.compile(rf"\n{margin}{marks[0]}{{{len(marks)},}}+{UNSEEN}(?=\n|\Z)")


def alternate(passage: Passage) -> Iterator[Passage | Fence]:
    """The prose and the fences of `passage`, in order. Blank prose is left out."""
    found = list(fences(passage))
    starts = [0, *(fence.end for fence in found)]
    ends = [*(fence.start for fence in found), len(passage.text)]
    for gap, fence in zip(
        passage.parts(zip(starts, ends, strict=True)), [*found, None], strict=True
    ):
        if prose := trimmed(gap):
            yield prose
        if fence:
            yield fence


def trimmed(passage: Passage) -> Passage | None:
    """`passage` without blank lines at its ends, or None if nothing else is there."""
    text = passage.text.rstrip()
    if not text:
        return None
    return passage.part(text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1, len(text))


def paragraphs(passage: Passage) -> Iterator[Passage]:
    """The runs of lines that a reader sees: code blocks and lone comments are left out."""
    for part in alternate(passage):
        if isinstance(part, Passage):
            masked = _without_comments(part.text, lambda comment: re.sub(r".", " ", comment))
            runs = PARAGRAPH.finditer(masked)
            yield from part.parts((run.start(), run.start() + len(run[0].rstrip())) for run in runs)


def without_comments(text: str) -> str:
    """Their line ends stay, so that line numbers do."""
    return _without_comments(text, lambda comment: "\n" * comment.count("\n"))


def _without_comments(text: str, blanked: Callable[[str], str]) -> str:
    """One that is never closed is text."""
    return COMMENT.sub(lambda comment: blanked(comment[0]) if comment[1] else comment[0], text)


def split_definitions(passage: Passage) -> tuple[list[Passage], list[Passage]]:
    """The paragraphs that define links and footnotes, and the others."""
    definitions: list[Passage] = []
    others: list[Passage] = []
    in_footnote = False
    for paragraph in paragraphs(passage):
        if definition := DEFINITION.match(paragraph.text):
            in_footnote = "[^" in paragraph.text
        else:
            in_footnote = in_footnote and paragraph.text.startswith(("    ", "\t"))
        (definitions if definition or in_footnote else others).append(paragraph)
    return definitions, others
