"""Lists and quotations, which hold other blocks, nested as GitHub nests them."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor
from pymdownx.quotes import QuotesProcessor

from generator.markup.boxes import look_of
from generator.markup.code_marks import OPENING_FENCE
from generator.markup.direction import without_marks
from generator.markup.extensions.lines import (
    ITEM,
    QUOTE,
    RULE,
    Lines,
    continues_lazily,
    dedented,
    indentation,
    is_blank,
    take_fenced,
)
from generator.markup.sanitise import TooDeep

MAX_DEPTH = 30
SPOILER = re.compile(r"> ?!(?!\[)")  # as on Stack Exchange
PARAGRAPH_BREAK = re.compile(r"\n\n(?![-*+] |\d+[.)] |\s)")


def _check_depth(parser: BlockParser) -> None:
    if len(parser.state) >= MAX_DEPTH:
        raise TooDeep(f"{MAX_DEPTH} lists or quotations")


class Quotation(QuotesProcessor):  # type: ignore[misc]
    RE_CALLOUT = re.compile(r" {0,3}> *\[!(\w[\w -]*+)(?:\|[^\]]*+)?](?![(\[])([-+])?(.*)")

    def test(self, parent: Element, block: str) -> bool:
        return QUOTE.match(block) is not None

    def run(self, parent: Element, blocks: list[str]) -> None:
        _check_depth(self.parser)
        quoted: list[str] = []
        with Lines(blocks) as lines:
            while (line := lines.peek()) is not None:
                if mark := QUOTE.match(line):
                    quoted.append(">" + re.sub(r"^\t", "   ", lines.take()[mark.end() :]))
                elif continues_lazily(quoted[-1], line):
                    quoted.append(f"> {lines.take()}")
                else:
                    break
        if SPOILER.match(quoted[0]):
            quoted = ["> [!spoiler]-", *(re.sub(f"^{SPOILER.pattern}", ">", q) for q in quoted)]
        super().run(parent, ["\n".join(quoted)])
        if name := parent[-1].get("data-alert"):
            parent[-1].set("data-alert", look_of(name))


class List(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return ITEM.match(block) is not None

    def run(self, parent: Element, blocks: list[str]) -> None:
        _check_depth(self.parser)
        first = ITEM.match(blocks[0])
        assert first
        items = []
        with Lines(blocks) as lines:
            while item := _next_item(lines.peek() or "", first["marker"][-1]):
                items.append(_take_item(lines, item))
        element = SubElement(parent, "ol" if first["number"] else "ul")
        if first["number"] and int(first["number"]) != 1:
            element.set("start", str(int(first["number"])))
        self.parser.state.set("item")
        for text in items:
            self.parser.parseChunk(SubElement(element, "li"), text)
        self.parser.state.reset()
        is_loose = any(text.endswith("\n") for text in items[:-1]) or any(
            map(PARAGRAPH_BREAK.search, items)
        )
        if not is_loose:
            for child in element:
                _tighten(child)


def _next_item(line: str, kind: str) -> re.Match[str] | None:
    item = ITEM.match(line)
    return item if item and item["marker"][-1] == kind and not RULE.match(line) else None


def _take_item(lines: Lines, item: re.Match[str]) -> str:
    """Takes an item's text, without its indentation, and with the blank lines that follow it."""
    after_marker = len(without_marks(item[0]))
    first = " " * after_marker + lines.take()[item.end() :]
    gap = indentation(first) - after_marker
    width = after_marker + (gap if gap <= 4 and not is_blank(first) else 1)
    taken = [dedented(first, width)]
    while (line := lines.peek()) is not None:
        if opening := OPENING_FENCE.match(taken[-1]):
            # As the file's sections are cut, a fence runs to its end however it is indented.
            code, end = take_fenced(lines, " " * width + opening[1], opening[2])
            taken += [dedented(line, width) for line in (*code, end)]
            if (line := lines.peek()) is None:
                break
        if is_blank(line):
            lines.take()
            taken.append("")
        elif indentation(line) >= width and (taken[0] or len(taken) == 1 or taken[1]):
            taken.append(dedented(lines.take(), width))
        elif continues_lazily(taken[-1], line):
            taken.append(lines.take())
        else:
            break
    return "\n".join(taken)


def _tighten(item: Element) -> None:
    """Unwraps an item's paragraphs, as a list with no blank lines has none."""
    previous = None
    for child in list(item):
        is_free = not (item.text if previous is None else previous.tail)
        if child.tag != "p" or not is_free:
            previous = child
        elif previous is None:
            item.text = child.text
            item.remove(child)
        else:
            previous.tail = child.text
            item.remove(child)
