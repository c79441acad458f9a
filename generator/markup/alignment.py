"""Sets a translation's paragraphs against its source's, by what they say.

A paragraph and its translation are about as long, have one shape, and share their numbers,
formulae, code and many a word's stem. The alignment is the one that departs least from that.
"""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.markup.wording import translatable, unwrapped
from generator.model.documents import Document
from generator.model.passages import Passage
from generator.model.revisions import revisions
from generator.model.sections import form_of
from generator.model.site import Wording

LEFT_OUT = 3.0  # the cost of a paragraph with no partner
JOINED = 2.5  # of two paragraphs that stand for one
OUT_OF_STEP = 2.0  # more for either of those, where the two sides have as many paragraphs
BAND = 10  # how many paragraphs the two sides may drift, beyond the difference in their counts
LANDMARK = re.compile(r"\d+|`[^`]+`|\\[a-zA-Z]+|https?://[^\s/]+|\*\*|\?")
DIGIT_GROUP = re.compile(r"(?<=\d)(?:[.,\s]|\\+,)(?=\d{3}\b)")
SHAPE = re.compile(r"\s*+(#|[-*+](?= )|\d+(?=[.)] )|\||>|\$\$|!\[|<\w+|\[\^)?")
STEM = re.compile(r"\b[^\W\d]{4}")
DENSE = re.compile("[\u2e80-\u9fff\uac00-\ud7af]")  # one of these says as much as two letters


@dataclass(frozen=True)
class Pair:
    """A paragraph and its translation. A side has more, or none, after a split or a join."""

    source: Sequence[Passage]
    translation: Sequence[Passage]
    was: str | None = None  # the source as it was recorded, if it has changed; empty if it is new


def align(
    source: Document, translation: Document, recorded: Wording | None = None
) -> dict[str, list[Pair]]:
    """Returns each section's pairs. `recorded` is the source as it was translated, if known."""
    original, translated = translatable(source), translatable(translation)
    pairs = {}
    for name in original | translated:
        then = None if recorded is None else recorded.get(name, ())
        sources, own = original.get(name, []), translated.get(name, [])
        if form_of(name) == "words":
            pairs[name] = list(_by_place(sources, own, then))
        else:
            pairs[name] = _aligned([*_slots(sources, then)], own, may_join=form_of(name) != "hints")
    return pairs


def _by_place(
    sources: Sequence[Passage], own: Sequence[Passage], recorded: Sequence[str] | None
) -> Iterator[Pair]:
    """Pairs an answer's words in order, as its page does. They are too short to be recognised."""
    for place in range(max(len(sources), len(own))):
        source, translation = sources[place : place + 1], own[place : place + 1]
        now = "".join(map(unwrapped, source))
        was = now if recorded is None else "".join(recorded[place : place + 1])
        yield Pair(source, translation, None if was == now else was)


@dataclass(frozen=True)
class _Traits:
    text: str
    length: int
    shape: str
    landmarks: frozenset[str]
    stems: frozenset[str]

    @classmethod
    def of(cls, text: str) -> "_Traits":
        plain = DIGIT_GROUP.sub("", unicodedata.normalize("NFKD", text.casefold()))
        shape = SHAPE.match(text)
        return cls(
            text,
            len(text) + len(DENSE.findall(text)),
            re.sub(r"[-*+]|\d+", "-", (shape[1] or "") if shape else ""),
            frozenset(LANDMARK.findall(plain)),
            frozenset(STEM.findall(plain)),
        )

    def __add__(self, other: "_Traits") -> "_Traits":
        landmarks, stems = self.landmarks | other.landmarks, self.stems | other.stems
        text = f"{self.text} {other.text}"
        return _Traits(text, self.length + other.length, self.shape, landmarks, stems)

    def distance(self, other: "_Traits") -> float:
        """Returns how unlike two paragraphs are; below zero if there is evidence they are one."""
        if self.text == other.text:
            return -2 * LEFT_OUT  # as a draft has it
        shared = len(self.landmarks & other.landmarks)
        unshared = len(self.landmarks ^ other.landmarks)
        stems = len(self.stems & other.stems) / (min(len(self.stems), len(other.stems)) + 2)
        return (
            min(LEFT_OUT, 3 * abs(math.log((self.length + 20) / (other.length + 20))) ** 1.5)
            + 1.5 * (self.shape != other.shape)
            + 2 * (unshared - shared) / (shared + unshared + 1)
            - 3 * stems
        )


