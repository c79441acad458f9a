"""The direction marks that right-to-left editors slip in. Prose keeps them; syntax skips them."""

import re

MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # for a character class
UNSEEN = rf"[ \t\xa0{MARKS}]*+"  # a pattern for what may stand around syntax
MARK = re.compile(f"[{MARKS}]")


def without_marks(text: str) -> str:
    return MARK.sub("", text)
