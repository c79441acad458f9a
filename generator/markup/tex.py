"""Turns TeX into MathML, whether it is plain or was escaped for Markdown."""

import html
import re
from functools import cache, lru_cache

from math_core import LatexError, LatexToMathML

from generator.markup.styles import readable_style

MAX_LENGTH = 5_000
MAX_DEPTH = 50
BACKSLASHES = re.compile(r"(\\++)([A-Za-z]++|.|\Z)", re.DOTALL)
SURELY_ESCAPED = re.compile(r"\\{4}|(?<!\\)\\\\(?:begin|end)\{")
HAS_ROWS = re.compile(r"\\(?:begin|substack)\b")
TEXT = re.compile(r"\\(?:text(?:rm|bf|it|tt)?|mbox)\s*+\{((?:[^{}\\]|\\.|\{[^{}]*+\})*+)\}")
ENTITY = re.compile(r"&(?:lt|gt|amp|nbsp|#\d{1,6}|#x[0-9a-fA-F]{1,5});")
GROUPED_NUMBER = re.compile(r"(?<!\d)\d++(?:\{[,.]\}\d++)++")
# What MathJax forgives and math-core does not, or reads in another way.
DIALECT = [
    (re.compile(r"\\cr\b"), r"\\\\"),
    (re.compile(r"(?<=\\\\)\[-?[\d.]+ ?(?:pt|em|ex|mm|cm)\]"), ""),
    (re.compile(r"\\mbox\b"), r"\\text"),
    (re.compile(r"\\(begin|end)\{(align|gather|equation|multline)\}"), r"\\\1{\2*}"),
    (re.compile(r"\\color(?=\{\w+\}\{)"), r"\\textcolor"),
    (re.compile("√"), r"\\surd "),
    (re.compile(r"(?<!\\)%"), r"\\%"),
]
ARRAY_WITHOUT_COLUMNS = re.compile(r"\\begin\{array\}(?:\{\}|(?!\s*+\{))")


class FormulaError(Exception):
    pass


def plain_tex(source: str) -> str:
    """Undoes Markdown's escapes, which authors apply unevenly, even within one formula."""
    tex = ENTITY.sub(lambda entity: html.unescape(entity[0]), source)
    escaped = SURELY_ESCAPED.search(tex) is not None
    has_rows = HAS_ROWS.search(tex) is not None

    def unescape(match: re.Match[str]) -> str:
        count, rest = len(match[1]), match[2]
        if count == 1:
            return rest if rest in ("_", "*", "[", "]") else match[0]
        if count == 3 and has_rows and rest.isalpha() and not _names_command(rest):
            return "\\\\" + rest
        if escaped:
            return "\\" * ((count + 1) // 2) + rest
        if count == 2 and rest.strip("\n") and (not has_rows or _names_command(rest)):
            return "\\" + rest
        return match[0]

    return _with_paired_braces(BACKSLASHES.sub(unescape, tex).strip())


def _with_paired_braces(tex: str) -> str:
    r"""If the braces pair up only with `\{` counted in, that backslash was Markdown's."""
    bare = re.sub(r"\\.", "", tex)
    if bare.count("{") != bare.count("}") and tex.count("{") == tex.count("}"):
        return re.sub(r"\\([{}])|(\\.)", r"\1\2", tex)
    return tex


def _names_command(rest: str) -> bool:
    r"""Among rows, `\\,` and `\\frac` are escaped commands; `\\ ` and `\\x` start a row."""
    if len(rest) == 1:
        return rest in ",;:!{}%#"
    try:
        _converter().convert_with_local_state("\\" + rest, displaystyle=False)
    except LatexError as error:
        return "Unknown command" not in str(error)
    return True


@lru_cache(maxsize=4096)
def to_mathml(source: str, display: bool, numbers: tuple[str, ...] = ()) -> str:
    """`numbers` take the places of `stand_in(0)`, `stand_in(1)`… exactly as they are written."""
    _check_size(source)
    written = list(numbers)

    def set_aside(number: re.Match[str]) -> str:
        written.append(re.sub("[{}]", "", number[0]))
        return stand_in(len(written) - 1)

    tex = GROUPED_NUMBER.sub(set_aside, _in_our_dialect(plain_tex(source)))
    try:
        mathml = _converter().convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        raise FormulaError(str(error).partition(": ")[2].rstrip(".")) from error
    for index, number in enumerate(written):
        mathml = mathml.replace(stand_in(index), number)
    return re.sub(r'style="(color:[^"]*)"', lambda m: f'style="{readable_style(m[1])}"', mathml)


def stand_in(index: int) -> str:
    """Digits for TeX to set as one number; it would space out the comma of 233,275."""
    return f"9081726354{index:04}"


def _in_our_dialect(tex: str) -> str:
    tex = TEXT.sub(_mend_text, tex)
    for pattern, replacement in DIALECT:
        tex = pattern.sub(replacement, tex)
    if ARRAY_WITHOUT_COLUMNS.search(tex):
        columns = "c" * (1 + max(row.count("&") for row in tex.split("\\\\")))
        tex = ARRAY_WITHOUT_COLUMNS.sub(lambda _: rf"\begin{{array}}{{{columns}}}", tex)
    return tex


def _mend_text(match: re.Match[str]) -> str:
    command = match[0][: match[0].index("{")]
    parts = re.split(r"(?<!\\)\$", match[1])  # the odd ones are formulae within the text
    if len(parts) % 2 == 0:
        return match[0]
    texts = (re.sub(r"(?<!\\)([_&#])", r"\\\1", part) for part in parts[::2])
    parts[::2] = [f"{command}{{{text}}}" if text else "" for text in texts]
    return " ".join(parts)


def _check_size(source: str) -> None:
    """The converter is native code, which neither a timer nor a recursion limit can stop."""
    if len(source) > MAX_LENGTH:
        raise FormulaError(f"it is over the limit of {MAX_LENGTH:,} characters")
    if source.count("{") <= MAX_DEPTH:
        return
    depth = 0
    for brace in re.findall("[{}]", source):
        depth = depth + 1 if brace == "{" else max(0, depth - 1)
        if depth > MAX_DEPTH:
            raise FormulaError(f"its braces are nested past the limit of {MAX_DEPTH}")


@cache
def _converter() -> LatexToMathML:
    return LatexToMathML(fancy_error=False)
