"""What a paragraph states that a translation must keep, in forms that ignore local habits."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from generator.markup.blocks import paragraphs, without_comments
from generator.markup.mathml import FormulaError, stand_in, to_mathml
from generator.markup.placeholders import PLACEHOLDER
from generator.markup.spans import find_spans
from generator.markup.tex import TEXT, plain_tex
from generator.model.documents import Passage
from generator.model.text_file import composed
from generator.model.values import case_key

Kind = Literal["number", "formula", "inline-code", "placeholder", "link"]
Finding = tuple[int, str, str]  # line, code, message

GROUP_MARK = r"(?:[.,'’ \u00a0\u2009\u202f٬]|\\\\?,)"
NUMBER = re.compile(
    rf"((?!0)\d{{1,3}}+(?:{GROUP_MARK}\d{{3}}(?!\d))++|\d++)(?:[.,٫](\d++)(?![.,]\d))?",
)
MINUS = re.compile(r"(?:^|[\s(])[-−–]$")
ADDRESS = re.compile(
    r"""\]\(<?((?:[^\s()<>\]]|\([^\s()]*+\))++)|(?:href|src)=["']([^"']*+)|(https?://[^\s<>"]*\w)"""
)
HTML_CODE = re.compile(r"<code>([^<]*+)</code>")
NOT_WORDS = re.compile(r"</?[A-Za-z][^<>]*+>|&#?\w++;|^[ \t>]*+\d++[.)] ", re.MULTILINE)
TEX_SPACING = re.compile(
    r"\\\\|\\[,;:! ]|~|\\(?:q?quad|displaystyle|limits|left|right|[bB]igg?[lr]?)(?![a-z])"
)
ORDINAL_ENDING = re.compile(
    r"\^(?:\{(?:st|nd|rd|th|e?(?:si)?m[oa]|\\text\{\D{1,8}?\})\}|\\text\{\D{1,8}?\})"
)


@dataclass(frozen=True)
class Fact:
    kind: Kind
    key: str  # equal for two facts that say the same
    typed: str = field(compare=False)
    line: int = field(compare=False)


@dataclass
class Statement:
    """What some paragraphs say: their facts, and the words around them."""

    facts: list[Fact] = field(default_factory=list)
    words: str = ""  # the prose, without code, formulae, addresses and tags
    typed: str = ""


def read_facts(passages: Iterable[Passage]) -> Statement:
    statement = Statement()
    for paragraph in (part for passage in passages for part in paragraphs(passage)):
        paragraph = replace(paragraph, text=composed(without_comments(paragraph.text)))
        statement.typed += f"{paragraph.text}\n"
        # Line by line from here, so that each fact knows its own.
        rest = _without_spans(paragraph, statement.facts)
        for number, line in enumerate(rest.split("\n"), paragraph.line):
            statement.words += _read_line(line, number, statement.facts) + "\n"
    return statement


def _without_spans(paragraph: Passage, facts: list[Fact]) -> str:
    text, parts, position, line = paragraph.text, [], 0, paragraph.line
    for span in find_spans(text):
        typed = text[span.start : span.end]
        line += text.count("\n", position, span.start)
        for found in PLACEHOLDER.finditer(typed):
            if found["arguments"] is not None:
                key = f"{found['function']} {case_key(found['arguments'])} {found['style']}"
                facts.append(Fact("placeholder", key, found[0], line))
        inside = PLACEHOLDER.sub(
            lambda found: found[0] if found["arguments"] is None else stand_in(0), span.inside
        )
        if span.kind == "code":
            facts.append(Fact("inline-code", "".join(inside.split()), typed, line))
        elif span.kind in ("formula", "display"):
            facts.append(Fact("formula", formula_key(inside), typed, line))
        parts += [text[position : span.start], " ¤ ", "\n" * typed.count("\n")]
        position, line = span.end, line + typed.count("\n")
    return "".join(parts) + text[position:]


def _read_line(text: str, line: int, facts: list[Fact]) -> str:
    def take_code(code: re.Match[str]) -> str:
        key = "".join(html.unescape(re.sub(r"\\(?=\W)", "", code[1])).split())
        facts.append(Fact("inline-code", key, code[0], line))
        return " ¤ "

    def take_address(address: re.Match[str]) -> str:
        typed = address[1] or address[2] or address[3] or ""
        facts.append(Fact("link", html.unescape(typed), typed, line))
        return " ¤ "

    text = ADDRESS.sub(take_address, HTML_CODE.sub(take_code, text))
    text = NOT_WORDS.sub(" ¤ ", text.replace("&nbsp;", " ").replace("&thinsp;", " "))
    text = re.sub("[⁰¹²³⁴-⁹]+", lambda power: " ¤ " + unicodedata.normalize("NFKC", power[0]), text)
    facts += [Fact("number", key, typed, line) for key, typed in numbers_in(text)]
    return text


def numbers_in(text: str) -> Iterator[tuple[str, str]]:
    """Each number's key and how it was typed. 1,000, 1.000 and 1 000 have one key."""
    for number in NUMBER.finditer(text):
        whole, decimals = (_digits(part) for part in number.groups(""))
        before = text[max(0, number.start() - 2) : number.start()]
        sign = "-" if MINUS.search(before) else ""
        yield sign + (f"{whole}.{decimals}" if decimals else whole), sign + number[0]


def _digits(text: str) -> str:
    return "".join(str(unicodedata.digit(digit)) for digit in re.findall(r"\d", text))


def formula_key(source: str) -> str:
    """Its MathML without words, spacing or digit grouping; empty if it does not parse."""
    try:
        to_mathml(source, True)
    except FormulaError:
        return ""
    tex = TEXT.sub(_without_words, ORDINAL_ENDING.sub("", plain_tex(source)))
    tex = TEX_SPACING.sub(lambda found: r"\\ " if found[0] == "\\\\" else " ", tex)
    tex = re.sub(r"\\[dt]frac", r"\\frac", re.sub(r"\{([.,])\}", r"\1", tex))
    tex = re.sub(r"(?<=[\d,.])\s++(?=[\d,.])", "", tex)
    tex = re.sub(r"(?<=\d),(?=\d)", ".", re.sub(r"(?<=\d)(?<!\b0)[.,](?=\d{3})", "", tex))
    tex = re.sub(r"\\[lc]?dots|\.\.\.", "…", tex).rstrip(" \n.,;")
    try:
        mathml = to_mathml(tex, True)
    except FormulaError:
        return "".join(tex.split())
    key = re.sub(r"</?(?:math|mrow|mspace|mn|mi|mo)\b[^>]*+>|\s", "", mathml)
    return key or " "


def _without_words(text: re.Match[str]) -> str:
    """Words may be translated, but not the numbers and formulae among them."""
    return " " + " ".join(map("".join, re.findall(r"\$([^$]*+)\$|(\d[\d.,]*\d|\d)", text[1]))) + " "
