"""Finds the stretches of prose that Markdown must not touch. One pass, in linear time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from generator.markup.placeholders import PLACEHOLDER
from generator.markup.prices import is_prose, is_rating

OPENER = re.compile(
    r"""(?=[\\$`<\]{])(?:
      (?P<environment>\\\\?begin\{(?P<name>[A-Za-z]{1,20}(?:\\?\*)?)\})
    | (?P<bare>\\(?:eq)?ref\{[^{}\s]{1,99}\}
        | (?<!.)\\(?:(?:re)?newcommand|DeclareMathOperator)\b.*)
    | (?P<bracket>\\\\?[(\[])
    | \\\$\$(?P<escaped>[^$\n]++)\$\$(?!\$)
    | \\\\\$(?=\d) | \\.                         # any other escape
    | \$`(?P<quoted>[^`\n]++)`\$                 # GitHub's form
    | (?P<dollars>\$\$?)
    | (?P<backticks>`++)
    | (?P<verbatim><!--|<(?P<tag>(?i:code|pre|script|style|svg|textarea))(?=[\s>]))
    | </?[A-Za-z][\w-]*+(?:\s++[\w:-]++(?:=(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++))?)*+\s*+/?>
    | \]\([^\s()\]]*+\)                         # a link's address
    | (?P<placeholder>"""
    + PLACEHOLDER.pattern
    + "))",
    re.VERBOSE,
)
BLANK_LINE = r"\n[ \t]*+\n"
NO_GAP = r"(?!-?[\d.]++ ?[a-z]{2}\])"  # between two rows, as in \\[2pt]
DOLLAR = r"(?<!\\)\$"
PRICE_IN_A_CELL = re.compile(r"\d[\d.,]*+ *+\| ")
# A formula may hold others within its text, as in $\text{if $x$ is odd}$.
OPEN_TEXT = re.compile(r"\\(?:text[a-z]*+|[hm]box)\s*+\{[^{}]*+\Z")
REST_OF_TEXT = re.compile(
    r"(?:[^{}\\]|\\.|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}(?:[^$\\]|\\.)*+(?=\$)", re.DOTALL
)
# Jekyll has only $$ for a formula within a sentence.
FITS_A_SENTENCE = re.compile(r"(?:(?!\\(?:\\[\s\\]|begin|label|tag)).){1,60}")
NO_WORDS = re.compile(r"\$\$.*?\$\$|</?[A-Za-z][^<>]*+>|\{[%{].*?[%}]\}|&\w++;|\x02.*?\x03")
IN_WORDS = re.compile(r"(?=.*[^\W\d][a-zà-ÿ]{3})[\w\s.,:;!?'’-]*+", re.DOTALL)  # as in \[5 marks\]
_compiled = lru_cache(maxsize=256)(re.compile)


@dataclass(frozen=True)
class Span:
    kind: Literal["code", "formula", "display", "placeholder", "svg"]
    start: int
    end: int
    inside: str  # without the delimiters


def find_spans(text: str, start: int = 0) -> Iterator[Span]:
    scanner = Scanner(text)
    scanner.position = start
    while opener := OPENER.search(text, scanner.position):
        scanner.position = opener.end()
        if span := scanner.span_from(opener):
            scanner.position = span.end
            yield span


class Scanner:
    """A scanner that finds where a span ends, given the match of `OPENER` that starts it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0
        self.ahead: dict[str, tuple[int, int]] = {}

    def next(self, pattern: str) -> tuple[int, int]:
        """Finds the next match, or the text's end. Remembering it keeps the pass linear."""
        if pattern not in self.ahead or self.ahead[pattern][0] < self.position:
            match = _compiled(pattern).search(self.text, self.position)
            self.ahead[pattern] = match.span() if match else (len(self.text), len(self.text))
        return self.ahead[pattern]

    def closed_by(self, pattern: str) -> tuple[str, int] | None:
        """Returns the text up to `pattern`, and the pattern's end, if it is in this paragraph."""
        start, end = self.next(pattern)
        if start >= self.next(BLANK_LINE)[0]:
            return None
        inside = self.text[self.position : start]
        if "\n" in inside and self.line_start().startswith(">"):
            inside = re.sub(r"\n[ \t>]*+", "\n", inside)
        return inside, end

    def line_start(self) -> str:
        """Returns the current line's first characters, if they are near."""
        before = self.text[max(0, self.position - 500) : self.position]
        return before.rpartition("\n")[2].lstrip()

    def span_from(self, opener: re.Match[str]) -> Span | None:
        start, mark = opener.start(), opener[0]
        if opener["placeholder"]:
            return Span("placeholder", start, opener.end(), mark)
        if inside := opener["quoted"] or opener["escaped"] or opener["bare"]:
            return Span("formula", start, opener.end(), inside)
        if opener["backticks"]:
            found = self.closed_by(rf"(?<!`){mark}(?!`)")
            return Span("code", start, found[1], _code_text(found[0])) if found else None
        if opener["verbatim"]:
            return self.verbatim(start, (opener["tag"] or "").lower())
        if opener["environment"]:
            at, end = self.next(rf"\\end\{{{re.escape(opener['name'])}\}}")
            return Span("display", start, end, self.text[start:end]) if at < end else None
        if opener["bracket"]:
            return self.bracketed(start, mark)
        if mark == "$$":
            return self.double_dollars(start)
        if mark == "$":
            return self.dollars(start)
        return None

    def verbatim(self, start: int, tag: str) -> Span | None:
        at, end = self.next(rf"(?i)</{tag}\s*+>" if tag else "-->")
        if at == end:
            return None
        self.position = end
        return Span("svg", start, end, self.text[start:end]) if tag == "svg" else None

    def bracketed(self, start: int, mark: str) -> Span | None:
        closer = mark.replace("(", ")").replace("[", "]")
        # Of several openers only the last can own the closer; the others are escaped brackets.
        if self.next(rf"(?<!\\){re.escape(mark)}{NO_GAP}")[0] < self.next(re.escape(closer))[0]:
            return None
        if not (found := self.closed_by(re.escape(closer))) or not found[0].strip():
            return None
        inside, end = found
        if mark.startswith("\\\\"):  # written for Markdown to unescape, so `\|` is one bar
            inside = re.sub(r"(?<!\\)\\\|", "|", inside)
        if mark.endswith("("):
            return Span("formula", start, end, inside)
        # \[1] and \[sic\] are how Markdown writes plain brackets.
        alone = self.text[start - 1 : start] in "\n" and self.text[end : end + 1] in "\n"
        padded = inside[0].isspace() and inside[-1].isspace()
        is_set_off = (alone or padded or mark == r"\\[") and not IN_WORDS.fullmatch(inside)
        is_formula = is_set_off or re.search(r"[\\^_=+]", inside)
        return Span("display", start, end, inside) if is_formula else None

    def double_dollars(self, start: int) -> Span | None:
        found = self.closed_by(r"\$\$")
        rest_of_line = self.text[self.position : self.position + 80].partition("\n")[0]
        if not found and not rest_of_line.strip():
            # Fenced like this, a formula may hold blank lines.
            at, end = self.next(r"\n[ \t]*+\$\$")
            found = (self.text[self.position : at], end) if at < end else None
        if not found or not found[0].strip():
            return None
        inside, end = found
        if is_rating(inside, self.text[end : end + 1]):
            return None
        is_in_line = FITS_A_SENTENCE.fullmatch(inside) and self.is_within_a_sentence(start, end)
        return Span("formula" if is_in_line else "display", start, end, inside)

    def is_within_a_sentence(self, start: int, end: int) -> bool:
        """Tells whether a stretch shares its line with words, and no sentence starts at its end."""
        before = self.text[max(0, start - 200) : start].rpartition("\n")[2]
        after = self.text[end : end + 200].partition("\n")[0]
        words = NO_WORDS.sub("", f"{before} {after}")
        return any(map(str.isalpha, words)) and not after[:1].isupper()

    def dollars(self, start: int) -> Span | None:
        if not (found := self.closed_by(DOLLAR)):
            return None
        inside, end = self.past_text(*found)
        if "\n" not in inside and inside.count("%%") % 2:
            return None  # the second dollar is within a comment
        before, after = self.text[max(0, start - 10) : start], self.text[end : end + 2]
        if PRICE_IN_A_CELL.match(inside[:40]) and self.line_start().startswith("|"):
            return None
        return None if is_prose(before, inside, after) else Span("formula", start, end, inside)

    def past_text(self, inside: str, end: int) -> tuple[str, int]:
        """Moves a formula's end on while its dollar stands within text."""
        limit, part = min(self.next(BLANK_LINE)[0], end + 1_000), inside
        while OPEN_TEXT.search(part) and (rest := REST_OF_TEXT.match(self.text, end, limit)):
            part, end = rest[0], rest.end() + 1
            inside += f"${part}"
        return inside, end


def _code_text(inside: str) -> str:
    text = re.sub(r"\n[ \t]*+", " ", inside)
    return text[1:-1] if text.strip() and text[0] == text[-1] == " " else text
