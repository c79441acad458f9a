"""What a translation takes over from its source as it is: formulae, placeholders and markup."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from generator.authoring.units import MESSAGES, Unit
from generator.i18n.words import PLACEHOLDER
from generator.markup.blocks import blanked
from generator.markup.spans import find_spans
from generator.model.messages import SETTING

ADDRESS = r"(?P<address>\]\([^\s()]*+(?:\([^\s()]*+\)[^\s()]*+)*+(?: \"(?P<title>[^\"]*+)\")?\))"
MARKUP = re.compile(
    rf"""(?P<whole>\[\^[^\]\s]+\]:?|<(?:br|hr|img)\b[^<>]*>|\[![\w-]+\]-?)
    | {ADDRESS.replace(" ", "[ ]")}
    | <(?P<tag>[a-z][a-z0-9]*+)(?:\s[^<>]*+)?>
    | (?<![\\\w*_])(?P<stress>\*{{1,3}}|_{{1,3}}|~~)(?=[^\s*_])
    | \*{{1,3}}|(?<=\S)(?:_{{1,3}}|~~)(?!\w) | </\w++> | !?\[(?=[^\[\]]*+\]\() | ^\#++(?=[ ])""",
    re.VERBOSE | re.MULTILINE,
)


class Piece(NamedTuple):
    opening: str
    closing: str = ""  # if it goes round the words that are selected

    @property
    def label(self) -> str:
        return f"{self.opening}…{self.closing}" if self.closing else self.opening


class _Mark(NamedTuple):
    start: int
    end: int
    piece: Piece | None  # None for the other end of one
    is_whole: bool = False


def pieces_of(unit: Unit) -> list[Piece]:
    """Lists the pieces of a unit's source, in its order and each once."""
    is_a_key = unit.section == MESSAGES and not unit.key.wording  # its note names its placeholders
    texts = [*unit.source, unit.note] if is_a_key else unit.source
    pieces = (mark.piece for text in texts for mark in _marks(text, unit) if mark.piece)
    return list(dict.fromkeys(pieces))


def as_typed(text: str, unit: Unit) -> Markup:
    """Shows a text with its marks set off. Those run left to right, also within Arabic."""
    parts, position = [], 0
    for start, end, _, is_whole in _marks(text, unit):
        tag = '<bdi dir="ltr" class="kept">{}</bdi>' if is_whole else '<span class="mark">{}</span>'
        parts += [text[position:start], Markup(tag).format(text[start:end])]
        position = end
    return Markup().join([*parts, text[position:]])


def _marks(text: str, unit: Unit) -> list[_Mark]:
    if unit.is_code or unit.key.is_comment:
        return []
    if unit.section == MESSAGES and unit.context != SETTING:
        return [_Mark(*found.span(), Piece(found[0]), True) for found in PLACEHOLDER.finditer(text)]
    spans = [(span.start, span.end) for span in find_spans(text)]
    whole = [_Mark(start, end, Piece(text[start:end]), True) for start, end in spans]
    return sorted([*whole, *_markup(text, blanked(text, spans, "x"))], key=lambda mark: mark.start)


def _markup(text: str, without_spans: str) -> Iterator[_Mark]:
    for found in MARKUP.finditer(without_spans):
        typed, piece = text[found.start() : found.end()], None
        if typed != found[0]:
            continue  # it holds a formula or a placeholder, which has its own mark
        if found["whole"]:
            piece = Piece(typed)
        elif found["address"]:
            is_image = re.search(r"!\[[^\[\]]*\Z", without_spans[: found.start()])
            piece = Piece("![" if is_image else "[", typed)
        elif found["tag"] or found["stress"]:
            piece = Piece(typed, found["stress"] or f"</{found['tag']}>")
        if found["title"]:  # readers see it, so it is no markup
            yield _Mark(found.start(), found.start("title"), piece)
            yield _Mark(found.end("title"), found.end(), None)
        else:
            yield _Mark(*found.span(), piece, found["whole"] is not None)
