"""The blocks that hold no others: code, headings, rules and paragraphs."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from markdown.blockparser import BlockParser
from markdown.blockprocessors import (
    BlockProcessor,
    HashHeaderProcessor,
    HRProcessor,
)

from generator.markup.code_marks import OPENING_FENCE, fence_language
from generator.markup.extensions.lines import (
    HEADING,
    INDENTED,
    MARGIN,
    RULE,
    Lines,
    dedented,
    indentation,
    interrupts,
    is_blank,
    take_fenced,
)
from generator.markup.extensions.tables import starts_table
from generator.markup.flow import PART_MARK
from generator.markup.spans import Span, find_spans
from generator.markup.tree import Piece, Pieces

BLANK_LINES = re.compile(r"(?:[ \t]*+(?:\n|\Z))++")
UNDERLINE = re.compile(r" {0,3}(?:(=++)|-++)[ \t]*+$")
LINK_DEFINITION = re.compile(r" {0,3}\[[^\]]++\]: *+(?:https?://|\.{0,2}/)\S")
LINE_EDGES = re.compile(r"(?:(?<![ \t])[ \t])?\n[ \t]*+")  # two spaces are a line break
BOX_OPTION = re.compile(r"(?m)^(title|collapse|icon|color): *+(.*)\n?")
LETTERED = re.compile(rf"(?m)^{PART_MARK}")
# What opens here may hold blank lines, and so run on through some blocks.
LONG_SPAN = re.compile(r"\\begin\{|<svg|\$\$[ \t]*+\n")
MAX_BLOCKS_IN_SPAN = 50


class PieceProcessor(BlockProcessor):
    def __init__(self, parser: BlockParser, pieces: Pieces) -> None:
        super().__init__(parser)
        self.pieces = pieces


class BlankLines(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return BLANK_LINES.match(block) is not None

    def run(self, parent: Element, blocks: list[str]) -> None:
        if rest := BLANK_LINES.sub("", blocks.pop(0), count=1):
            blocks.insert(0, rest)


class FencedCode(PieceProcessor):
    def test(self, parent: Element, block: str) -> bool:
        opening = OPENING_FENCE.match(block)
        return opening is not None and is_blank(opening[1])

    def run(self, parent: Element, blocks: list[str]) -> None:
        with Lines(blocks) as lines:
            opening = OPENING_FENCE.match(lines.take())
            assert opening
            prefix, marks, info = opening.groups()
            body, _ = take_fenced(lines, prefix, marks)
        code = "\n".join(dedented(line, indentation(prefix)) if prefix else line for line in body)
        if (language := fence_language(info)) == "math":
            SubElement(parent, "p").append(self.pieces.element(Piece("display", code, code)))
        elif (prose := _prose_in_a_fence(language, code)) is not None:
            blocks[:0] = prose.split("\n\n")
        else:
            parent.append(self.pieces.element(Piece("fence", code, code, language)))


def _prose_in_a_fence(language: str, code: str) -> str | None:
    """Returns the Markdown for pandoc's raw HTML, or for a box of Obsidian's Admonition."""
    if language == "=html":
        return code
    if not language.startswith(("ad-", "spoiler")):
        return None
    options = dict(BOX_OPTION.findall(code))
    is_fold = language.startswith("spoiler") or options.get("collapse", "none") not in (
        "none",
        "open",
    )
    name = language.removeprefix("ad-").partition("-")[0] or "note"
    opening = f"[!{name}]{'-' * is_fold} {options.get('title', '')}"
    return re.sub("(?m)^", "> ", f"{opening}\n{BOX_OPTION.sub('', code)}")


class IndentedCode(PieceProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return INDENTED.match(block) is not None

    def run(self, parent: Element, blocks: list[str]) -> None:
        with Lines(blocks) as lines:
            body = lines.take_while(lambda line: INDENTED.match(line) or is_blank(line))
            code = "\n".join(dedented(line, 4) for line in body).rstrip("\n")
        parent.append(self.pieces.element(Piece("fence", code, code)))


class Heading(HashHeaderProcessor):
    """A heading. Its marks need a space beside them, so "#1" is text and "C#" stays whole."""

    RE = re.compile(
        rf"\A{MARGIN}(?P<level>#{{1,6}})(?P<header>(?:[ \t].*?)??)(?:[ \t]#++)?[ \t]*+(?:\n|\Z)"
    )

    def test(self, parent: Element, block: str) -> bool:
        return HEADING.match(block) is not None


class Rule(HRProcessor):
    SEARCH_RE = re.compile(rf"\A{RULE.pattern}", re.MULTILINE)


class Paragraph(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return True

    def run(self, parent: Element, blocks: list[str]) -> None:
        element = SubElement(parent, "p")
        text = take_until(blocks, _ends_paragraph).strip(" \t")
        element.text = _with_tidy_lines(text) if "\n" in text else text
        if underline := UNDERLINE.match(blocks[0].partition("\n")[0]):
            element.tag = "h1" if underline[1] else "h2"
            blocks[0] = blocks[0][underline.end() :]
        if not blocks[0]:
            del blocks[0]


class PlainParagraph(Paragraph):
    """A block that starts with a word, and so is a paragraph. Most are, so it is tried first."""

    def test(self, parent: Element, block: str) -> bool:
        return block[:1].isalpha() and "|" not in block


def _with_tidy_lines(paragraph: str) -> str:
    """Trims a paragraph's lines, and keeps lettered parts on lines of their own."""
    text = LINE_EDGES.sub("\n", paragraph)
    if len(LETTERED.findall(text)) > 1:
        return re.sub(rf" *+\\?\n(?={PART_MARK})", "  \n", text)
    return text


def _ends_paragraph(line: str, following: str) -> object:
    is_new_block = interrupts(line) or LINK_DEFINITION.match(line) or starts_table(line, following)
    return is_new_block or UNDERLINE.match(line)


def take_until(blocks: list[str], ends: Callable[[str, str], object]) -> str:
    """Takes the text up to a blank line or one that `ends` it, but never cuts a formula.

    `ends` is given a line and the next. The first block is then blank, or starts with that line.
    """
    if "\n" not in blocks[0] and not LONG_SPAN.search(blocks[0]):
        text, blocks[0] = blocks[0], ""
        return text
    count = MAX_BLOCKS_IN_SPAN if LONG_SPAN.search(blocks[0]) else 1
    text = "\n\n".join(blocks[:count])
    spans = (span for span in find_spans(text) if span.kind != "code")
    span, cut = Span("code", 0, 0, ""), len(text)
    for found in re.finditer(r"\n(?=(.*)\n?(.*))", text):
        if is_blank(found[1]) or ends(*found.groups()):
            while span.end <= found.start():
                span = next(spans, Span("code", len(text), len(text) + 1, ""))
            if found.start() < span.start:
                cut = found.start()
                break
    blocks[:count] = text[cut + 1 :].split("\n\n")
    return text[:cut]
