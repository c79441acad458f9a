"""Cuts prose into sentences, and measures them alike in any script."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from generator.check.facts import Statement

ITEM = re.compile(r"(?m)^[ \t>]*+(?:[-*+]|\d{1,9}[.)])[ \t]|<li[\s>]")
HEADING = re.compile(r"(?m)^ {0,3}#{1,6}[ \t]|<h[1-6][\s>]")
ROW = re.compile(r"(?m)^[ \t]*+\||<tr[\s>]")
END = re.compile(r"(?<!\b\w\.\w)[.?!؟۔։]++[*_\"”»)]*+\s++|[。？！।॥።፧။]++[*_”」）]*+\s*+")
# Thai, Lao and Khmer may end a sentence with a mere space, as they do a clause.
UNMARKED = re.compile("[\u0e01-\u0e3a\u0e81-\u0eff\u1780-\u17d3]")
# How many Latin letters say as much as one character of a denser script.
DENSITIES = [
    (re.compile("[\u3400-\u9fff]"), 3.0),
    (re.compile("[\uac00-\ud7af]"), 2.3),
    (re.compile("[\u1200-\u135a\u13a0-\u166c]"), 1.8),  # Ethiopic and other syllabaries
    (re.compile("[\u3040-\u30ff]"), 1.4),
    (re.compile("[\u0590-\u06ff]"), 1.25),
]


class Sentence(NamedTuple):
    text: str
    line: int
    is_heading: bool
    is_item: bool
    offsets: range  # in the statement's words


@lru_cache(maxsize=256)  # several checks ask
def sentences(statement: Statement) -> list[Sentence]:
    """Cuts a text into sentences. A heading, a list's item and a table's row each start one."""
    found = []
    for start, end, first_line in _blocks(statement):
        ends = [
            mark.end()
            for mark in END.finditer(statement.words, start, end)
            if not statement.words[mark.end() : mark.end() + 1].islower()  # as after "approx."
        ]
        is_heading, is_item = bool(HEADING.match(first_line)), bool(ITEM.match(first_line.lstrip()))
        for at, to in zip([start, *ends], [*ends, end], strict=True):
            text = " ".join(statement.words[at:to].split()).strip("-*+#>¤ ")
            if re.search(r"[^\W\d_]", text):
                line = statement.line_at(at)
                found.append(Sentence(text, line, is_heading, is_item, range(at, to)))
    return found


def length(text: str) -> float:
    """Counts letters, digits and combining marks, which are the vowels of many scripts."""
    letters = sum(unicodedata.category(character)[0] in "LMN" for character in text)
    return letters + sum((weight - 1) * len(script.findall(text)) for script, weight in DENSITIES)


def _blocks(statement: Statement) -> list[tuple[int, int, str]]:
    """Returns where each block starts and ends in the words, and its first line as typed."""
    starts, offset, previous = [], 0, (-2, "")
    rows = zip(
        statement.lines, statement.typed.split("\n"), statement.words.split("\n"), strict=False
    )
    for line, typed, words in rows:
        is_marked = any(mark.match(typed.lstrip()) for mark in (ITEM, HEADING, ROW))
        if is_marked or line != previous[0] + 1 or HEADING.match(previous[1]):
            starts.append((offset, typed))
        offset, previous = offset + len(words) + 1, (line, typed)
    ends = [start for start, _ in starts[1:]] + [offset]
    return [(start, end, typed) for (start, typed), end in zip(starts, ends, strict=False)]
