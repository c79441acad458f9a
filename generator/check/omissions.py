"""Finds what a translation leaves out: a paragraph, a heading, a list's item or a sentence."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from generator.check.facts import Statement
from generator.check.sentences import HEADING, ITEM, ROW, Sentence, length, sentences
from generator.model.problems import counted, excerpt

Sides = tuple[Statement, Statement]  # a source's paragraph, and its translation
Omission = tuple[int, str]  # the place of its pair in the section, and what to say

PARTS = {"heading": HEADING, "list item": ITEM, "table row": ROW}
# The lengths of sentences are matched after Gale and Church. A cost is a negative log-likelihood.
VARIANCE = 1.5  # of a translation's length, for each letter
JOINING_COST, DROPPING_COST = 2.0, 3.0
MUCH_SHORTER = 0.8
MOST_SENTENCES = 60
FEWEST_LETTERS = 8  # less may be a list of figures, or a word that a translator can spare
USUAL_LENGTH = 200  # letters taken to translate one for one, which steadies a short file's ratio


def length_ratio(pairs: Iterable[Sides]) -> float:
    """Returns how long the translation runs, judged by paragraphs with as many sentences."""
    whole = [pair for pair in pairs if len(sentences(pair[0])) == len(sentences(pair[1]))]
    before, after = (sum(length(pair[side].words) for pair in whole) for side in (0, 1))
    return (after + USUAL_LENGTH) / (before + USUAL_LENGTH)


def omissions(section: str, pairs: Sequence[Sides], ratio: float) -> Iterator[Omission]:
    if missing := list(_missing_parts(section, pairs)):
        yield from missing
        return
    # Paragraphs may be split and joined, so their sentences are matched through the section.
    original, translated = ([s for pair in pairs for s in sentences(pair[side])] for side in (0, 1))
    is_regrouped = any(not (pair[0].lines and pair[1].lines) for pair in pairs)
    if is_regrouped and len(original) <= MOST_SENTENCES:
        dropped = _dropped(original, translated, ratio)
    else:
        dropped = [s for a, b in pairs for s in _dropped(sentences(a), sentences(b), ratio)]
    for place, (source, _) in enumerate(pairs):
        if gone := [sentence for sentence in dropped if sentence.line in source.lines]:
            quoted = excerpt(gone[0].text.replace("¤", "…"), 40)
            yield place, f"the source's sentence '{quoted}' seems to be left out; translate it"


def _missing_parts(section: str, pairs: Sequence[Sides]) -> Iterator[Omission]:
    for noun, mark in PARTS.items():
        counts = [[len(mark.findall(side.typed)) for side in pair] for pair in pairs]
        wanted, found = map(sum, zip(*counts, strict=True))
        if found < wanted:
            place = next(place for place, (before, after) in enumerate(counts) if after < before)
            message = f"the {section} has {counted(found, noun)}, the source's {wanted}"
            yield place, f"{message}; translate what is left out"


def _dropped(original: list[Sentence], translated: list[Sentence], ratio: float) -> list[Sentence]:
    """Returns the sentences that seem left out. Those that were only joined keep their length."""
    old = [length(sentence.text) for sentence in original]
    new = [length(sentence.text) / ratio for sentence in translated]
    is_shorter = len(new) < len(old) or (len(old) > 1 and sum(new) < MUCH_SHORTER * sum(old))
    if not is_shorter or max(len(old), len(new)) > MOST_SENTENCES:
        return []

    @cache
    def cheapest(i: int, j: int) -> tuple[float, tuple[int, ...]]:
        """Returns the cost of matching what follows these places, and the sentences dropped."""
        if i == len(old):
            return (0 if j == len(new) else math.inf), ()
        cost, dropped = cheapest(i + 1, j)
        ways = [(cost + DROPPING_COST, (i, *dropped))]
        for a, b in ((1, 1), (2, 1), (3, 1), (4, 1), (1, 2)):
            if i + a <= len(old) and j + b <= len(new):
                cost, dropped = cheapest(i + a, j + b)
                cost += _mismatch(sum(old[i : i + a]), sum(new[j : j + b]))
                ways.append((cost + JOINING_COST * (a + b - 2), dropped))
        return min(ways)

    dropped = (original[index] for index in cheapest(0, 0)[1])
    return [s for s in dropped if length(re.sub(r"\d", "", s.text)) >= FEWEST_LETTERS]


def _mismatch(old: float, new: float) -> float:
    return (old - new) ** 2 / (VARIANCE * (old + new + 1))
