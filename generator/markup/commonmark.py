"""Rewrites CommonMark's block structure in the terms that Python-Markdown understands.

Python-Markdown wants four spaces for each level of a list, and a blank line before a list or a
table. Its HTML blocks run to the closing tag, where CommonMark's end at a blank line.
"""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from generator.markup.sanitise import TooDeep

MAX_DEPTH = 30
ITEM = re.compile(r"(?:([-*+])|(\d{1,9})[.)])( {1,4})(?=\S)")
RULE = re.compile(r"([-*_])(?: *+\1){2,} *+$")
TABLE_RULE = re.compile(r"(?=.*\|)[ |]*+:?-[-:| ]*+$")
HEADING = re.compile(r"#{1,6}(?: |$)")
NESTED_MARKS = re.compile(rf"(?:> *+|[-*+] ++|\d+[.)] ++){{{MAX_DEPTH}}}")
BLOCK_TAG = re.compile(
    r"(?i)</?(?:address|article|aside|blockquote|caption|center|col|colgroup|dd|details|div|dl|dt"
    r"|figcaption|figure|footer|form|h[1-6]|header|hr|iframe|li|nav|ol|p|section|summary|table"
    r"|tbody|td|tfoot|th|thead|tr|ul)(?:[ >]|/>|$)"
)
VERBATIM_TAG = re.compile(r"(?i)<(pre|script|style|textarea)(?:[ >]|$)|<!--")
LONE_TAG = re.compile(r"""</?[A-Za-z][\w-]*+(?: (?:[^<>"']|"[^"]*+"|'[^']*+')*+)?/?> *+$""")


def reshape(text: str, set_aside: Callable[[str], str]) -> str:
    """`set_aside` takes a block of raw HTML and gives the text that stands for it."""
    return "\n".join(_Reshaper(text, set_aside).lines())


class _Reshaper:
    def __init__(self, text: str, set_aside: Callable[[str], str]) -> None:
        self.source = text.expandtabs(4).split("\n")
        self.set_aside = set_aside
        self.items: list[int] = []  # the column where each open list item's text starts
        self.in_paragraph = False
        # What the current run of lines began with: its depth, and "-", "1." or "" for prose.
        self.opening: tuple[int, str] | None = None

    def lines(self) -> Iterator[str]:
        numbered = iter(enumerate(self.source))
        for index, line in numbered:
            text = line.lstrip(" ")
            if not text:
                yield from self.blank_line()
                continue
            indent = len(line) - len(text)
            depth = sum(column <= indent for column in self.items)
            margin = self.items[depth - 1] if depth else 0
            if depth > MAX_DEPTH or (NESTED_MARKS.match(text) and not RULE.match(text)):
                raise TooDeep
            if indent - margin >= 4 and not self.in_paragraph:
                del self.items[depth:]
                yield "    " * depth + line[margin:]
            elif indent - margin >= 4:
                yield self.prose(text, index)
            elif self.starts_html(text):
                del self.items[depth:]
                block = _html_block(text, (rest for _, rest in numbered))
                yield from self.apart(self.set_aside(block))
            elif (item := ITEM.match(text)) and self.starts_item(item, depth):
                yield from self.item(item, indent, depth, index)
            elif HEADING.match(text):
                del self.items[depth:]
                yield from self.apart(re.sub(r"(?<=[^\s#\\])#(?=#*+ *+$)", "&#35;", text))  # "C#"
            else:
                if "|" in text and TABLE_RULE.match(self.after(index)):
                    yield from self.blank_line()
                if not self.in_paragraph:
                    del self.items[depth:]
                yield self.prose(text, index)

    def after(self, index: int) -> str:
        return self.source[index + 1] if index + 1 < len(self.source) else ""

    def blank_line(self) -> Iterator[str]:
        self.in_paragraph, self.opening = False, None
        yield ""

    def apart(self, text: str) -> Iterator[str]:
        yield ""
        yield "    " * len(self.items) + text
        yield from self.blank_line()

    def starts_html(self, text: str) -> bool:
        if text[0] != "<":
            return False
        lone = not self.in_paragraph and LONE_TAG.match(text)
        return bool(BLOCK_TAG.match(text) or VERBATIM_TAG.match(text) or lone)

    def starts_item(self, item: re.Match[str], depth: int) -> bool:
        # A wrapped sentence may well start a line with "1926. Then…".
        within_sentence = self.in_paragraph and depth == len(self.items)
        return not RULE.match(item.string) and not (within_sentence and item[2] not in (None, "1"))

    def item(self, item: re.Match[str], indent: int, depth: int, index: int) -> Iterator[str]:
        kind = "-" if item[1] else "1."
        if self.opening and self.opening != (depth, kind):
            opened_at, opened_with = self.opening
            if not opened_with or depth <= opened_at:
                yield from self.blank_line()
        self.opening = self.opening or (depth, kind)
        self.items[depth:] = [indent + item.end()]
        self.in_paragraph = True
        marker = "- " if item[1] else f"{item[2]}. "
        yield "    " * depth + marker + self.inline(item.string[item.end() :], index)

    def prose(self, text: str, index: int) -> str:
        self.opening = self.opening or (len(self.items), "")
        self.in_paragraph = not RULE.match(text)
        return "    " * len(self.items) + self.inline(text, index)

    def inline(self, text: str, index: int) -> str:
        if text.startswith("#") and not HEADING.match(text):
            text = "\\" + text
        if text.endswith("\\") and not text.endswith("\\\\") and self.after(index).strip():
            text = text[:-1] + "  "
        return text


def _html_block(first: str, rest: Iterator[str]) -> str:
    verbatim = VERBATIM_TAG.match(first)
    closer = verbatim and (f"</{verbatim[1].lower()}>" if verbatim[1] else "-->")
    lines = []
    for line in chain([first], rest):
        if not closer and not line.strip():
            break
        lines.append(line)
        if closer and closer in line.lower():
            break
    return "\n".join(lines)
