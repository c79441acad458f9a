"""Turns an answer's TeX into plain arithmetic, and a parsed expression back into either."""

import re

from generator.markup.spans import find_spans
from generator.read.questions.expressions import Term
from generator.read.questions.numerals import Doubt

OPEN_SET, CLOSE_SET = "\ue000", "\ue001"  # stand for \{ and \} while TeX's own braces are undone
SIMPLE_COMMANDS = [
    (r"(?<=\d)\\,(?=\d{3})", "’"),
    (r"\\(?:left|right|displaystyle|boxed)(?![a-z])|\\!", ""),
    (r"\\[,;: ]|~|\\q?quad", " "),
    (r"\\\{", OPEN_SET),
    (r"\\\}", CLOSE_SET),
    (r"\{([.,])\}", r"\1"),
    (r"\^\{?\\circ\}?|\\degree", "°"),
    (r"\\(?:text(?:rm|bf)?|math(?:rm|bf)|mbox) ?\{([^{}]*)\}", r" \1"),
    (r"\\(?:times|cdot)", "*"),
    (r"\\div", "/"),
    (r"\\pm", "±"),
    (r"\\pi", "π"),
    (r"\\ln", " ln "),
    (r"\\([%$])", r"\1"),
    (r"\\[dt](frac|binom)", r"\\\1"),
    (r"(\\frac|\\sqrt(?:\[\d+\])?) ?([\dπ])", r"\1{\2}"),
    (r"(\\frac\{[^{}]*\}) ?([\dπ])", r"\1{\2}"),
    (r"(?<=\d) ?\\frac\{(\d+)\}\{(\d+)\}", r" \1/\2"),
]
GROUP = r" ?\{([^{}]*)\}"
COMMANDS_WITH_GROUPS = [
    (rf"\\frac{GROUP}{GROUP}", r"((\1)/(\2))"),
    (rf"\\binom{GROUP}{GROUP}", r" binom(\1;\2)"),
    (rf"\\sqrt\[(\d+)\]{GROUP}", r"((\2)^(1/\1))"),
    (rf"\\sqrt{GROUP}", r"√(\1)"),
    (rf"\^{GROUP}", r"^(\1)"),
    (r"^ ?\{([^{}]*)\} ?$", r"\1"),
]
# How tightly each sign binds. Any other binds tightest.
BINDING = {"+": 1, "-": 1, "minus": 1, "*": 2, "mixed": 2, "/": 2, "^": 3, "!": 3, "%": 3}
TIGHTEST = 4


def without_tex(text: str) -> str:
    """Returns the text with each formula as plain arithmetic. TeX may come without its dollars."""
    formulae = [span for span in find_spans(text) if span.kind in ("formula", "display")]
    for span in reversed(formulae):
        text = text[: span.start] + _plain(span.inside) + text[span.end :]
    return _plain(text) if "\\" in text else re.sub(r"\^\{([^{}]*)\}", r"^(\1)", text)


def _plain(tex: str) -> str:
    for pattern, replacement in SIMPLE_COMMANDS:
        tex = re.sub(pattern, replacement, tex)
    before = ""
    while tex != before:  # from the innermost braces outwards
        before = tex
        for pattern, replacement in COMMANDS_WITH_GROUPS:
            tex = re.sub(pattern, replacement, tex)
    if command := re.search(r"\\[A-Za-z]*", tex):
        raise Doubt(f"Cocco can't work out {command[0]}; give a decimal, as in 0.841 ± 0.001")
    return tex.replace(OPEN_SET, "{").replace(CLOSE_SET, "}")


def figures_of(term: Term) -> str:
    """Returns a number, a fraction or a percentage as figures; empty for any other expression."""
    parts = [figures_of(operand) for operand in term.operands]
    if term.sign == "minus" and parts[0] and not parts[0].startswith("-"):
        return f"-{parts[0]}"
    if term.sign == "%" and term.operands[0].figures:
        return f"{parts[0]}%"
    is_fraction = term.sign == "/" and re.fullmatch(r"-?[\d,]+/[\d,]+", "/".join(parts))
    return "/".join(parts) if is_fraction else term.figures


def text_of(term: Term, least_binding: int = 0) -> str:
    """Returns a term as plain text, with every bracket that shows how it was read."""
    binding = BINDING.get(term.sign, TIGHTEST)
    match term.sign, term.operands:
        case _, ():
            text = term.figures.replace(",", "") or term.sign
        case "binom", (over, under):
            text = f"binom({text_of(over)}; {text_of(under)})"
        case sign, (left, right):
            gap = {"+": " + ", "-": " - ", "*": " × "}.get(sign, sign)
            text = text_of(left, binding + (sign == "^")) + gap + text_of(right, binding + 1)
        case (("!" | "%") as sign, (inside,)):
            text = text_of(inside, TIGHTEST) + sign
        case sign, operands:
            text = {"minus": "-", "ln": "ln "}.get(sign, sign) + text_of(operands[0], TIGHTEST)
    return f"({text})" if binding < least_binding else text


def tex_of(term: Term, least_binding: int = 0) -> str:
    """Returns a term as TeX, in brackets if its sign binds less tightly than its place needs."""
    tex = _bare_tex(term)
    return rf"\left({tex}\right)" if BINDING.get(term.sign, TIGHTEST) < least_binding else tex


def _bare_tex(term: Term) -> str:
    match term.sign, term.operands:
        case "number", _:
            return re.sub(r"e(.*)", r" \\times 10^{\1}", term.figures.replace(",", ""))
        case "mixed", _:
            return re.sub(r" (\d+)/(\d+)", r"\\frac{\1}{\2}", term.figures)
        case (("+" | "-") as sign, (left, right)):
            return f"{tex_of(left)} {sign} {tex_of(right, BINDING['*'])}"
        case "*", (left, right):
            first = tex_of(left, 0 if left.sign == "minus" else BINDING["*"])
            second = tex_of(right, BINDING["*"])
            needs_sign = second[0].isdigit() or second.startswith(r"\frac")
            return rf"{first} \times {second}" if needs_sign else f"{first} {second}"
        case "/", (over, under):
            return rf"\frac{{{tex_of(over)}}}{{{tex_of(under)}}}"
        case "binom", (over, under):
            return rf"\binom{{{tex_of(over)}}}{{{tex_of(under)}}}"
        case "^", (base, exponent):
            if degree := re.fullmatch(r"1/(\d+)", figures_of(exponent)):
                return rf"\sqrt[{degree[1]}]{{{tex_of(base)}}}"
            return f"{tex_of(base, TIGHTEST)}^{{{tex_of(exponent)}}}"
        case (("√" | "∛") as sign, (inside,)):
            return rf"\sqrt{'[3]' if sign == '∛' else ''}{{{tex_of(inside)}}}"
        case "minus", (inside,):
            return f"-{tex_of(inside, BINDING['*'])}"
        case "ln", (inside,):
            return rf"\ln {tex_of(inside, TIGHTEST)}"
        case (("!" | "%") as sign, (inside,)):
            return tex_of(inside, TIGHTEST) + sign.replace("%", r"\%")
    return r"\pi" if term.sign == "π" else term.sign
