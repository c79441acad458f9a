"""The chance that two of some *people* share a birthday, in a year of 365 equally likely days."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import comb, perm

CASES = (2, 3, 5, 10, 15, 20, 22, 23, 30, 40, 50, 57, 70)
LIMITS = (1, 366)
FUNCTION = "sharedBirthday"
DAYS = 365


@dataclass(frozen=True)
class Arrival:
    person: int
    free_days: int  # nobody's birthday yet, if all so far differ
    chance: float


def answer(people: int) -> Fraction:
    return 1 - Fraction(perm(DAYS, people), DAYS**people)


def pairs(people: int) -> int:
    return comb(people, 2)


VALUES = {"pairs": pairs}


def trace(people: int) -> Iterator[Arrival]:
    for person in range(1, people + 1):
        yield Arrival(person, free_days=DAYS - person + 1, chance=round(float(answer(person)), 4))
