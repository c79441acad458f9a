"""Compares what a function returns with the solver's answer."""

import math
import re
from fractions import Fraction
from typing import Any


def decoded(answer: Any) -> Any:
    """A case's answer, from the form in which the build encodes it."""
    if isinstance(answer, list):
        return [decoded(item) for item in answer]
    if isinstance(answer, dict) and "fraction" in answer:
        return Fraction(answer["fraction"])
    is_whole = isinstance(answer, str) and re.fullmatch(r"0|-?[1-9]\d*", answer)
    return int(answer) if is_whole else answer


def agrees(actual: Any, expected: Any) -> bool:
    """A list may come as a tuple, and a number that is not whole may be a little off."""
    if isinstance(expected, list):
        fits = isinstance(actual, list | tuple) and len(actual) == len(expected)
        return fits and all(map(agrees, actual, expected))
    if isinstance(actual, bool) or isinstance(expected, bool):
        return actual is expected
    if isinstance(actual, float | Fraction) and isinstance(expected, int | float | Fraction):
        are_whole = actual % 1 == 0 and expected % 1 == 0
        return actual == expected if are_whole else math.isclose(actual, expected)
    return bool(actual == expected)
