"""An author's private *comments*: notes in the text that are for no reader.

A comment may hold anything, markers and fences too. Within code, none starts.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.markup.code_marks import OPENING_FENCE, closing_fence, indented_code_lines
from generator.markup.spans import OPENER, Scanner
from generator.model.text_file import Splice, spliced


class Notation(NamedTuple):
    opener: str  # a pattern, as is the next
    closer: str
    typed_closer: str


NO_SHARE = r"(?![ \t]*+(?:of|di|del|dell[aeo']|dei|degli|de|des|du|der)\b)"  # as in "% of pupils"
# Not a per cent sign that was wrapped away from its number, or that heads a table.
TEX_LINE = rf"(?m:^)(?<!\d\n)[ \t>]*+%[ \t]{NO_SHARE}(?!.*\|.*\n[ |:]*+-)"
UNSEEN_NAME = r"\s*(?:comment|draft|hidden|private)\s*[>%]\}\}"  # and the shortcode's end
NOTATIONS = {
    "html": Notation("<!--", "(?<=<!--)-?>|-->", "-->"),
    "banner": Notation(r"(?m:^%{5,}+[ \t]*+$)", "", ""),
    "obsidian": Notation("%%++", "%%++", "%%"),
    "conditional": Notation(
        r"\\\\?iffalse(?![A-Za-z])", r"\\\\?(if(?!f\b|thenelse)[a-z]*|else|fi)\b", r"\fi"
    ),
    "tex": Notation(TEX_LINE, "(?m:$)", ""),
    "latex": Notation(r"\\\\?begin\{comment\}", r"\\\\?end\{comment\}", r"\end{comment}"),
    "liquid": Notation(
        r"\{%-?\s*comment\s*-?%\}", r"\{%-?\s*endcomment\s*-?%\}", "{% endcomment %}"
    ),
    "never": Notation(
        r"\{%-?\s*if\s+false\s*-?%\}", r"\{%-?\s*(if|else|endif)\b.*?%\}", "{% endif %}"
    ),
    "hugo": Notation(
        rf"\{{\{{[<%]{UNSEEN_NAME}", rf"\{{\{{[<%]\s*/{UNSEEN_NAME}", "{{< /comment >}}"
    ),
    "template": Notation(r"\{\{-?\ ?/\*", r"\*/ ?-?\}\}", "*/}}"),
    "kramdown": Notation(r"\{::comment\}", r"\{:/(?:comment)?\}", "{:/comment}"),
}
OPENERS = "|".join(f"(?P<{kind}>{notation.opener})" for kind, notation in NOTATIONS.items())
# Each opener has one of these, and they are quick to find.
SIGNS = ("%", "<!--", "iffalse", "comment}", "{{<", "/*")
# The look ahead spares most characters a try of every opener.
COMMENT_OPENER = re.compile(rf"(?=[%<\\{{]|(?m:^))(?:{OPENERS})")
# In a formula, % also starts one, unless it reads as a per cent sign or a remainder.
MORE_LINES, WORDS = r"[ \t]*+\S.*\n\s*+\S", r"[^\\{}\n]*[^\W\d]{3}[^{}\n]*\s*+\Z"
TO_LINE_END = rf"%%.*?%%|%%.*|(?<![\\\d])%(?={MORE_LINES}|{NO_SHARE}{WORDS}).*"
# Few files need these two, which are slow to compile.
IN_FORMULA = rf"(?P<escaped>\\%)|(?P<line>{TO_LINE_END})|{COMMENT_OPENER.pattern}"
COMMENT_OR_SPAN = f"(?x){COMMENT_OPENER.pattern}|{OPENER.pattern}"
BLOCK_START = re.compile(r"\n[ \t>]*+(?:[-*+] |\d+[.)] |#+ |\|)")


class Comment(NamedTuple):
    start: int
    end: int
    kind: str  # a key of NOTATIONS
    is_closed: bool = True


def closed_comments(text: str) -> list[Comment]:
    return [comment for comment in _comments_in(text) if comment.is_closed]


def unclosed_comment(text: str) -> Comment | None:
    return next((comment for comment in _comments_in(text) if not comment.is_closed), None)


def masked(text: str) -> str:
    """Returns the text with spaces for its comments, line ends too, so that offsets stay."""
    return _replaced(text, closed_comments(text), lambda c: " " * (c.end - c.start))


def without_comments(text: str) -> str:
    """Removes the comments but for their line ends, so that line numbers stay."""
    return _replaced(text, closed_comments(text), lambda c: "\n" * text.count("\n", c.start, c.end))


def for_readers(markdown: str) -> str:
    """Removes the comments. HTML's stay as empty ones, since they part Markdown's blocks."""
    if not (comments := closed_comments(markdown)):
        return markdown
    marked = _replaced(markdown, comments, lambda c: "<!-- -->" if c.kind == "html" else "\0")
    marked = re.sub(r"(?m)^[ \t>]*+<!-- -->[ \t]*+\n(?= *+>)", "", marked)  # but never a fold
    return re.sub(r"(?m)^[ \t>]*+\0[\0 \t]*+\n|\0", "", marked)


def formula_for_readers(tex: str) -> str:
    """Returns a formula without its comments."""
    if not _has_a_sign(tex):
        return tex
    comments: list[Comment] = []
    position = 0
    while found := re.compile(IN_FORMULA).search(tex, position):
        position = found.end()
        if not found["escaped"]:
            own = [Comment(*found.span(), "line")] if found["line"] else _opened_by(found)
            comments += own
            position = own[0].end
    return _replaced(tex, sorted(comments), lambda _: "")


def _replaced(text: str, comments: Iterable[Comment], stand_in: Callable[[Comment], str]) -> str:
    return spliced(text, (Splice(c.start, c.end, stand_in(c)) for c in comments))


def _has_a_sign(text: str) -> bool:
    return any(map(text.__contains__, SIGNS))


@lru_cache(maxsize=64)  # each step of reading asks about the same text
def _comments_in(text: str) -> tuple[Comment, ...]:
    may_have_one = _has_a_sign(text) and COMMENT_OPENER.search(text)
    return tuple(sorted(_scan_comments(text))) if may_have_one else ()


def _scan_comments(text: str) -> Iterator[Comment]:
    scanner, indented_code = Scanner(text), set(indented_code_lines(text))
    fence = OPENING_FENCE.search(text)
    while found := re.compile(COMMENT_OR_SPAN).search(text, scanner.position):
        if fence and fence.start() < scanner.position:
            fence = OPENING_FENCE.search(text, scanner.position)
        if fence and fence.start() <= found.start():
            closing = closing_fence(fence[1], fence[2]).search(text, fence.end())
            scanner.position = closing.end() if closing else len(text)
            continue
        scanner.position = found.end()
        if found.lastgroup not in NOTATIONS:
            span = scanner.span_from(found)
            reached = span.end if span else scanner.position
            # Markdown finds its blocks first, so a stray backtick pairs with none in another.
            is_stray = found[0][0] == "`" and BLOCK_START.search(text, found.end(), reached)
            meets_fence = fence and fence.start() < reached
            scanner.position = found.end() if is_stray or meets_fence else reached
        elif text.rfind("\n", 0, found.start()) + 1 not in indented_code:
            comments = _opened_by(found)
            scanner.position = comments[0].end
            yield from comments


def _opened_by(opener: re.Match[str]) -> list[Comment]:
    r"""Returns the comment that starts here; or two, around what stands from `\else` to `\fi`."""
    text, kind, start = opener.string, opener.lastgroup or "", opener.start()
    comments, depth = list[Comment](), 1
    for mark in re.compile(NOTATIONS[kind].closer).finditer(text, opener.end()):
        command = mark[1] if mark.groups() else "fi"
        if command.startswith("if"):
            depth += 1
        elif command in ("fi", "endif"):
            depth -= 1
        if not depth:
            return [*comments, Comment(mark.start() if comments else start, mark.end(), kind)]
        if command == "else" and depth == 1 and not comments:
            comments.append(Comment(start, mark.end(), kind))
    return [Comment(start, len(text), kind, is_closed=False)]
