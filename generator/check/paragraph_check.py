"""Compares the numbers, formulae, code and links of a paragraph with its source's."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import get_args

from generator.check.facts import GAP, Fact, Finding, Kind, Statement
from generator.check.formulae import UNREAD, is_reworded
from generator.check.links import is_localised
from generator.check.notation import (
    LONGEST_UNMARKED,
    figures_of,
    is_split,
    likest_order,
    symbols_of,
    times_in_prose,
    worded_as,
)
from generator.check.numbers.context import Numbers
from generator.check.numbers.conversions import cancel_converted
from generator.check.numbers.judging import differences
from generator.check.numbers.pairing import cancel_equals
from generator.check.numbers.reading import Number
from generator.check.prose_sums import changed_steps
from generator.model.problems import excerpt

NOTATION = ("formula", "inline-code")
MOST_TO_PAIR = 12  # further facts are only set against each other in order
MOST_TO_SEEK = 40  # in the other text's prose, each of which takes a pass over it


class _Side:
    """One text of a comparison, with the facts and numbers that the other lacks."""

    def __init__(self, own: Statement, other: Statement, language: str, is_source: bool) -> None:
        self.statement = own
        self.left = _surplus(own.facts, other.facts)
        self.language, self.is_source = language, is_source
        self.unmarked: list[Fact] = []  # notation that the other text has as prose

    def of_kind(self, kind: Kind) -> list[Fact]:
        return [fact for fact in self.left if fact.kind == kind]

    def unmark(self, facts: Sequence[Fact]) -> None:
        self.unmarked += facts
        self.left = _surplus(self.left, facts)

    def numbers(self) -> Numbers:
        notation = "".join(GAP + figures_of(fact) for fact in self.unmarked)
        numbers = Numbers(self.statement.words + notation, self.language, is_source=self.is_source)
        formulae = (fact.inside for fact in self.statement.facts if fact.kind == "formula")
        numbers.in_notation = set(re.findall(r"\d+", " ".join(formulae)))
        return numbers


class Comparison:
    """A paragraph and its translation, after all that they agree on has been cancelled."""

    def __init__(
        self, original: Statement, translated: Statement, source: str, language: str
    ) -> None:
        self.original, self.translated, self.language = original, translated, language
        self.old = _Side(original, translated, source, is_source=True)
        self.new = _Side(translated, original, language, is_source=False)
        self._cancel_notation()
        self.old_numbers, self.new_numbers = self.old.numbers(), self.new.numbers()
        cancel_equals(self.old_numbers, self.new_numbers)
        cancel_converted(self.old_numbers, self.new_numbers)

    def _cancel_notation(self) -> None:
        """Strikes out notation that was split, joined or unmarked. Its numbers become prose."""
        lost, gained = self.old.of_kind("formula"), self.new.of_kind("formula")
        if is_split(lost, gained) or is_split(gained, lost):
            self.old.left = _surplus(self.old.left, lost)
            self.new.left = _surplus(self.new.left, gained)
        sides = ((self.old, self.new), (self.new, self.old))
        unmarked = [
            [fact for fact in own.left[:MOST_TO_SEEK] if _is_unmarked(fact, own, other)]
            for own, other in sides
        ]
        self.old.unmark(unmarked[0])
        self.new.unmark(unmarked[1])
        for own, other in sides:
            for fact in own.of_kind("formula")[:MOST_TO_SEEK]:
                spare = other.of_kind("formula")
                terms = worded_as(fact, own.statement.words, spare, other.statement.words)
                if terms is not None:
                    own.unmark([fact])
                    other.unmark(terms)

    def findings(
        self, line: int, *, is_hint: bool = False, before: "Comparison | None" = None
    ) -> Iterator[Finding]:
        """Yields the differences, with omissions at `line`. `before` is the paragraph above."""
        for kind in get_args(Kind):
            for old, new in self._differences(kind):
                message = _message(kind, old.typed if old else None, new.typed if new else None)
                yield new.line if new else line, f"{kind}-differs", message
        words = self.translated.words
        if self._has_unread_formula() or self.old_numbers.text == self.new_numbers.text:
            return
        lacks_formula = len(self.old.of_kind("formula")) > len(self.new.of_kind("formula"))
        for was, now in differences(self.old_numbers, self.new_numbers, is_hint=is_hint):
            if lacks_formula and now and not was:
                continue  # it may be what remains of the formula, which has been reported
            if was and not now and before and self._may_refer_back(was, before):
                continue
            at = self.translated.line_at(now.start) if now and now.start < len(words) else line
            message = _message("number", was.typed if was else None, now.typed if now else None)
            yield at, "number-differs", message
        for old_step, new_step, offset in changed_steps(self.original.words, words):
            message = _message("formula", str(old_step), str(new_step))
            yield self.translated.line_at(offset), "formula-differs", message

    def _may_refer_back(self, number: Number, before: "Comparison") -> bool:
        """Tells whether it repeats the paragraph above: "60° triangles" may be "such ones"."""
        label = self.old_numbers.label_of(number)
        earlier = map(before.old_numbers.label_of, before.old_numbers.all)
        return bool(label) and label in earlier and before.new_numbers.states(number)

    def _has_unread_formula(self) -> bool:
        """Tells whether the translator broke one, which the build reports."""
        was, now = (sum(f.key.startswith(UNREAD) for f in s.left) for s in (self.old, self.new))
        return was != now

    def _differences(self, kind: Kind) -> Iterator[tuple[Fact | None, Fact | None]]:
        if kind == "formula" and self._has_unread_formula():
            return
        lost, gained = self.old.of_kind(kind), self.new.of_kind(kind)
        for fact in lost[:MOST_TO_PAIR]:
            rivals = gained[:MOST_TO_PAIR]
            if twin := next((rival for rival in rivals if self._is_equivalent(fact, rival)), None):
                lost.remove(fact)
                gained.remove(twin)
        stated, kept = set(self.original.facts), set(self.translated.facts)
        # Where there are more on one side, the likeliest to have been changed are the unrepeated.
        lost.sort(key=lambda fact: _may_go(fact, kept))
        gained.sort(key=lambda fact: _may_go(fact, stated))
        count = min(len(lost), len(gained), MOST_TO_PAIR)
        gained[:count] = likest_order(gained[:count], lost[:count])
        for old, new in zip_longest(lost, gained):
            if old and new:
                is_same = self._is_equivalent(old, new)
            else:
                is_same = _may_go(old, kept) if old else _may_go(new, stated)
            if not is_same:
                yield old, new

    def _is_equivalent(self, old: Fact, new: Fact) -> bool:
        if old.kind == "link":
            return is_localised(old.key, new.key, self.language)
        macros = self.original.macros, self.translated.macros
        return old.kind == "formula" and is_reworded(old.inside, new.inside, macros)


def cancel_moved(comparisons: Sequence[Comparison]) -> None:
    """Strikes out what one paragraph lost and another gained, when they were split or joined."""
    lost = {fact for each in comparisons for fact in each.old.left}
    gained = {fact for each in comparisons for fact in each.new.left}
    lost_values = {n.values[0] for each in comparisons for n in each.old_numbers.left}
    gained_values = {v for each in comparisons for n in each.new_numbers.left for v in n.values}
    for each in comparisons:
        for side in (each.old, each.new):
            side.left = [fact for fact in side.left if not (fact in lost and fact in gained)]
        for numbers in (each.old_numbers, each.new_numbers):
            moved = lost_values & gained_values
            numbers.remove([n for n in numbers.left if moved.intersection(n.values)])


def _surplus(facts: Sequence[Fact], others: Sequence[Fact]) -> list[Fact]:
    unmatched, surplus = Counter(others), []
    for fact in facts:
        unmatched[fact] -= 1
        if unmatched[fact] < 0:
            surplus.append(fact)
    return surplus


def _may_go(fact: Fact, others: set[Fact]) -> bool:
    """Tells whether a fact may be left out: as a repeat, or as a lone symbol put into words."""
    return fact in others or (fact.kind == "formula" and len(symbols_of(fact)) < 2)


def _is_unmarked(fact: Fact, own: _Side, other: _Side) -> bool:
    if fact.kind not in NOTATION:
        return False
    symbols = symbols_of(fact)
    if any(rival.kind != fact.kind and symbols_of(rival) == symbols for rival in other.left):
        return True  # code for a formula, or the reverse
    if re.fullmatch(r"-?\d[\d.]*", symbols) and "<" not in fact.key:
        return not other.of_kind(fact.kind)
    if not 0 < len(symbols) <= LONGEST_UNMARKED:
        return False
    here, there = (times_in_prose(symbols, side.statement.words) for side in (own, other))
    # A lone letter may be a word of the other language, and must not hide a change of symbol.
    return there > here and not (len(symbols) == 1 and other.of_kind(fact.kind))


def _message(kind: str, old: str | None, new: str | None) -> str:
    noun = kind.replace("-", " ")
    if old and old == new and kind == "formula":
        return f"a macro in {excerpt(old)} is not defined as in the source; make them agree"
    if old and new:
        # Two long formulae are quoted from just before the place where they part.
        pairs = enumerate(zip_longest(old, new))
        shared = next((index for index, (one, other) in pairs if one != other), 0)
        start = shared - 20 if shared > 30 else 0
        cut = "…" if start else ""
        was, now = (cut + excerpt(typed[start:]) for typed in (old, new))
        return f"the {noun} {now} is {was} in the source; make them agree"
    if old:
        return f"the source's {noun} {excerpt(old)} is missing here; put it back"
    assert new
    return f"the {noun} {excerpt(new)} is not in the source; mend or remove it"
