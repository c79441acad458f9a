"""Pairs off the amounts that a translator has put in another unit."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from itertools import pairwise

from generator.check.numbers.context import Numbers
from generator.check.numbers.reading import LONGEST_SCALED, Number
from generator.check.numbers.units import MONEY, PERCENT

# Each with how many of the first make the second.
DURATIONS = (
    ("duration-minute", "duration-hour", 60),
    ("duration-hour", "duration-day", 24),
    ("duration-day", "duration-week", 7),
    ("duration-month", "duration-year", 12),
)
SAID_IN_WORDS = (0.25, 0.5, 0.75, 1, 1.5)  # of a unit, as in "half an hour"
MOST_TO_CONVERT = 20  # unmatched numbers; more are no conversions


def cancel_converted(source: Numbers, translation: Numbers) -> None:
    """Strikes out conversions among the numbers that `cancel_equals` has left."""
    if len(_amounts(source) + _amounts(translation)) > MOST_TO_CONVERT:
        return
    sides = (source, translation), (translation, source)
    for own, other in sides:
        for number in _amounts(own):
            twins = (twin for twin in _spellings(other) if _is_converted(number, own, twin, other))
            if twin := next(twins, None):
                own.remove([number])
                other.remove(twin)
    for own, other in sides:
        own.remove([n for n in _amounts(own) if _is_duration_in_words(n, own, other)])


def _amounts(numbers: Numbers) -> list[Number]:
    return [n for n in numbers.left if n.form != "vague" and len(n.values[0]) <= LONGEST_SCALED]


def _spellings(numbers: Numbers) -> list[tuple[Number, ...]]:
    """Lists the unmatched amounts. Two words that touch may spell one, digit by digit."""
    amounts = _amounts(numbers)
    digits = [n for n in amounts if n.form == "words" and len(n.values[0]) == 1]
    return [*((a, b) for a, b in pairwise(digits) if a.end == b.start), *((n,) for n in amounts)]


def _is_converted(number: Number, own: Numbers, twin: Sequence[Number], other: Numbers) -> bool:
    value, converted = Decimal(number.values[0]), Decimal("".join(n.values[0] for n in twin))
    has_unit, twin_has_unit = partial(own.has_unit, number), partial(other.has_unit, twin[-1])
    if value < 1 and converted == 100 * value and has_unit(MONEY):
        return not twin_has_unit(MONEY)  # it is in cents
    if has_unit(PERCENT) and not (twin_has_unit(PERCENT) or twin_has_unit(MONEY)):
        # 20% off may be two tenths or a fifth off, or eight tenths of the price.
        shares = value / 100, value / 10, (100 - value) / 10, 100 - value
        return converted in shares or converted * value == 100
    return any(
        value == converted * factor and has_unit(small) and twin_has_unit(large)
        for small, large, factor in DURATIONS
    )


def _is_duration_in_words(number: Number, own: Numbers, other: Numbers) -> bool:
    """Tells whether the other text has a larger unit in its place: "a day" for "24 hours"."""
    for small, large, factor in DURATIONS:
        amount = float(number.values[0]) / factor
        if amount in SAID_IN_WORDS and own.has_unit(number, small):
            counts = (n.values[0] for n in other.left if other.has_unit(n, large))
            wrong = sum(count != "1" or amount < 1 for count in counts)  # "an hour and a half"
            if other.mentions(large) - wrong > own.mentions(large):
                return True
    return False
