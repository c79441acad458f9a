"""Joins a source's answers with a translation's words. No number comes from the translation."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from generator.model.answers import Amount, Answer, Computed, Listing, Phrase, unit_of
from generator.model.questions import Question, WrittenAnswer


def translated_answers(source: Question, translation: Question) -> list[Answer] | None:
    """Returns the source's answers in the translation's words, or None if they don't pair up."""
    worded, own = source.worded, translation.worded
    if not (worded and own):
        return [written.answer for written in source.answers]
    if all(isinstance(written.answer, Phrase) for written in worded):
        if any(unit_of(written.answer) for written in own):
            return None
        # A language may have more ways to say it, or fewer.
        others = [written.answer for written in source.answers if not written.words]
        place = source.answers.index(worded[0])
        return [*others[:place], *(Phrase(written.words) for written in own), *others[place:]]
    if len(worded) != len(own) or _are_reordered(worded, own):
        return None
    twins = iter(own)
    answers = [_in_words_of(w.answer, next(twins)) if w.words else w.answer for w in source.answers]
    return [*filter(None, answers)] if all(answers) else None


def _are_reordered(sources: Sequence[WrittenAnswer], own: Sequence[WrittenAnswer]) -> bool:
    words = ([written.words for written in side] for side in (sources, own))
    values = ([_value_of(written.answer) for written in side] for side in (sources, own))
    return is_reordered(*words) or is_reordered(*values)


def values_in(question: Question) -> list[Fraction]:
    """Returns the amounts among a question's answers, which are the same in any language."""
    values = (_value_of(written.answer) for written in question.answers)
    return [value for value in values if value is not None]


def _value_of(answer: Answer) -> Fraction | None:
    return answer.value if isinstance(answer, Amount) else None


def is_reordered(sources: Sequence[object], own: Sequence[object]) -> bool:
    """Tells whether something that needed no translation, such as a name, is in another place."""
    pairs = zip(sources, own, strict=False)
    return any(a and b and a != b and b in sources and a in own for a, b in pairs)


def _in_words_of(answer: Answer, twin: WrittenAnswer) -> Answer | None:
    if isinstance(answer, Phrase):
        return Phrase(twin.words)
    if isinstance(answer, Amount | Computed):
        return replace(answer, unit=twin.words)
    if not isinstance(answer, Listing):
        return answer
    if unit_of(answer):
        own: Sequence[Amount | Phrase] = [Phrase(twin.words)] * len(answer.items)
    elif isinstance(twin.answer, Listing) and len(twin.answer.items) == len(answer.items):
        own = twin.answer.items
    else:
        return None
    if answer.is_ordered and is_reordered(answer.items, own):
        return None
    return replace(answer, items=tuple(map(_item_in_words_of, answer.items, own)))


def _item_in_words_of(item: Amount | Phrase, twin: Amount | Phrase) -> Amount | Phrase:
    if isinstance(item, Phrase):
        return twin if isinstance(twin, Phrase) else item
    unit = twin.text if isinstance(twin, Phrase) else twin.unit
    return replace(item, unit=unit) if item.unit and unit else item
