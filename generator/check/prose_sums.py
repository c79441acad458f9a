"""Compares the sums that are typed as prose, which are formulae all the same."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.check.local_notation import SAME_SIGNS

STEP = re.compile(r"(?=(?<![\d.,])(\d++) *+([-–−+×*·/÷=≠<>≤≥]) *+(\d++))")
# Each country has its own marks and order for these.
DATE = re.compile(
    r"(?<![\d/-])(?:\d{4}([-/])\d\d?\1\d\d?|\d\d?-\d\d?-\d{4}|\d\d?/\d\d?/(?:\d\d){1,2})(?![\d/])"
)
ORDER_MATTERS = "-/<>≤≥"


class Step(NamedTuple):
    """A sign between two numbers."""

    left: str
    sign: str
    right: str

    def __str__(self) -> str:
        return " ".join(self)


def changed_steps(source: str, translation: str) -> Iterator[tuple[Step, Step, int]]:
    """Yields the steps with another sign, or turned round, and their place in the translation."""
    before, after = _steps(source), _steps(translation)
    lost = {(step.left, step.right): step for step in before if step not in after}
    for new in (step for step in after if step not in before):
        turned = lost.get((new.right, new.left))
        if old := lost.get((new.left, new.right)):
            yield old, new, after[new]
        elif turned and turned.sign == new.sign and new.sign in ORDER_MATTERS:
            yield turned, new, after[new]


def _steps(words: str) -> dict[Step, int]:
    words = DATE.sub(lambda date: "¤" * len(date[0]), words)
    return {
        Step(found[1], found[2].translate(SAME_SIGNS), found[3]): found.start()
        for found in STEP.finditer(words)
    }
