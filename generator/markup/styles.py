"""Keeps the harmless part of an author's `style` attribute, and makes its colours adaptable."""

import re
from functools import lru_cache

PROPERTY = re.compile(
    r"(?:margin|padding|border|font|text|list-style|grid|flex|align|justify|overflow)(?:-[a-z-]+)?"
    r"|(?:(?:min|max)-)?(?:width|height)|(?:(?:row|column)-)?gap|color|background(?:-color)?"
    r"|display|float|clear|line-height|vertical-align|white-space|word-break|letter-spacing"
)
# No url(), escape or comment gets through: brackets may follow only these names.
VALUE = re.compile(r"(?:(?:rgba?|hsla?|calc|repeat|minmax)\(|[\w #%.,'\"/+)-])+")


@lru_cache(maxsize=256)
def readable_style(style: str) -> str:
    """Returns the harmless part of a style, with a lone colour also as `--ink` or `--paper`."""
    # The style sheet tunes `--ink` to the page's scheme, and picks a text colour for `--paper`.
    kept = {}
    for declaration in style.split(";"):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        if PROPERTY.fullmatch(name.lower()) and VALUE.fullmatch(value):
            kept[name.lower()] = value
    ink, paper = kept.get("color"), kept.get("background-color") or kept.get("background")
    if ink and not paper:
        kept["--ink"] = ink
    if paper and not ink and paper not in ("none", "transparent", "inherit"):
        kept["--paper"] = paper
    return "; ".join(f"{name}: {value}" for name, value in kept.items())
