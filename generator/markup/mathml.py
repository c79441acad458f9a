"""Turns a file's formulae into MathML."""

import contextlib
import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from math_core import LatexError, LatexToMathML

from generator.markup.styles import readable_style
from generator.markup.tex import in_dialect

MAX_LENGTH = 5_000
MAX_DEPTH = 50
DEFINING = r"\\(?:(?:re)?newcommand|providecommand|def|let|Declare\w+)\b"
# What one formula leaves for the others of its file.
LASTING = re.compile(rf"{DEFINING}|\\(?:label|(?:eq)?ref)\b|\{{equation\}}")
GROUPED_NUMBER = re.compile(r"(?<!\d)\d++(?:\{[,.]\}\d++)++")


class FormulaError(Exception):
    pass


def stand_in(index: int) -> str:
    """Returns digits to stand for a number, since TeX would space out the comma of 233,275."""
    return f"9081726354{index:04}"


def _check_size(source: str) -> None:
    """Refuses a formula so long or so deep that the native converter would overflow its stack."""
    if len(source) > MAX_LENGTH:
        raise FormulaError(f"is over the limit of {MAX_LENGTH:,} characters")
    if source.count("{") <= MAX_DEPTH:
        return
    depth = 0
    for brace in re.findall("[{}]", source):
        depth = depth + 1 if brace == "{" else max(0, depth - 1)
        if depth > MAX_DEPTH:
            raise FormulaError(f"has braces nested past the limit of {MAX_DEPTH}")


class Formula(NamedTuple):
    source: str
    display: bool
    numbers: tuple[str, ...] = ()  # to take the places of `stand_in(0)`, `stand_in(1)`…


def convert_file(formulae: Sequence[Formula]) -> list[str | FormulaError]:
    """Converts a file's formulae. Macros last to its end, and equations are numbered through."""
    if not any(LASTING.search(formula.source) for formula in formulae):
        return [_converted_alone(formula) for formula in formulae]
    converter = LatexToMathML(fancy_error=False, global_group=True)
    results = [_converted(formula, converter.convert_with_global_state) for formula in formulae]
    # Only all at once can a formula cite a later one, but that way one fault would fail them all.
    sound = [index for index, result in enumerate(results) if isinstance(result, str)]
    with contextlib.suppress(LatexError):
        batch = [(_prepared(formulae[index])[0], formulae[index].display) for index in sound]
        for index, mathml in zip(sound, converter.convert_all(batch), strict=True):
            results[index] = _finished(mathml, formulae[index])
    return results


def to_mathml(source: str, display: bool) -> str:
    if isinstance(result := _converted_alone(Formula(source, display)), FormulaError):
        raise FormulaError(*result.args)
    return result


@lru_cache(maxsize=4096)
def _converted_alone(formula: Formula) -> str | FormulaError:
    return _converted(formula, _converter().convert_with_local_state)


def _converted(formula: Formula, convert: Callable[..., str]) -> str | FormulaError:
    try:
        _check_size(formula.source)
        return _finished(convert(_prepared(formula)[0], displaystyle=formula.display), formula)
    except FormulaError as error:
        return error
    except LatexError as error:
        return FormulaError(f"is not valid TeX ({str(error).partition(': ')[2].rstrip('.')})")


@lru_cache(maxsize=16)
def _prepared(formula: Formula) -> tuple[str, list[str]]:
    """Returns the TeX to convert, and the numbers that its stand-ins stand for."""
    numbers = list(formula.numbers)

    def set_aside(number: re.Match[str]) -> str:
        numbers.append(re.sub("[{}]", "", number[0]))
        return stand_in(len(numbers) - 1)

    return GROUPED_NUMBER.sub(set_aside, in_dialect(formula.source, formula.display)), numbers


def _finished(mathml: str, formula: Formula) -> str:
    for index, number in enumerate(_prepared(formula)[1]):
        mathml = mathml.replace(stand_in(index), number)
    if "\\ref" in formula.source and "\\eqref" not in formula.source:
        mathml = re.sub(r">\(([^<]*)\)</a>", r">\1</a>", mathml)
    return re.sub(r'style="(color:[^"]*)"', lambda m: f'style="{readable_style(m[1])}"', mathml)


@cache
def _converter() -> LatexToMathML:
    return LatexToMathML(fancy_error=False)
