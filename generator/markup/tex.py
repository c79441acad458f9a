"""Brings TeX, plain or escaped for Markdown, into the dialect that math-core reads."""

import html
import re
from functools import lru_cache

from math_core import LatexError, LatexToMathML

BACKSLASHES = re.compile(r"(\\++)([A-Za-z]++|.|\Z)", re.DOTALL)
SURELY_ESCAPED = re.compile(r"\\{4}|(?<!\\)\\\\(?:begin|end)\{")
HAS_ROWS = re.compile(r"\\(?:begin|substack)\b")
TEXT = re.compile(r"\\(?:text(?:rm|bf|it|tt)?|mbox)\s*+\{((?:[^{}\\]|\\.|\{[^{}]*+\})*+)\}")
ENTITY = re.compile(r"&(?:lt|gt|amp|nbsp|#\d{1,6}|#x[0-9a-fA-F]{1,5});")
# Within these, `\_` is an underscore in any formula.
NAME = re.compile(r"(\\+(?:text[a-z]*|mbox|math(?:rm|tt|it|sf|bf)|operatorname)\s*+\{[^{}]*+\})")
ESCAPED_SUBSCRIPT = re.compile(r"\\_\{|[})]\\_\w")
# What MathJax and LaTeX take and math-core does not, or reads in another way.
DIALECT = [
    (re.compile(r"\\cr\b"), r"\\\\"),
    (re.compile(r"(?<=\\\\)\[-?[\d.]+ ?(?:pt|em|ex|mm|cm)\]"), ""),
    (re.compile(r"\\mbox\b"), r"\\text"),
    (re.compile(r"\\(begin|end)\{split\}"), r"\\\1{aligned}"),
    (re.compile(r"\\color(?=\{\w+\}\{)"), r"\\textcolor"),
    (
        re.compile(r"\\DeclareMathOperator\*?(\{\\\w+\})(\{[^{}]*\})"),
        r"\\newcommand\1{\\operatorname\2}",
    ),
    # math-core defines more than LaTeX does, such as \R.
    (
        re.compile(r"\\(?:re)?newcommand\s*(\{\\[A-Za-z]+\}|\\[A-Za-z]+)"),
        r"\\providecommand\1{}\\renewcommand\1",
    ),
    (re.compile(r"\\ref\b"), r"\\eqref"),
    (re.compile("√"), r"\\surd "),
    # A comment would hide the rest of its line, so % is one only where more lines follow.
    (re.compile(r"(?<!\\)%(?!.*\n)|(?<=\d)%"), r"\\%"),
]
NEEDS_DIALECT = re.compile(r"[\\√%]")
NUMBERED_ROWS = re.compile(r"\\(begin|end)\{(align|alignat|gather|multline)\}")
DISPLAYED = re.compile(r"\\begin\{(?:equation|align|alignat|gather|multline)\*?\}")
ARRAY_WITHOUT_COLUMNS = re.compile(r"\\begin\{array\}(?:\{\}|(?!\s*+\{))")


def plain_tex(source: str) -> str:
    """Undoes Markdown's escapes, but only in a formula that could not be plain TeX as it is."""
    tex = ENTITY.sub(lambda entity: html.unescape(entity[0]), source).strip()
    if "\\" not in tex:
        return tex
    has_rows = HAS_ROWS.search(tex) is not None
    is_doubled = bool(SURELY_ESCAPED.search(tex)) or (not has_rows and _has_doubled_command(tex))
    has_subscripts = is_doubled or ESCAPED_SUBSCRIPT.search(NAME.sub("x", tex))

    def unescape(match: re.Match[str]) -> str:
        count, rest = len(match[1]), match[2]
        if count == 1:
            return rest if rest in ("*", "[", "]") else match[0]
        if count == 3 and has_rows and rest.isalpha() and not _names_command(rest):
            return "\\\\" + rest
        return "\\" * ((count + 1) // 2) + rest if is_doubled else match[0]

    if has_subscripts:
        parts = NAME.split(tex)
        parts[::2] = [re.sub(r"(?<!\\)\\_", "_", part) for part in parts[::2]]
        tex = "".join(parts)
    return _with_paired_braces(BACKSLASHES.sub(unescape, tex))


def _has_doubled_command(tex: str) -> bool:
    r"""Tells whether a formula with no rows has an escaped command, as `\\frac` or `a\\ b`."""
    for match in BACKSLASHES.finditer(tex):
        if len(match[1]) == 2:
            is_glued_space = match[2] == " " and tex[match.start() - 1 : match.start()].strip()
            if is_glued_space or _names_command(match[2]):
                return True
    return False


@lru_cache(maxsize=256)
def _names_command(rest: str) -> bool:
    if len(rest) <= 1:
        return rest != "" and rest in ",;:!{}%#"
    try:
        LatexToMathML(fancy_error=False).convert_with_local_state("\\" + rest, displaystyle=False)
    except LatexError as error:
        return "Unknown command" not in str(error)
    return True


def in_dialect(source: str, display: bool) -> str:
    tex = plain_tex(source)
    if not NEEDS_DIALECT.search(tex):
        return tex
    tex = TEXT.sub(_mend_text, tex)
    for pattern, replacement in DIALECT:
        tex = pattern.sub(replacement, tex)
    if ARRAY_WITHOUT_COLUMNS.search(tex):
        columns = "c" * (1 + max(row.count("&") for row in tex.split("\\\\")))
        tex = ARRAY_WITHOUT_COLUMNS.sub(lambda _: rf"\begin{{array}}{{{columns}}}", tex)
    return _laid_out(tex) if display else tex


def _laid_out(tex: str) -> str:
    """Gives a displayed formula the environment that its rows, labels and tags need."""
    # As on GitHub and freeCodeCamp, rows have no numbers, unless one is there to be cited.
    if "\\label" not in tex:
        tex = NUMBERED_ROWS.sub(r"\\\1{\2*}", tex)
    if not HAS_ROWS.search(tex) and "\\\\" in re.sub(r"\{[^{}]*\}", "", tex).rstrip("\\"):
        rows = "aligned" if re.search(r"(?<!\\)&", tex) else "gathered"
        tex = f"\\begin{{{rows}}}{tex}\n\\end{{{rows}}}"
    if re.search(r"\\(?:label|tag)\b", tex) and not DISPLAYED.search(tex):
        tex = f"\\begin{{equation}}{tex}\n\\end{{equation}}"
    return tex


def _with_paired_braces(tex: str) -> str:
    r"""Unescapes the braces if they pair up only with `\{` counted in: that was Markdown's."""
    bare = re.sub(r"\\.", "", tex)
    if bare.count("{") != bare.count("}") and tex.count("{") == tex.count("}"):
        return re.sub(r"\\([{}])|(\\.)", r"\1\2", tex)
    return tex


def _mend_text(match: re.Match[str]) -> str:
    command = match[0][: match[0].index("{")]
    parts = re.split(r"(?<!\\)\$", match[1])  # the odd ones are formulae within the text
    if len(parts) % 2 == 0:
        return match[0]
    texts = (re.sub(r"(?<!\\)([_&#])", r"\\\1", part) for part in parts[::2])
    parts[::2] = [f"{command}{{{text}}}" if text else "" for text in texts]
    return " ".join(parts)
