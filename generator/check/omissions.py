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
Fate = Literal["kept", "lost", "unknown"]

PARTS = {"heading": HEADING, "list item": ITEM, "table row": ROW}
# The lengths of sentences are matched after Gale and Church. A cost is a negative log-likelihood.
VARIANCE = 1.5  # of a translation's length, for each letter
JOINING_COST, DROPPING_COST = 2.0, 3.0
# A paragraph may run longer or shorter than its file: each factor with its cost.
STRETCHES = {0.9: 0.5, 1.0: 0.0, 1.1: 0.5}
# Until a file shows its own ratio of lengths, a translation is taken to run a little longer.
USUAL_RATIO, USUAL_LETTERS = 1.1, 200
MUCH_SHORTER = 0.8  # then a sentence may be gone though another, cut in two, makes up the count
MOST_SENTENCES = 60
FEWEST_LETTERS = 8  # less may be a list of figures, or a word that a translator can spare
QUESTION = re.compile("[?？؟՞፧]")


def length_ratio(pairs: Iterable[Sides]) -> float:
    """Returns how long the translation runs, judged by paragraphs with as many sentences."""
    whole = [pair for pair in pairs if len(sentences(pair[0])) == len(sentences(pair[1]))]
    before, after = (sum(length(pair[side].words) for pair in whole) for side in (0, 1))
    return (after + USUAL_RATIO * USUAL_LETTERS) / (before + USUAL_LETTERS)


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
    """Returns the sentences that seem left out, rather than joined to their neighbours."""
    original = [s for each in comparisons for s in sentences(each.original)]
    translated = [s for each in comparisons for s in sentences(each.translated)]
    if max(len(original), len(translated)) > MOST_SENTENCES:
        return []
    old = [length(sentence.text) for sentence in original]
    new = [length(sentence.text) / ratio for sentence in translated]
    is_shorter = len(new) < len(old) or (len(old) > 1 and sum(new) < MUCH_SHORTER * sum(old))
    if not is_shorter:
        return []
    fates = [_fate(s, each) for each in comparisons for s in sentences(each.original)]
    is_run_together = 3 * len(new) < len(old)  # by marks that Cocco does not know, or by none
    if is_run_together or any(UNMARKED.search(each.text) for each in original + translated):
        # Such sentences can't be counted, so only a gross loss shows.
        is_halved = sum(new) < sum(old) / 2
        unpaired = [s for c in comparisons if not c.translated.lines for s in sentences(c.original)]
        places = [
            i for i, s in enumerate(original) if fates[i] != "kept" and (is_halved or s in unpaired)
        ]
    else:
        places = _unmatched(old, new, fates)
    dropped = (original[place] for place in places)
    return [s for s in dropped if length(re.sub(r"\d", "", s.text)) >= FEWEST_LETTERS]


def _fate(sentence: Sentence, comparison: Comparison) -> Fate:
    """Tells what became of a source's sentence, as far as its numbers and question mark show."""
    source, translation = comparison.old_numbers, comparison.new_numbers
    own = [n for n in source.all if n.start in sentence.offsets and n.form != "vague"]
    unmatched = {number.values[0] for number in source.left}
    if any(number.values[0] not in unmatched for number in own):
        return "kept"
    lost_number = any(
        not (translation.states(n) or translation.may_inflect(n))
        and not translation.places_of_words_like(n)
        for n in own
    )
    lost_question = QUESTION.search(sentence.text) and not QUESTION.search(translation.text)
    return "lost" if lost_number or lost_question or not comparison.translated.lines else "unknown"


def _unmatched(old: list[float], new: list[float], fates: list[Fate]) -> list[int]:
    """Matches sentences by their lengths, and returns the places of those with no partner."""
    dropping_costs = {"kept": math.inf, "lost": 0, "unknown": DROPPING_COST}

    @cache
    def cheapest(i: int, j: int, stretch: float) -> tuple[float, tuple[int, ...]]:
        """Returns the cost of matching what follows these places, and the sentences dropped."""
        if i == len(old):
            return (STRETCHES[stretch] if j == len(new) else math.inf), ()
        cost, dropped = cheapest(i + 1, j, stretch)
        ways = [(cost + dropping_costs[fates[i]], (i, *dropped)), (math.inf, ())]
        for a, b in ((1, 1), (2, 1), (3, 1), (4, 1), (1, 2)):
            if i + a <= len(old) and j + b <= len(new):
                cost, dropped = cheapest(i + a, j + b, stretch)
                cost += _mismatch(sum(old[i : i + a]), sum(new[j : j + b]) / stretch)
                ways.append((cost + JOINING_COST * (a + b - 2), dropped))
        return min(ways)

    return list(min(cheapest(0, 0, stretch) for stretch in STRETCHES)[1])


def _mismatch(old: float, new: float) -> float:
    return (old - new) ** 2 / (VARIANCE * (old + new + 1))
