"""Finds where a translation's code departs from its source's, comments and spacing aside."""

import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from generator.check.facts import Finding
from generator.markup.blocks import fences
from generator.markup.highlight import JAVASCRIPT_FENCES, PYTHON_FENCES, program_tokens
from generator.model.documents import Code, Document


def code_findings(source: Document, translation: Document) -> Iterator[Finding]:
    for name in source.prose.keys() & translation.prose.keys():
        blocks = [*fences(source.prose[name])]
        if len([*fences(translation.prose[name])]) < len(blocks):
            place = f"{source.path}:{blocks[0].code.line}"
            message = f"this section has fewer blocks of code than {place}; copy them from there"
            yield translation.prose[name].line, "code-differs", message
    for original, translated in _code_pairs(source, translation):
        if original.text == translated.text:
            continue
        for old, new in zip_longest(_tokens(original), _tokens(translated)):
            if not old or not new or old[0] != new[0]:
                line = translated.line + (new[1] if new else translated.text.count("\n"))
                place = f"{source.path}:{original.line + (old[1] if old else 0)}"
                yield line, "code-differs", f"this code differs from {place}; copy it from there"
                break


def _code_pairs(original: Document, translated: Document) -> Iterator[tuple[Code, Code]]:
    if len(original.hints) == len(translated.hints):
        for one, other in zip(original.hints, translated.hints, strict=True):
            yield from _by_key(one.tests, other.tests)
    yield from _by_key(original.starters, translated.starters)
    for language, hooks in original.hooks.items():
        yield from _by_key(hooks, translated.hooks.get(language, {}))
    for language in dict.fromkeys(code.language for code in original.solutions):
        yield from zip(
            _solutions(original, language), _solutions(translated, language), strict=False
        )
    for name in original.prose.keys() & translated.prose.keys():
        blocks = zip(fences(original.prose[name]), fences(translated.prose[name]), strict=False)
        yield from ((a.code, b.code) for a, b in blocks)


def _by_key(one: Mapping[str, Code], other: Mapping[str, Code]) -> Iterator[tuple[Code, Code]]:
    return ((code, other[key]) for key, code in one.items() if key in other)


def _solutions(document: Document, language: str) -> list[Code]:
    return [code for code in document.solutions if code.language == language]


def _tokens(code: Code) -> Iterator[tuple[bytes, int]]:
    if code.language in (*JAVASCRIPT_FENCES, *PYTHON_FENCES):
        return program_tokens(code.text, code.language)
    lines = enumerate(code.text.encode().split(b"\n"))
    uncommented = ((re.sub(rb"(?:^|\s)(?:#|//) .*", b"", line), index) for index, line in lines)
    # The words of a block of plain text may be translated, but not its figures.
    token = rb"\d+" if code.language in ("", "text", "txt", "markup") else rb"\w+|\S"
    return ((word, index) for line, index in uncommented for word in re.findall(token, line))
