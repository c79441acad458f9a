"""Sets a translation's paragraphs against its source's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from generator.check.facts import read_facts
from generator.markup.wording import translatable
from generator.model.documents import Document, Passage


@dataclass(frozen=True)
class Pair:
    """As a rule one paragraph on each side; more or none where a translator split or joined."""

    source: Sequence[Passage]
    translation: Sequence[Passage]


def align(source: Document, translation: Document) -> dict[str, list[Pair]]:
    original, translated = translatable(source), translatable(translation)
    return {
        name: list(_pairs(original.get(name, []), translated.get(name, [])))
        for name in original | translated
    }


def _pairs(source: Sequence[Passage], translation: Sequence[Passage]) -> Iterator[Pair]:
    runs = [(source, translation)]
    if len(source) != len(translation):
        matcher = SequenceMatcher(None, _landmarks(source), _landmarks(translation))
        runs = [(source[a:b], translation[c:d]) for _, a, b, c, d in matcher.get_opcodes()]
    for left, right in runs:
        if len(left) == len(right):
            yield from (Pair([one], [other]) for one, other in zip(left, right, strict=True))
        else:
            yield Pair(left, right)


def _landmarks(passages: Sequence[Passage]) -> list[frozenset[str]]:
    """Numbers, formulae and code read the same in both languages."""
    return [frozenset(fact.key for fact in read_facts([passage]).facts) for passage in passages]
