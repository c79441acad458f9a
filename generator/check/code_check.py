"""Finds where a translation's code departs from its source's, comments and spacing aside."""

import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from generator.check.facts import Finding
from generator.markup.block_pairs import BlockPair, block_pairs
from generator.markup.highlight import JAVASCRIPT_FENCES, PYTHON_FENCES, program_tokens
from generator.model.documents import Code, Document, PuzzleCode
from generator.model.passages import Passage


def code_findings(source: Document, translation: Document) -> Iterator[Finding]:
    pairs = list(_program_pairs(source.code, translation.code))
    for _, (original, own) in _in_prose(source, translation):
        pairs += [(original.code, own.code)] if original and own else []
    for code, copy in (pair for pair in pairs if pair[0].text != pair[1].text):
        for old, new in zip_longest(_tokens(code), _tokens(copy)):
            if not old or not new or old[0] != new[0]:
                line = copy.line + (new[1] if new else copy.text.count("\n"))
                place = f"{source.path}:{code.line + (old[1] if old else 0)}"
                yield line, "code-differs", f"this code differs from {place}; copy it from there"
                break


def missing_blocks(source: Document, translation: Document) -> Iterator[tuple[Finding, int]]:
    """Yields a finding for each block of code that the prose lacks, with its line in the source."""
    for section, (original, own) in _in_prose(source, translation):
        if original and not own:
            place = f"{source.path}:{original.code.line}"
            message = f"this section lacks the block of code at {place}; copy it from there"
            yield (section.line, "code-differs", message), original.code.line


def _in_prose(source: Document, translation: Document) -> Iterator[tuple[Passage, BlockPair]]:
    """Yields each pair of blocks, after the start of its section in the translation."""
    for name in source.sections:
        if own := translation.sections.get(name):
            yield from ((own[0], pair) for pair in block_pairs(source, translation, name))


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
