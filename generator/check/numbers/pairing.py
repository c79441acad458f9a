"""Pairs off the numbers that two texts agree on."""

import re
from collections import Counter, defaultdict
from itertools import product

from generator.check.numbers.context import Numbers
from generator.check.numbers.reading import Number, value_of

GROUPS = re.compile(r"\d++(?:[, ]\d++)++|[012]?\d\.[0-5]\d")
ENDS_IN_ZERO = re.compile(r"\d++,0")
MOST_TO_REGROUP = 120  # further numbers are read one way only
MOST_TO_PLACE = 30  # beyond so many equal numbers, they are paired in order


def cancel_equals(source: Numbers, translation: Numbers) -> None:
    """Strikes out equal numbers: digits first, or an article could answer for a sum's 1."""
    if [n.typed for n in source.left] == [n.typed for n in translation.left]:
        source.left, translation.left = [], []
        return
    _cancel_regrouped(source, translation, ENDS_IN_ZERO)  # or "3,0" would answer for the 3 alone
    _cancel_regrouped(translation, source, ENDS_IN_ZERO)
    _cancel(source, translation, {"digits"})
    _cancel_regrouped(source, translation, GROUPS)
    _cancel_regrouped(translation, source, GROUPS)
    _cancel(source, translation, {"digits", "words"})
    _cancel(source, translation, {"digits", "words", "vague"})


def _cancel(source: Numbers, translation: Numbers, forms: set[str]) -> None:
    rank = 0
    while candidates := [n for n in source.left if n.form in forms and rank < len(_keys(n))]:
        olds, news = defaultdict(list), defaultdict(list)
        for old in candidates:
            olds[_keys(old)[rank]].append(old)
        for new in (n for n in translation.left if n.form in forms):
            for key in _keys(new):
                news[key].append(new)
        paired: set[Number] = set()
        for key, equals in olds.items():
            for old, new in _nearest_first(equals, news[key], source, translation):
                if old not in paired and new not in paired:
                    paired |= {old, new}
        source.remove(list(paired))
        translation.remove(list(paired))
        rank += 1


def _nearest_first(
    olds: list[Number], news: list[Number], source: Numbers, translation: Numbers
) -> list[tuple[Number, Number]]:
    """Lists the possible pairs, the likeliest first, so that the changed number is left over."""
    if max(len(olds), len(news)) > MOST_TO_PLACE:
        return list(zip(olds, news, strict=False))

    figures = {old for old in olds if source.is_among_figures(old)}
    figures |= {new for new in news if translation.is_among_figures(new)}

    articles = {new for new in news if new.form == "vague" and not translation.is_among_words(new)}

    def unlikeliness(pair: tuple[Number, Number]) -> tuple[bool, bool, float]:
        old, new = pair
        distance = abs(source.place(old) - translation.place(new))
        return old.form == new.form == "vague", (old in figures) != (new in figures), distance

    pairs = (
        pair for pair in product(olds, news) if not (pair[0] in figures and pair[1] in articles)
    )
    return sorted(pairs, key=unlikeliness)


def _cancel_regrouped(one: Numbers, other: Numbers, form: re.Pattern[str]) -> None:
    """Strikes out a number, such as "0,1" or the time "10.30", that `other` has as several."""
    candidates = [n for n in other.left if n.form == "digits" and "." not in n.typed]
    free = {number: _groups(number) for number in candidates[:MOST_TO_REGROUP]}
    lists = [n for n in one.left if form.fullmatch(n.typed)]
    for number in lists[:MOST_TO_REGROUP]:
        wanted, found = _groups(number), []
        for candidate, groups in free.items():
            if groups.keys() <= wanted.keys() and groups <= wanted:
                wanted -= groups
                found.append(candidate)
        if not wanted and len(found) > 1:
            one.remove([number])
            other.remove(found)
            free = {candidate: free[candidate] for candidate in free if candidate not in found}


def _groups(number: Number) -> Counter[str]:
    return Counter(value_of(group) for group in re.findall(r"\d+", number.typed))


def _keys(number: Number) -> tuple[str, ...]:
    """Returns what a number is matched by: its values, then its digits as they were typed."""
    # Digits that were copied as they stood are equal, however each language would read them.
    is_plain = number.form != "digits" or number.typed in number.values
    return number.values if is_plain else (*number.values, f"as typed: {number.typed}")
