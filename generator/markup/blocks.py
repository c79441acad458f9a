"""Markdown's coarse structure: fenced code, and the paragraphs between."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from generator.markup.code_marks import (
    OPENING_FENCE,
    closing_fence,
    fence_language,
    indented_code_lines,
    margin_of,
)
from generator.markup.comments import masked
from generator.markup.spans import find_spans
from generator.model.documents import Code
from generator.model.passages import Passage
from generator.model.text_file import Splice, spliced

PARAGRAPH = re.compile(r"^[ \t]*+\S.*(?:\n[ \t]*+\S.*)*+", re.MULTILINE)
HTML_CODE = re.compile(r"(?is)<(code|pre)[\s>](?:(?!<\1).)*?</\1>")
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
    """Yields a passage's blocks of code, but for those within a comment."""
    text, position, line = passage.text, 0, passage.line
    uncommented = masked(text)
    while opening := OPENING_FENCE.search(uncommented, position):
        prefix, marks, info = opening.groups()
        line += text.count("\n", position, opening.start())
        closing = closing_fence(prefix, marks).search(text, opening.end())
        body_end, position = closing.span() if closing else (len(text), len(text))
        body = text[opening.end() + 1 : body_end]
        if prefix:
            body = re.sub(f"(?m)^{margin_of(prefix, len(prefix))}", "", body)
        code = Code(body, line + 1, passage.start + opening.end() + 1, fence_language(info))
        yield Fence(opening.start(), position, marks, code, closed=closing is not None)
        line += text.count("\n", opening.start(), position)


def outside_code(pattern: re.Pattern[str], passage: Passage) -> Iterator[re.Match[str]]:
    """Yields a pattern's matches, but for those within a block of code or a comment."""
    blocks = fences(passage)
    block = next(blocks, None)
    for found in pattern.finditer(masked(passage.text)):
        while block and block.end <= found.start():
            block = next(blocks, None)
        if not block or found.start() <= block.start:
            yield found


@lru_cache(maxsize=16)
def without_code(text: str) -> str:
    """Returns the text with spaces for its comments and its code, so that offsets stay."""
    bare = blanked(masked(text), ((block.start, block.end) for block in fences(Passage(text, 1))))
    ended = f"{bare}\n"
    bare = blanked(bare, ((at, ended.index("\n", at)) for at in indented_code_lines(bare)))
    bare = blanked(bare, ((s.start, s.end) for s in find_spans(bare) if s.kind == "code"))
    return blanked(bare, (found.span() for found in HTML_CODE.finditer(bare)))


def blanked(text: str, stretches: Iterable[tuple[int, int]], filler: str = " ") -> str:
    return spliced(text, (Splice(a, b, re.sub(".", filler, text[a:b])) for a, b in stretches))


def alternate(passage: Passage) -> Iterator[Passage | Fence]:
    """Yields the prose and the fences of `passage`, in order. Blank prose is left out."""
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
    """Returns `passage` without blank lines at its ends, or None if nothing else is there."""
    text = passage.text.rstrip()
    if not text:
        return None
    return passage.part(text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1, len(text))


def paragraphs(passage: Passage) -> Iterator[Passage]:
    """Yields the runs of lines that a reader sees: code blocks and lone comments are left out."""
    uncommented = masked(passage.text)
    for part in alternate(passage):
        if isinstance(part, Passage):
            offset = part.start - passage.start
            runs = PARAGRAPH.finditer(uncommented[offset : offset + len(part.text)])
            yield from part.parts((run.start(), run.start() + len(run[0].rstrip())) for run in runs)


def shows_something(passage: Passage) -> bool:
    """Tells whether it has more than comments."""
    return bool(masked(passage.text).strip())


def split_definitions(passage: Passage) -> tuple[list[Passage], list[Passage]]:
    """Returns the paragraphs that define links and footnotes, and the others."""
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
