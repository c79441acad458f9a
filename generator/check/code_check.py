"""Finds where a translation's code departs from its source's, comments and spacing aside."""

import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from generator.check.facts import Finding
from generator.markup.blocks import fences
from generator.markup.highlight import JAVASCRIPT_FENCES, PYTHON_FENCES, program_tokens
from generator.model.documents import Code, Document, PuzzleCode
from generator.model.passages import Passage


def code_findings(source: Document, translation: Document) -> Iterator[Finding]:
    pairs = list(_program_pairs(source.code, translation.code))
    for original, translated in _passage_pairs(source, translation):
        blocks, copies = ([fence.code for fence in fences(own)] for own in (original, translated))
        pairs += zip(blocks, copies, strict=False)
        if len(copies) < len(blocks):
            place = f"{source.path}:{blocks[0].line}"
            message = f"this section has fewer blocks of code than {place}; copy them from there"
            yield translated.line, "code-differs", message
    for code, copy in (pair for pair in pairs if pair[0].text != pair[1].text):
        for old, new in zip_longest(_tokens(code), _tokens(copy)):
            if not old or not new or old[0] != new[0]:
                line = copy.line + (new[1] if new else copy.text.count("\n"))
                place = f"{source.path}:{code.line + (old[1] if old else 0)}"
                yield line, "code-differs", f"this code differs from {place}; copy it from there"
                break


def _passage_pairs(source: Document, translation: Document) -> Iterator[tuple[Passage, Passage]]:
    for name, passages in source.sections.items():
        if len(translated := translation.sections.get(name, ())) == len(passages):
            yield from zip(passages, translated, strict=True)


def _program_pairs(original: PuzzleCode, translated: PuzzleCode) -> Iterator[tuple[Code, Code]]:
    if len(original.hints) == len(translated.hints):
        for one, other in zip(original.hints, translated.hints, strict=True):
            yield from _by_key(one.tests, other.tests)
    yield from _by_key(original.starters, translated.starters)
    for language, hooks in original.hooks.items():
        yield from _by_key(hooks, translated.hooks.get(language, {}))
    for language in dict.fromkeys(code.language for code in original.solutions):
        solutions, copies = _solutions(original, language), _solutions(translated, language)
        yield from zip(solutions, copies, strict=False)


def _by_key(one: Mapping[str, Code], other: Mapping[str, Code]) -> Iterator[tuple[Code, Code]]:
    return ((code, other[key]) for key, code in one.items() if key in other)


def _solutions(own: PuzzleCode, language: str) -> list[Code]:
    return [code for code in own.solutions if code.language == language]


def _tokens(code: Code) -> Iterator[tuple[bytes, int]]:
    if code.language in (*JAVASCRIPT_FENCES, *PYTHON_FENCES):
        return program_tokens(code.text, code.language)
    lines = enumerate(code.text.encode().split(b"\n"))
    uncommented = ((re.sub(rb"(?:^|\s)(?:#|//) .*", b"", line), index) for index, line in lines)
    # The words of a block of plain text may be translated, but not its figures.
    token = rb"\d+" if code.language in ("", "text", "txt", "markup") else rb"\w+|\S"
    return ((word, index) for line, index in uncommented for word in re.findall(token, line))
