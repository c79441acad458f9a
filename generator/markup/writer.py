"""Renders the passages of one file."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import quote

from markupsafe import Markup

from generator.markup import commonmark, sanitise
from generator.markup.blocks import fences
from generator.markup.convert import to_html
from generator.markup.decorate import TAG, decorate
from generator.markup.highlight import highlight
from generator.markup.placeholders import UnknownPlaceholder, value_of
from generator.markup.spans import PLACEHOLDER, Span, find_spans
from generator.markup.tex import FormulaError, stand_in, to_mathml
from generator.model.documents import Passage
from generator.model.problems import ContentError, Report, excerpt
from generator.model.solved import Solved, plain_digits

# Tokens are made of Unicode's non-characters, which no text holds.
NON_CHARACTERS = re.compile("[\ufdd0-\ufdef]")
TOKEN = re.compile("\ufdd0(\\d{1,7})\ufdd1")
TAG_OR_TOKEN = re.compile(f"<p>{TOKEN.pattern}</p>|{TOKEN.pattern}|{TAG.pattern}")
INLINE_TAG = re.compile(r"</?(?:a|b|i|u|s|em|strong|span|code|var|abbr|sub|big|small)\b[^>]*+>")
SHORT_FORMULA = 12  # characters of TeX that fit on any screen
HIDDEN_VALUE = "…"
SVG_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


@dataclass(frozen=True)
class Prose:
    html: Markup
    skeleton: str  # the HTML with its tokens
    pieces: list["Piece"]

    @property
    def text(self) -> str:
        """The bare words, for searching and summaries. They give no computed value away."""
        words = html.unescape(TAG.sub(" ", INLINE_TAG.sub("", self.skeleton)))
        return " ".join(TOKEN.sub(lambda t: _piece(self.pieces, t[1]).text, words).split())


@dataclass(frozen=True)
class Piece:
    source: str
    html: str
    text: str
    is_block: bool = False


@dataclass
class ProseWriter:
    path: str
    write_number: Callable[[int], str]
    solved: Solved | None
    # Takes an address, whether it is an image's, and its line.
    resolve: Callable[[str, bool, int], str | None]
    report: Report
    anchors: set[str] = field(default_factory=set)  # those that the page has already
    _pieces: list[Piece] = field(default_factory=list)

    def render(self, passage: Passage, *, is_hint: bool = False) -> Prose:
        self._pieces = []
        passage = Passage(NON_CHARACTERS.sub("\ufffd", passage.text), passage.line)
        try:
            skeleton, removed = to_html(self._with_tokens(passage, is_hint))
        except (sanitise.TooDeep, RecursionError) as error:
            limits = f"{commonmark.MAX_DEPTH} lists or quotations, or {sanitise.MAX_DEPTH} tags"
            message = f"this section is nested past the limit of {limits}; flatten it"
            raise ContentError(self.path, passage.line, "too-complex", message) from error

        typed = Passage(passage.text.replace("\\", "").replace("&amp;", "&").lower(), passage.line)

        def line_of(*texts: str) -> int:
            places = (typed.text.find(text.lower()) for text in texts)
            return typed.line_at(next((place for place in places if place >= 0), 0))

        for name in removed:
            shown = f"{name}>" if name.startswith("<") else name
            message = f"{shown} could run code or take input, so it is left out; remove it"
            self.report.warn(self.path, line_of(name), "unsafe-html", message)

        def resolve(address: str, is_image: bool) -> str | None:
            address = self._as_typed(address)
            written = [opener + address for opener in ("](", '="', "='", "]: ", "")]
            return self.resolve(address, is_image, line_of(*written))

        skeleton = decorate(skeleton, resolve, self.anchors)
        return Prose(Markup(self._without_tokens(skeleton)), skeleton, self._pieces)

    def _token(self, piece: Piece) -> str:
        self._pieces.append(piece)
        return f"\ufdd0{len(self._pieces) - 1}\ufdd1"

    def _with_tokens(self, passage: Passage, is_hint: bool) -> str:
        parts, position, line = [], 0, passage.line
        for fence in fences(passage):
            prose = Passage(passage.text[position : fence.start], line)
            code = fence.code
            piece = Piece(code.text, highlight(code.text, code.language), "", is_block=True)
            gap = f"\n{fence.prefix[: fence.prefix.rfind('>') + 1]}\n"
            parts += [self._with_span_tokens(prose, is_hint).removesuffix("\n"), gap]
            parts += [fence.prefix, self._token(piece), gap.removesuffix("\n")]
            line += passage.text.count("\n", position, fence.end)
            position = fence.end
        parts.append(self._with_span_tokens(Passage(passage.text[position:], line), is_hint))
        return "".join(parts)

    def _with_span_tokens(self, prose: Passage, is_hint: bool) -> str:
        parts, position, line = [], 0, prose.line
        for span in find_spans(prose.text):
            between, source = prose.text[position : span.start], prose.text[span.start : span.end]
            line += between.count("\n")
            parts += [between, self._token(self._piece(span, Passage(source, line), is_hint))]
            line += source.count("\n")
            position = span.end
        return "".join(parts) + prose.text[position:]

    def _piece(self, span: Span, source: Passage, is_hint: bool) -> Piece:
        if span.kind == "svg":
            return Piece(source.text, _svg_as_image(span.inside), "")
        if span.kind == "code":
            code = self._filled(span.inside, source, plain_digits) if is_hint else span.inside
            return Piece(source.text, f"<code>{html.escape(code, False)}</code>", span.inside)
        write = plain_digits if is_hint else self.write_number
        if span.kind == "placeholder":
            value = self._filled(span.inside, source, write)
            return Piece(value, html.escape(value), HIDDEN_VALUE if self.solved else value)
        return self._formula(span, source, write)

    def _formula(self, span: Span, source: Passage, write: Callable[[int], str]) -> Piece:
        numbers: list[str] = []

        def set_aside(number: int) -> str:
            numbers.append(write(number))
            return f"{{{stand_in(len(numbers) - 1)}}}"

        tex = self._filled(span.inside, source, set_aside)
        try:
            mathml = to_mathml(tex, span.kind == "display", tuple(numbers))
        except FormulaError as error:
            reason = f"{excerpt(source.text, 40)} is not valid TeX ({error})"
            self.report.warn(self.path, source.line, "formula", f"{reason}; mend the formula")
            return Piece(source.text, f'<code class="broken">{html.escape(source.text)}</code>', "")
        if span.kind == "display":
            return Piece(source.text, f'<span class="display scroll">{mathml}</span>', HIDDEN_VALUE)
        # Exponents and fractions turn to nonsense when flattened.
        is_flat = not numbers and not re.search("<m(?:sup|frac|sqrt|subsup|table|under)", mathml)
        text = html.unescape(TAG.sub("", mathml)) if is_flat else HIDDEN_VALUE
        if len(tex) > SHORT_FORMULA:
            mathml = f'<span class="inline scroll">{mathml}</span>'
        return Piece(source.text, mathml, text)

    def _filled(self, text: str, source: Passage, write: Callable[[int], str]) -> str:
        if not (solved := self.solved):
            return text

        def fill(placeholder: re.Match[str]) -> str:
            try:
                return write(value_of(placeholder, solved))
            except UnknownPlaceholder as error:
                line = source.line_at(source.text.find(placeholder[0]))
                self.report.error(self.path, line, "placeholder", str(error))
                return "0"

        return PLACEHOLDER.sub(fill, text)

    def _as_typed(self, text: str, write: Callable[[str], str] = str) -> str:
        return TOKEN.sub(lambda token: write(_piece(self._pieces, token[1]).source), text)

    def _without_tokens(self, skeleton: str) -> str:
        """In an attribute or an indented code block, a token goes back to what was typed."""
        code_depth = 0

        def restore(match: re.Match[str]) -> str:
            nonlocal code_depth
            alone, within, closes, name, _ = match.groups()
            if name == "code":
                code_depth += -1 if closes else 1
            if name or code_depth:
                return self._as_typed(match[0], html.escape)
            piece = _piece(self._pieces, alone or within)
            return f"<p>{piece.html}</p>" if alone and not piece.is_block else piece.html

        return TAG_OR_TOKEN.sub(restore, skeleton) if self._pieces else skeleton


def _piece(pieces: list[Piece], index: str) -> Piece:
    """An author can spell a token out in character references; it then stands for nothing."""
    return pieces[int(index)] if int(index) < len(pieces) else Piece("", "", "")


def _svg_as_image(svg: str) -> str:
    """As an image, a drawing keeps its own styles and can run no script."""
    opening, _, rest = svg.partition(">")
    # HTML ignores namespaces, so authors leave them out or mistype them; an image needs them.
    opening = re.sub(r"""\sxmlns(?::xlink)?=["'][^"']*+["']""", "", opening[len("<svg") :])
    named = re.search(r'(?:alt|aria-label)="([^"]*+)', opening) or re.search(
        "<title>([^<]*+)", rest
    )
    description = html.escape(html.unescape(named[1])) if named else ""
    data = quote(f"<svg {SVG_NAMESPACES}{opening}>{rest}")
    return f'<img src="data:image/svg+xml,{data}" alt="{description}">'