@dataclass(frozen=True)
class _Slot:
    """A paragraph that the source has, or had."""

    passage: Passage | None
    was: str | None
    wordings: tuple[_Traits, ...]  # a translation may follow either

    @property
    def is_optional(self) -> bool:
        """Whether it was added or removed, so that the translation may have it or not."""
        return not self.passage or self.was == ""


def _slots(passages: Sequence[Passage], recorded: Sequence[str] | None) -> Iterator[_Slot]:
    now, remaining = [*map(unwrapped, passages)], iter(passages)
    for old, new in revisions(now if recorded is None else [*recorded], now):
        wordings = tuple(_Traits.of(text) for text in dict.fromkeys((new, old)) if text is not None)
        passage = None if new is None else next(remaining)
        yield _Slot(passage, None if old == new else old or "", wordings)


def _aligned(slots: Sequence[_Slot], passages: Sequence[Passage], *, may_join: bool) -> list[Pair]:
    pairs = []
    i, j = len(slots), len(passages)
    steps = _cheapest_steps(slots, [_Traits.of(unwrapped(p)) for p in passages], may_join)
    while i or j:
        taken, given = steps[i, j]
        own, translated = slots[i - taken : i], passages[j - given : j]
        source = [slot.passage for slot in own if slot.passage]
        is_changed = any(slot.was is not None for slot in own)
        was = " ".join(s.wordings[0].text if s.was is None else s.was for s in own)
        if source or translated:
            pairs.append(Pair(source, translated, was if is_changed else None))
        i, j = i - taken, j - given
    return pairs[::-1]


def _cheapest_steps(
    slots: Sequence[_Slot], texts: Sequence[_Traits], may_join: bool
) -> dict[tuple[int, int], tuple[int, int]]:
    """Maps each count of paragraphs used on the two sides to how many its last pair took."""

    def steps_to(i: int, j: int) -> Iterator[tuple[float, int, int]]:
        if i and j:
            yield min(one.distance(texts[j - 1]) for one in slots[i - 1].wordings), 1, 1
        if i:
            yield 0 if slots[i - 1].is_optional else LEFT_OUT, 1, 0
        if j:
            yield LEFT_OUT, 0, 1
        if may_join and i > 1 and j and not (slots[i - 2].is_optional or slots[i - 1].is_optional):
            both = slots[i - 2].wordings[0] + slots[i - 1].wordings[0]
            yield JOINED + both.distance(texts[j - 1]), 2, 1
        if may_join and i and j > 1 and not slots[i - 1].is_optional:
            yield JOINED + slots[i - 1].wordings[0].distance(texts[j - 2] + texts[j - 1]), 1, 2

    surplus = len(texts) - len(slots)
    doubt = 0 if surplus or any(slot.is_optional for slot in slots) else OUT_OF_STEP
    costs, steps = {(0, 0): 0.0}, {}
    for i in range(len(slots) + 1):
        first, last = i + min(0, surplus) - BAND, i + max(0, surplus) + BAND
        for j in range(max(0 if i else 1, first), min(len(texts), last) + 1):
            options = [
                (costs[i - taken, j - given] + cost + doubt * (taken != given), (taken, given))
                for cost, taken, given in steps_to(i, j)
                if (i - taken, j - given) in costs
            ]
            costs[i, j], steps[i, j] = min(options, key=lambda option: option[0])
    return steps
