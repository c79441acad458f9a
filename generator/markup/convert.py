"""Markdown to safe HTML."""

import re
import string
from functools import cache, lru_cache

from markdown import Markdown

from generator.markup.commonmark import reshape
from generator.markup.sanitise import sanitise

# Unicode's non-characters, which no text holds, mark the blocks of raw HTML.
RAW_BLOCK = re.compile("<p>\ufdd2(\\d+)\ufdd3</p>|\ufdd2(\\d+)\ufdd3")
# Any character or line start that could mean something to Markdown or to HTML.
MARKUP = re.compile(r"[\\*_\[<>&|\t\r\xa0]|  \n|^[ #=+-]|^\d+[.)]|^\s|\s$", re.MULTILINE)


@lru_cache(maxsize=4096)
def to_html(text: str) -> tuple[str, tuple[str, ...]]:
    """The HTML, and the names of the active parts that were taken out of it.

    Most paragraphs are plain words once code and formulae are set aside, and skip the parser.
    """
    paragraphs = text.split("\n\n")
    if all(paragraph and not MARKUP.search(paragraph) for paragraph in paragraphs):
        return "\n".join(f"<p>{paragraph}</p>" for paragraph in paragraphs), ()
    return through_markdown(text)


def through_markdown(text: str) -> tuple[str, tuple[str, ...]]:
    blocks: dict[str, str] = {}

    def set_aside(block: str) -> str:
        blocks[key := str(len(blocks))] = block
        return f"\ufdd2{key}\ufdd3"

    try:
        markup = _markdown().reset().convert(reshape(text, set_aside))
    except BaseException:
        _markdown.cache_clear()  # stopped halfway, its parser is left in a nested state
        raise
    return sanitise(RAW_BLOCK.sub(lambda block: blocks.get(block[1] or block[2], ""), markup))


@cache
def _markdown() -> Markdown:
    markdown = Markdown(extensions=["markdown.extensions.tables", "markdown.extensions.sane_lists"])
    markdown.preprocessors.deregister("html_block")  # `reshape` finds those, as CommonMark does
    markdown.ESCAPED_CHARS = list(string.punctuation)
    return markdown
