"""Finds where a translation's code departs from its source's, comments and spacing aside."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from generator.check.facts import Finding
from generator.markup.blocks import fences
from generator.markup.highlight import javascript_tokens
from generator.model.documents import Code, Document


def code_findings(source: Document, translation: Document) -> Iterator[Finding]:
    for ours, theirs in _code_pairs(source, translation):
        if not ours or not theirs or ours.text == theirs.text:
            continue
        for old, new in zip_longest(_tokens(ours), _tokens(theirs)):
            if not old or not new or old[0] != new[0]:
                line = theirs.line + (new[1] if new else theirs.text.count("\n"))
                place = f"{source.path}:{ours.line + (old[1] if old else 0)}"
                yield line, "code-differs", f"this code differs from {place}; copy it from there"
                break


def _code_pairs(ours: Document, theirs: Document) -> Iterator[tuple[Code | None, Code | None]]:
    if len(ours.hints) == len(theirs.hints):
        yield from ((a.test, b.test) for a, b in zip(ours.hints, theirs.hints, strict=True))
    yield ours.starter, theirs.starter
    yield from ((code, theirs.hooks.get(name)) for name, code in ours.hooks.items())
    yield from zip(ours.solutions, theirs.solutions, strict=False)
    for name in ours.prose.keys() & theirs.prose.keys():
        blocks = zip(fences(ours.prose[name]), fences(theirs.prose[name]), strict=False)
        yield from ((a.code, b.code) for a, b in blocks)


def _tokens(code: Code) -> Iterator[tuple[bytes, int]]:
    if code.is_javascript:
        return javascript_tokens(code.text)
    lines = enumerate(code.text.encode().split(b"\n"))
    uncommented = ((re.sub(rb"(?:^|\s)(?:#|//) .*", b"", line), index) for index, line in lines)
    # The words of a block of plain text may be translated, but not its figures.
    token = rb"\d+" if code.language in ("", "text", "txt", "markup") else rb"\w+|\S"
    return ((word, index) for line, index in uncommented for word in re.findall(token, line))
