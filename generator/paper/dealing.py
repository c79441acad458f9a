"""Deals cases and choices to numbered packs.

What a pack gets depends only on its number and on the puzzle's slug. So a key matches its pack,
whatever else is printed with either, in whichever language and on whichever day.
"""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from generator.system.fingerprints import fingerprint

Item = TypeVar("Item")


def dealt(items: Sequence[Item], seed: str, number: int) -> list[Item]:
    """Returns the items in the order for a pack. Its first is never the previous pack's first.

    Packs come in rounds of one for each item, and within a round no item has a place twice.
    """
    if len(items) < 2:
        return list(items)
    last_round, turn = divmod(number - 1, len(items))
    places: list[int] = []
    for each_round in range(last_round + 1):
        closer = places[-1:]
        places = sorted(range(len(items)), key=partial(fingerprint, seed, each_round))
        if places[:1] == closer:
            places.reverse()
    return [items[place] for place in places[turn:] + places[:turn]]
