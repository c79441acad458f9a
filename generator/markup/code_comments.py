"""Finds the comments of a program, and puts other words in them.

Code always comes from the source, so this is all of it that a translator changes.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from generator.markup.highlight import coloured_pieces, program_tokens
from generator.model.documents import LANGUAGE_NAMES, Code, PuzzleCode
from generator.model.text_file import Splice, composed, spliced

LINE_COMMENT = re.compile(r"(?://++|#++)(?!!|include|define|if|endif)[^\S\n]*+")
BLOCK_COMMENT = re.compile(
    r"""(?:/\*|<!--|(?P<quotes>"{3}|'{3}))[\s*]*+(?P<words>.*[^\s*])""", re.S
)
CLOSER = re.compile(r"""(?:\*/|-->|"{3}|'{3})\Z""")
BEFORE_A_DOCSTRING = re.compile(r"(?:\A|\)(?: ->.*)?:|\bclass \w+:)\s*+\Z")
MARGIN = re.compile(r"\n[ \t]*+(?:\*(?!\S) ?)?")
WORD = re.compile(r"(?<![^\s(\"“«])[^\W\d_]{3,}+(?![\w(=]|[.:]\S)|(?![\0-\u052f])[^\W\d_]")
NO_PROSE = re.compile(r"(?m)[;{}]$|\A(?:eslint|noqa|type:|pylint|fmt:|prettier)")


class Comment(NamedTuple):
    """The words of a comment, or of several that stand one below another."""

    start: int
    end: int
    text: str  # without the marks at the start of its lines
    line_break: str  # with those marks
    is_docstring: bool = False

    def reworded(self, text: str) -> Splice:
        """Returns the edit that gives it this text, in which nothing can end the comment."""
        if self.is_docstring:
            text = re.sub(r"""\\|(["'])(?=\1|\Z)""", r"\\\g<0>", text.strip())
        text = text.replace("*/", "* /").replace("-->", "- ->").strip()
        lines = self.line_break.join(text.splitlines())
        return Splice(self.start, self.end, re.sub(r"(?m) +$", "", lines))


def comments_of(code: PuzzleCode) -> list[str]:
    """Lists the comments that a puzzle's page shows, in its order and each once."""
    tests = [test for hint in code.hints for test in hint.tests.values()]
    blocks = [*code.starters.values(), *tests, *code.solutions]
    return list(dict.fromkeys(text for block in blocks for text in _texts_in(block)))


def copied_comments(code: PuzzleCode, translated: PuzzleCode) -> dict[str, str]:
    """Returns the comments that are translated in a translation's own copies of the solutions."""
    twins = (
        (_texts_in(solution), _texts_in(_copy_of(solution, translated.solutions)))
        for solution in code.solutions
    )
    pairs = (zip(old, new, strict=True) for old, new in twins if len(old) == len(new))
    return {old: new for zipped in pairs for old, new in zipped if old != new}


def with_comments(code: PuzzleCode, translated: PuzzleCode, texts: Mapping[str, str]) -> PuzzleCode:
    """Returns the code with these texts for its comments, or else with a translation's copies."""
    if not texts:
        copies = tuple(_copy_of(solution, translated.solutions) for solution in code.solutions)
        return replace(code, solutions=copies)
    every_text = copied_comments(code, translated) | dict(texts)

    def all_reworded(blocks: Mapping[str, Code]) -> dict[str, Code]:
        return {language: _reworded(block, every_text) for language, block in blocks.items()}

    solutions = tuple(
        _copy_of(solution, translated.solutions)
        if texts.keys().isdisjoint(_texts_in(solution))
        else solution
        for solution in code.solutions
    )
    return replace(
        code,
        starters=all_reworded(code.starters),
        hints=tuple(replace(hint, tests=all_reworded(hint.tests)) for hint in code.hints),
        solutions=tuple(_reworded(solution, every_text) for solution in solutions),
    )


def _copy_of(code: Code, copies: Sequence[Code]) -> Code:
    """Returns a translation's copy of the code if it is the same program, or else the code."""
    copies = [copy for copy in copies if copy.language == code.language]
    if code.language not in LANGUAGE_NAMES or not copies:
        return code
    if any(copy.text == code.text for copy in copies):
        return code
    program = _tokens(code)
    return next((copy for copy in copies if _tokens(copy) == program), code)


def _tokens(code: Code) -> list[bytes]:
    return [token for token, _ in program_tokens(code.text, code.language)]


def _parts(code: Code) -> tuple[str, str, str]:
    """Cuts code around its editable region, over whose ends no comment may run."""
    before, after = code.around
    return before, code.text[len(before) : len(code.text) - len(after)], after


def _texts_in(code: Code) -> list[str]:
    return [found.text for part in _parts(code) for found in comments_in(part, code.language)]


def _reworded(code: Code, texts: Mapping[str, str]) -> Code:
    def reworded(part: str) -> str:
        known = (found for found in comments_in(part, code.language) if found.text in texts)
        return spliced(part, (found.reworded(texts[found.text]) for found in known))

    before, region, after = map(reworded, _parts(code))
    return replace(code, text=before + region + after, around=(before, after))


@lru_cache(maxsize=256)
def comments_in(code: str, language: str) -> list[Comment]:
    """Lists the comments that have words, unlike code that is only switched off."""
    if not re.search(r"""//|/\*|#|<!--|"{3}|'{3}""", code):
        return []
    found: list[Comment] = []
    for comment in _single_comments(code, language):
        last = found[-1] if found else None
        gap = code[last.end : comment.start].lstrip(" \t") if last else ""
        if last and gap == last.line_break == comment.line_break:
            found[-1] = last._replace(end=comment.end, text=f"{last.text}\n{comment.text}")
        else:
            found.append(comment)
    return [each for each in found if WORD.search(each.text) and not NO_PROSE.search(each.text)]


def _single_comments(code: str, language: str) -> Iterator[Comment]:
    end = 0
    for kind, piece in coloured_pieces(code, language):
        start, end = end, end + len(piece)
        if kind == "comment" and (mark := LINE_COMMENT.match(piece)):
            line = code[code.rfind("\n", 0, start) + 1 : start]
            margin, words = line[: len(line) - len(line.lstrip())], piece[mark.end() :].rstrip()
            first = start + mark.end()
            yield Comment(first, first + len(words), _plain(words), f"\n{margin}{mark[0]}")
        elif kind in ("comment", "string") and (block := _block_comment(code, start, piece)):
            yield block


def _block_comment(code: str, start: int, piece: str) -> Comment | None:
    closer = CLOSER.search(piece)
    if not closer or not (found := BLOCK_COMMENT.match(piece, 0, closer.start())):
        return None
    is_docstring = found["quotes"] is not None
    if is_docstring and ("\\" in piece or not BEFORE_A_DOCSTRING.search(code, 0, start)):
        return None
    # In JavaScript, a line break within a comment may end a statement.
    line_break = max(MARGIN.findall(found["words"]), key=len, default=" ")
    text = _plain(MARGIN.sub("\n", found["words"]))
    return Comment(
        start + found.start("words"), start + found.end("words"), text, line_break, is_docstring
    )


def _plain(words: str) -> str:
    """Evens out the spacing, so that a change of it alone keeps the comment's translations."""
    return "\n".join(" ".join(line.split()) for line in composed(words).split("\n"))
