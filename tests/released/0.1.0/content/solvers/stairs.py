from dataclasses import dataclass
from enum import Enum

CASES = (2, 3, 20)
LIMITS = (1, 500)
FUNCTION = "climb"


class Parity(Enum):
    EVEN = "even"
    ODD = "odd"


@dataclass(frozen=True)
class Stair:
    stair: int
    ways: int
    parity: Parity


@dataclass(frozen=True)
class Top:
    last_two: tuple
    strides: frozenset
    is_round: bool
    share: float
    remark: None


def answer(n):
    before, ways = 1, 1
    for _ in range(n - 1):
        before, ways = ways, before + ways
    return ways


VALUES = {"down_too": lambda n: answer(n) ** 2}


def trace(n):
    for stair in range(1, n + 1):
        ways = answer(stair)
        yield Stair(stair, ways, Parity.ODD if ways % 2 else Parity.EVEN)
    yield Top((answer(n - 1), answer(n)), frozenset({2, 1}), n % 10 == 0, 0.5, None)
