"""A solver's word is plain text, but for the formulae, code and images in it."""

import re

from generator.markup.spans import find_spans

IMAGE = re.compile(r"(!\[[^\[\]]*\]\([^\s()]+\))")


def as_markdown(text: str) -> str | None:
    """Returns Markdown that shows those, and all else as it is typed; None if there are none."""
    spans = [span for span in find_spans(text) if span.kind in ("formula", "display", "code")]
    if not spans and not IMAGE.search(text):
        return None
    parts, position = [], 0
    for span in spans:
        parts += [_escaped(text[position : span.start]), text[span.start : span.end]]
        position = span.end
    return "".join([*parts, _escaped(text[position:])])


def _escaped(text: str) -> str:
    """Writes punctuation as character references, since `\\(` would open a formula."""
    parts = IMAGE.split(text)
    parts[::2] = [re.sub(r"[!-/:-@\[-`{-~]", lambda m: f"&#{ord(m[0])};", p) for p in parts[::2]]
    return "".join(parts)
