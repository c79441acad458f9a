"""The sailors, the coconuts and the monkey.

A *turn* is one sailor's visit to the pile: he splits it into n *heaps*, gives the one coconut
over to the monkey, and hides a heap. The *morning* pile splits into n equal *shares*.

Lend the pile n − 1 coconuts and each turn simply multiplies it by (n − 1)/n. So a pile lasts the
night only if it is k·nⁿ − (n − 1), and the morning then finds k·(n − 1)ⁿ − (n − 1).
"""

from collections.abc import Iterator
from dataclasses import dataclass

CASES = range(2, 13)
LIMITS = (2, 10_000)
FUNCTION = "splitCoconuts"


@dataclass(frozen=True)
class Turn:
    sailor: int
    found: int
    monkey: int
    hidden: int
    left: int


@dataclass(frozen=True)
class Morning:
    found: int
    share: int


@dataclass(frozen=True)
class Total:
    who: int | str
    night: int
    morning: int
    total: int


class MonkeyTotal(Total):
    """Shares the sailors' table, with a caption of its own."""


def power(n: int) -> int:
    return int(n**n)


def morning_pile(n: int, k: int) -> int:
    return int(k * (n - 1) ** n - (n - 1))


def smallest_pile(n: int, over: int) -> int:
    """The smallest pile that leaves `over` coconuts in the morning, and no share empty."""
    # Modulo n, the morning pile is k·(−1)ⁿ + 1.
    k = (over - 1) * (-1 if n % 2 else 1) % n
    while morning_pile(n, k) < n + over:
        k += n
    return k * power(n) - (n - 1)


def answer(n: int) -> int:
    return smallest_pile(n, over=0)


def other_tale(n: int) -> int:
    """The answer when the monkey gets a coconut in the morning too."""
    return smallest_pile(n, over=1)


def next_pile(n: int) -> int:
    return answer(n) + n * power(n)


def left_at_dawn(n: int) -> int:
    return morning_pile(n, k=(answer(n) + n - 1) // power(n))


def morning_share(n: int) -> int:
    return left_at_dawn(n) // n


VALUES = {
    "other_tale": other_tale,
    "power": power,
    "left_at_dawn": left_at_dawn,
    "morning_share": morning_share,
    "next_pile": next_pile,
}


def trace(n: int) -> Iterator[Turn | Morning | Total]:
    pile, hidden = answer(n), []
    for sailor in range(1, n + 1):
        heap, over = divmod(pile, n)
        hidden.append(heap)
        yield Turn(sailor, found=pile, monkey=over, hidden=heap, left=(n - 1) * heap)
        pile = (n - 1) * heap
    share = pile // n
    yield Morning(found=pile, share=share)
    for sailor, heap in enumerate(hidden, 1):
        yield Total(sailor, night=heap, morning=share, total=heap + share)
    yield MonkeyTotal("monkey", night=n, morning=0, total=n)
