"""Judges the numbers that two texts do not share.

A number that took another's place is a difference. So is one that only one text has, unless an
ordinary word may stand for it in the other.
"""

import re
from collections.abc import Iterator
from itertools import zip_longest

from generator.check.numbers.context import Numbers
from generator.check.numbers.reading import Number, whole_of
from generator.check.numbers.units import MONEY, PERCENT

Difference = tuple[Number | None, Number | None]  # the source's, and the translation's

# Any language has words for these that are not numbers: none, a, single, both, twice, half…
ALWAYS_WORDS = 2
# And a translator may put digits for a word that holds a number: cube, dozen, hexadecimal…
OFTEN_WORDS = 16
CLAUSE_END = re.compile(r"[\s¤*_]*+(?:[.。]|\Z)")
FUSED = re.compile(r"-[^\W\d]")  # as the 5 of "5-gon" is
COUNTED = re.compile(r"[\s*_]*+[^\W\d]")  # "2 eggs" may become "a pair of eggs"
RANGE = re.compile(r"\s++[^\W\d]++\s++\d")  # but "2 to 9" keeps its 2
NEAR = 80  # characters: word order differs within a sentence, but no further
MOST_TO_WEIGH = 120  # beyond so many unmatched numbers, all are reported


def differences(source: Numbers, translation: Numbers, *, is_hint: bool) -> Iterator[Difference]:
    """Yields the faults among the numbers that `cancel_equals` has left."""
    lost, gained = ([n for n in side.left if n.form != "vague"] for side in (source, translation))
    if len(lost) + len(gained) > MOST_TO_WEIGH:
        yield from zip_longest(lost, gained)
        return
    # A form that CLDR does not list may yet be there, in a compound or with another ending.
    likes = {old: translation.places_of_words_like(old) for old in lost}
    # Its first word may even have been read as a number: the "сорок" of "сорок одну".
    starts = {place for old in lost for place in likes[old]}
    gained = [new for new in gained if translation.place(new) not in starts]
    likes |= {new: source.places_of_words_like(new) for new in gained}
    needed = {
        number
        for numbers, own, other in ((lost, source, translation), (gained, translation, source))
        for number in numbers
        if _must_be_matched(number, own, other, has_like_word=bool(likes[number]), is_hint=is_hint)
    }
    # Where a paragraph is freely retold, number words come and go.
    counts = [sum(n.values[0] not in ("0", "1", "2") for n in side) for side in (lost, gained)]
    is_retold = counts[0] != counts[1] and sum(counts) > 3

    def distance(pair: tuple[Number, Number]) -> float:
        return abs(source.place(pair[0]) - translation.place(pair[1])) * len(source.text)

    def has_likelier_word(number: Number, own: Numbers, rival_distance: float) -> bool:
        distances = (abs(own.place(number) - place) * len(source.text) for place in likes[number])
        # Both texts may have such a word, as "fifths" and "Fünftel".
        own_likes = own.places_of_words_like(number) if own.words.knows_inflections else []
        is_spare = number not in needed and len(likes[number]) > len(own_likes)
        return is_spare and any(d < rival_distance + NEAR / 8 for d in distances)

    def is_replaced(old: Number, new: Number) -> bool:
        apart = distance((old, new))
        if old.form == new.form == "digits":
            return apart < NEAR or bool({old, new} & needed)
        if has_likelier_word(old, source, apart) or has_likelier_word(new, translation, apart):
            return False
        # A number that is only repeated, against a "two" that may be "both", is weak evidence.
        is_repeat = translation.states(old) or source.states(new)
        is_weak = is_repeat and "2" in (*old.values, *new.values)
        return apart < (NEAR / 3 if is_weak else NEAR) and not is_retold

    rivals = [(old, new) for old in lost for new in gained if is_replaced(old, new)]
    rivals.sort(key=lambda pair: (sum(n.form != "digits" for n in pair), distance(pair)))
    for old, new in rivals:
        if old in lost and new in gained:
            lost.remove(old)
            gained.remove(new)
            yield old, new
    yield from ((old, None) for old in source.runs([n for n in lost if n in needed]))
    yield from ((None, new) for new in translation.runs([n for n in gained if n in needed]))


def _must_be_matched(
    number: Number, own: Numbers, other: Numbers, *, has_like_word: bool, is_hint: bool
) -> bool:
    """Tells whether its absence from `other` is a fault, even with no number in its place."""
    if number.form != "digits":
        return False  # "three-dimensional" may become "spatial"
    after, whole = own.text[number.end : number.end + 40], whole_of(number.values[0])
    if has_like_word and not own.is_source and not own.is_in_sum(number):
        return False  # "ones, twos and threes" may become "1, 2, 3"
    if own.is_among_figures(number) or (is_hint and CLAUSE_END.match(after)):
        return True
    if own.is_in_kept_fraction(number, other) or _has_left_its_unit(number, own, other):
        return True
    if has_like_word or own.has_a_word(number) or _is_repeat(number, own, other):
        return False
    is_figure = own.is_source and _stays_in_digits(number, own, other)
    if other.may_inflect(number) and not is_figure:
        return False
    if not own.is_source:
        is_explained = number.typed in other.in_notation or whole in (100, 1000)  # a century
        return not is_explained and (whole is None or whole > OFTEN_WORDS)
    if whole is None or is_hint or RANGE.match(after):
        return True
    if FUSED.match(after):
        return whole > OFTEN_WORDS
    if whole == 2 and is_figure and not other.words.has_dual:
        return True
    return whole > ALWAYS_WORDS or (whole > 0 and not COUNTED.match(after))


def _has_left_its_unit(number: Number, own: Numbers, other: Numbers) -> bool:
    """Tells whether the translation has kept the % or $ of a number, but with no number by it."""
    return own.is_source and any(
        own.has_unit(number, unit)
        and other.bare_mentions(unit) > own.bare_mentions(unit)
        and other.mentions(unit) >= own.mentions(unit)
        for unit in (MONEY, PERCENT)
    )


def _is_repeat(number: Number, own: Numbers, other: Numbers) -> bool:
    """One text may say once what the other says twice, but "3 days of 3 hours" needs both."""
    things = len(own.things_counted_by(number)) if own.is_source else 0
    return len(other.equals_of(number)) >= max(1, things)


def _stays_in_digits(number: Number, source: Numbers, translation: Numbers) -> bool:
    """Few spell out a price or a percentage, or a number when they keep another as small."""
    if source.text[number.end : number.end + 1].isalpha():
        return False  # "4th" often becomes a word
    if source.has_unit(number, MONEY) or source.has_unit(number, PERCENT):
        return True
    limit = 10 if (whole_of(number.values[0]) or 0) <= 10 else 100
    return bool(source.figures_up_to(limit) & translation.figures_up_to(limit))
