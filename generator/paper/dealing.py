"""Deals cases and choices to numbered packs.

What a pack gets depends only on its number and on the puzzle's slug. So a key matches its pack,
whatever else is printed with either, in whichever language and on whichever day.
"""

import re
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from generator.model.questions import Question
from generator.system.fingerprints import fingerprint

Item = TypeVar("Item")
LOOKS_BACK = re.compile(
    r"(?i)\b(?:above|previous|preceding|these|them|sopra|precedent[ei]|quest[ei])\b"
    r"|\b(?:first|last|other|prim[ei]|ultim[ei]|altr[ei]) (?:two|three|due|tre)\b"
    r"|^\W*(?:all|both|neither|tutt[ei]|entramb[ei]|nessun[oa] de(?:i|lle) due)\b"
)
IS_A_LETTER = re.compile(r"\b[A-Fa-f]\W*$")  # of a picture, as in "Shape B"
NAMES_LETTERS = re.compile(r"\b[A-Ea-e]\)?,? (?:and|or|nor|e|o|né|che|&) \(?[B-Fb-d]\b")


def movable_choices(question: Question) -> int:
    """Returns how many of the first choices can change places, and all still mean the same."""
    texts = [choice.text.text for choice in question.choices]
    if any(map(NAMES_LETTERS.search, texts)) or all(map(IS_A_LETTER.search, texts)):
        return 0
    # "All of the above" keeps its place, and so what is above it must stay above it.
    first = next((place for place, text in enumerate(texts) if LOOKS_BACK.search(text)), len(texts))
    return first if first > 1 else 0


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
