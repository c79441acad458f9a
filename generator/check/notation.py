"""The other shapes that a formula or code may take in a translation: split, unmarked or worded."""

import html
import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import product

from generator.check.facts import Fact
from generator.check.local_notation import SAME_SIGNS
from generator.check.numbers.words import UNSPACED

LONGEST_UNMARKED = 60  # symbols
RELATION = re.compile(r"[=<>≤≥]|&[lg]t;|\\[lg]eq?(?![a-z])")


def symbols_of(fact: Fact) -> str:
    text = html.unescape(re.sub(r"<[^<>]*>", "", fact.key)) if fact.kind == "formula" else fact.key
    return re.sub(r"[\s_\u2061-\u2064]", "", text).translate(SAME_SIGNS)


def is_split(wholes: Sequence[Fact], pieces: Sequence[Fact]) -> bool:
    """Tells whether `pieces` are `wholes` cut up, in whatever order a grammar asks for."""
    if not 0 < len(wholes) < len(pieces):
        return False
    rest = re.sub("[,.;]", "", " ".join(fact.key for fact in wholes))
    for key in sorted((re.sub("[,.;]", "", fact.key) for fact in pieces), key=len, reverse=True):
        if key not in rest:
            return False
        rest = rest.replace(key, " ", 1)
    return not rest.strip()


def figures_of(fact: Fact) -> str:
    """Returns a fact's text, with the digits of each number brought together."""
    text = re.sub(r"\{([.,])\}", r"\1", fact.inside)
    return re.sub(r"\\+[A-Za-z]+", " ", re.sub(r"\\+[,; ] *", " ", text))


def likest_order(facts: Sequence[Fact], models: Sequence[Fact]) -> list[Fact]:
    """Puts each fact in the place of the model that it is most like, as word order differs."""

    def likeness(pair: tuple[int, ...]) -> float:
        texts = models[pair[0]].typed[:LONGEST_UNMARKED], facts[pair[1]].typed[:LONGEST_UNMARKED]
        return SequenceMatcher(None, *texts).ratio()

    chosen: dict[int, int] = {}
    for place, index in sorted(product(range(len(facts)), repeat=2), key=likeness, reverse=True):
        if place not in chosen and index not in chosen.values():
            chosen[place] = index
    return [facts[chosen[place]] for place in sorted(chosen)]


def times_in_prose(symbols: str, words: str) -> int:
    spaced = r"[\s_¤^,.\\]*?".join(map(re.escape, symbols))
    pattern = rf"(?<![^\W_{UNSPACED}]){spaced}(?![^\W_{UNSPACED}])"
    return len(re.findall(pattern, words.translate(SAME_SIGNS)))


def worded_as(
    formula: Fact, own_words: str, spare: Sequence[Fact], other_words: str
) -> list[Fact] | None:
    """Finds a relation put into words: `$≤ 9$` as "at most 9", or `$k = 2$` as "$k$ from 2".

    Gives its terms among the other text's `spare` formulae; None if it is not worded there.
    """
    terms = ["".join(term.split()) for term in RELATION.split(formula.inside)]
    if len(terms) != 2 or not any(terms):
        return None
    found = []
    for term in filter(None, terms):
        if twin := next((fact for fact in spare if "".join(fact.inside.split()) == term), None):
            found.append(twin)
        elif not term.isdecimal() or _count(term, other_words) <= _count(term, own_words):
            return None
    return found


def _count(number: str, words: str) -> int:
    return re.findall(r"\d+", words).count(number)
