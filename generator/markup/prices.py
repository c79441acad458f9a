"""Tells the stretch between two dollar signs of prices from a formula."""

import re

TEX_SIGNS = re.compile(r"[\\^_{]")
NO_TEX = re.compile(r"`|</[a-z]+>")
RELATIONS = re.compile(r"[=<>≤≥≠]")
# Authors leave these bare in formulae.
FUNCTION_NAMES = "mod|div|log|ln|exp|sin|cos|tan|gcd|lcm|mcd|mcm|max|min|xor"
WORD = re.compile(
    rf"\s(?!(?:{FUNCTION_NAMES})\b)[^\W\d]{{3}}|[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]"
)
AMOUNT = r"\.?\d[\d.,]*+"
TWO_AMOUNTS = re.compile(rf"\s?{AMOUNT} (?!(?:{FUNCTION_NAMES})\b)[^\W\d]{{2,}} {AMOUNT}\s?")
AMOUNT_BEFORE = re.compile(r"\d(?:[kKM]?\s?|\s[kKM])$")
AMOUNT_AFTER = re.compile(r"\s?[.,]?\d")
NO_BREAK_SPACE = re.compile(r"(?i)&(?:nbsp|thinsp|#160|#8239|#xa0|#x202f);")
CURRENCY_BEFORE = re.compile(r"\b[A-Z]{1,3}$")
# What stands between the dollars of "$HOME/$USER", and of "$, $$ or $$$".
VARIABLE = re.compile(
    r"""(?:[A-Z]{3}|[a-z]{3}(?=[a-z_]*+/)|\{[A-Za-z]\w++\})[^\\^=<>]*[\s/:;,."'(]"""
)
NAME_START = re.compile("[A-Za-z{]")
BETWEEN_RATINGS = re.compile(r"\$*+[\s,;:/()–-]++(?:(?:[^\W\d_]{2,}+|o)[\s,;:/()–-]++)*+")


def is_rating(inside: str, after: str) -> bool:
    """Tells whether the dollars are rows that say how dear a thing is, as in "$, $$ or $$$"."""
    return "$" in (inside[:1], after[:1]) and BETWEEN_RATINGS.fullmatch(inside) is not None


def is_prose(before: str, inside: str, after: str) -> bool:
    """Tells whether two dollars are prose, as in "$5 and $10" or "5$ or 10$", unlike "$ n $"."""
    if not inside.strip() or NO_TEX.search(inside):
        return True
    if is_rating(inside, after) or (NAME_START.match(after) and VARIABLE.fullmatch(inside)):
        return True
    before, inside = NO_BREAK_SPACE.sub(" ", before), NO_BREAK_SPACE.sub(" ", inside)
    has_words, is_tex = WORD.search(inside) is not None, TEX_SIGNS.search(inside) is not None
    # The second dollar does not close anything if it stands before an amount, or opens a formula.
    second_opens = (
        inside[-1].isspace() and not inside[0].isspace() and bool(after[:1].strip(" \n.,;:)"))
    )
    if AMOUNT_AFTER.match(inside):
        if after[:1].isdigit() or (second_opens and (has_words or not is_tex)):
            return True
        if not is_tex and AMOUNT_AFTER.match(after) and re.match(r"[\s/(–-]", inside[-1]):
            return True
        if not is_tex and not RELATIONS.search(inside):
            ends_in_currency = re.search(r"\s[A-Z]{1,3}$", inside) and AMOUNT_AFTER.match(after)
            starts_in_currency = CURRENCY_BEFORE.search(before) and not inside.isalnum()
            if has_words or starts_in_currency or ends_in_currency or TWO_AMOUNTS.fullmatch(inside):
                return True
    if is_tex:
        return False
    if AMOUNT_BEFORE.search(before) and not re.match(r"[A-Za-z0-9(\[|]", inside):
        is_glued = not before[-1].isspace()
        opens_next = inside[-1].isspace() and after[:1].isalnum()
        is_signed = inside[0] in "-+−" and not (is_glued or has_words or inside[-1].isspace())
        if not is_signed and (is_glued or has_words or opens_next or AMOUNT_BEFORE.search(inside)):
            return True
    return (
        has_words and not RELATIONS.search(inside) and inside[0].isspace() != inside[-1].isspace()
    )
