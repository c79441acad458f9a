"""Finds what a translation leaves out: a paragraph, a heading, a list's item or a sentence."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Literal

from generator.check.facts import Statement
from generator.check.paragraph_check import Comparison
from generator.check.sentences import HEADING, ITEM, ROW, UNMARKED, Sentence, length, sentences
from generator.model.problems import counted, excerpt

Sides = tuple[Statement, Statement]  # a source's paragraph, and its translation
Omission = tuple[int, str]  # the place of its pair in the section, and what to say

PARTS = {"heading": HEADING, "list item": ITEM, "table row": ROW}
# The lengths of sentences are matched after Gale and Church. A cost is a negative log-likelihood.
VARIANCE = 1.5  # of a translation's length, for each letter
JOINING_COST, DROPPING_COST = 2.0, 3.0
MOST_SENTENCES = 60
FEWEST_LETTERS = 8  # less may be a list of figures, or a word that a translator can spare
# Until a file shows its own ratio of lengths, its translator is taken to be terse.
TERSE_RATIO, TERSE_LETTERS = 0.95, 200


def length_ratio(pairs: Iterable[Sides]) -> float:
    """Returns how long the translation runs, judged by paragraphs with as many sentences."""
    whole = [pair for pair in pairs if len(sentences(pair[0])) == len(sentences(pair[1]))]
    before, after = (sum(length(pair[side].words) for pair in whole) for side in (0, 1))
    return (after + TERSE_RATIO * TERSE_LETTERS) / (before + TERSE_LETTERS)


def omissions(section: str, comparisons: Sequence[Comparison], ratio: float) -> Iterator[Omission]:
    pairs = [(each.original, each.translated) for each in comparisons]
    if missing := list(_missing_parts(section, pairs)):
        yield from missing
        return
    # Paragraphs may be split and joined, so their sentences are matched through the section.
    is_regrouped = any(not (source.lines and translated.lines) for source, translated in pairs)
    if is_regrouped and sum(len(sentences(source)) for source, _ in pairs) <= MOST_SENTENCES:
        dropped = _dropped(comparisons, ratio)
    else:
        dropped = [sentence for each in comparisons for sentence in _dropped([each], ratio)]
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


def _dropped(comparisons: Sequence[Comparison], ratio: float) -> list[Sentence]:
    """Returns the sentences that seem left out.

    Translators join sentences freely, so it is not enough that there are fewer. The text must
    also be short of a sentence's length, or of its numbers.
    """
    original = [s for each in comparisons for s in sentences(each.original)]
    translated = [s for each in comparisons for s in sentences(each.translated)]
    unpaired = [s for c in comparisons if not c.translated.lines for s in sentences(c.original)]
    fates = [_fate(s, each) for each in comparisons for s in sentences(each.original)]
    old = [length(sentence.text) for sentence in original]
    new = [length(sentence.text) / ratio for sentence in translated]
    if any(UNMARKED.search(sentence.text) for sentence in original + translated):
        suspects = [i for i, s in enumerate(original) if s in unpaired and fates[i] != "kept"]
    elif len(new) < len(old) <= MOST_SENTENCES:
        suspects = _unmatched(old, new, [fate == "kept" for fate in fates])
    else:
        return []
    is_short = sum(old) - sum(new) > sum(old[i] for i in suspects) / 2
    dropped = (
        original[i] for i in suspects if is_short or fates[i] == "lost" or original[i] in unpaired
    )
    return [s for s in dropped if length(re.sub(r"\d", "", s.text)) >= FEWEST_LETTERS]


def _fate(sentence: Sentence, comparison: Comparison) -> Literal["kept", "lost", "unknown"]:
    """Tells what became of a source's sentence, as far as its numbers show."""
    source, translation = comparison.old_numbers, comparison.new_numbers
    own = [n for n in source.all if n.start in sentence.offsets and n.form != "vague"]
    unmatched = {number.values[0] for number in source.left}
    if any(number.values[0] not in unmatched for number in own):
        return "kept"
    is_lost = any(
        not (translation.states(n) or translation.may_inflect(n))
        and not translation.places_of_words_like(n)
        for n in own
    )
    return "lost" if is_lost else "unknown"


def _unmatched(old: list[float], new: list[float], is_kept: list[bool]) -> list[int]:
    """Matches sentences by their lengths, and returns the places of those with no partner."""

    @cache
    def cheapest(i: int, j: int) -> tuple[float, tuple[int, ...]]:
        """Returns the cost of matching what follows these places, and the sentences dropped."""
        if i == len(old):
            return (0 if j == len(new) else math.inf), ()
        cost, dropped = cheapest(i + 1, j)
        ways = [(math.inf, ()) if is_kept[i] else (cost + DROPPING_COST, (i, *dropped))]
        for a, b in ((1, 1), (2, 1), (3, 1), (4, 1), (1, 2)):
            if i + a <= len(old) and j + b <= len(new):
                cost, dropped = cheapest(i + a, j + b)
                cost += _mismatch(sum(old[i : i + a]), sum(new[j : j + b]))
                ways.append((cost + JOINING_COST * (a + b - 2), dropped))
        return min(ways)

    return list(cheapest(0, 0)[1])


def _mismatch(old: float, new: float) -> float:
    return (old - new) ** 2 / (VARIANCE * (old + new + 1))
