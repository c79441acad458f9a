"""Finds where a translation departs from its source."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple, get_args

from babel.numbers import get_decimal_symbol

from generator.check import leniency, mistakes
from generator.check.code_check import code_findings
from generator.check.facts import Fact, Finding, Kind, Statement, read_facts
from generator.i18n.languages import base_language, locale_of
from generator.markup.alignment import Pair, align
from generator.model.documents import Document
from generator.model.problems import Problem, excerpt
from generator.model.site import Wording


def compare(
    source: Document, translation: Document, accepted: Wording | None = None
) -> list[Problem]:
    findings = list(code_findings(source, translation))
    sections = align(source, translation, accepted)
    findings += mistakes.missing_paragraphs(sections)
    for name, pairs in sections.items():
        if name == "summary" and not translation.meta("summary"):
            message = "the source has a summary and this file has none; add a 'summary:' line"
            findings.append((translation.title.line, "paragraph-missing", message))
        # The build itself warns of a missing section, and of hints that don't pair up.
        if name == "hints" and len(source.hints) != len(translation.hints):
            continue
        if any(pair.translation for pair in pairs):
            findings += _prose_findings(pairs, source.language, translation.language)
    return sorted({Problem(translation.path, line, "warning", *rest) for line, *rest in findings})


class _Comparison(NamedTuple):
    """A pair of paragraphs, with the facts that only one of them states."""

    original: Statement
    translated: Statement
    lost: list[Fact]
    gained: list[Fact]

    @classmethod
    def of(cls, pair: Pair) -> "_Comparison":
        original, translated = read_facts(pair.source), read_facts(pair.translation)
        return cls(
            original, translated, _only_in(original, translated), _only_in(translated, original)
        )


def _prose_findings(pairs: Sequence[Pair], source: str, language: str) -> Iterator[Finding]:
    comparisons = [_Comparison.of(pair) for pair in pairs]
    was_regrouped = any(len(pair.source) != len(pair.translation) for pair in pairs)
    moved = _moved_facts(comparisons) if was_regrouped else set()
    line = next(pair.translation[0].line for pair in pairs if pair.translation)
    for pair, comparison in zip(pairs, comparisons, strict=True):
        if pair.translation:
            line = pair.translation[0].line
        yield from _pair_findings(comparison, moved, line, source, language)


def _moved_facts(comparisons: Sequence[_Comparison]) -> set[Fact]:
    """Where paragraphs were split or joined, what one lost and another gained has only moved."""
    lost = {fact for comparison in comparisons for fact in comparison.lost}
    gained = {fact for comparison in comparisons for fact in comparison.gained}
    return lost & gained


def _pair_findings(
    comparison: _Comparison, moved: set[Fact], line: int, source: str, language: str
) -> Iterator[Finding]:
    original, translated = comparison.original, comparison.translated
    is_another_language = base_language(source) != base_language(language)
    if is_another_language and mistakes.is_untranslated(original, translated):
        yield line, "untranslated", "this is still the source's text; translate it"
    if broken := list(mistakes.broken_markup(original, translated, line)):
        yield from broken
        return  # what follows a stray mark is misread, and would only add noise
    for decimal, whole in _lost_decimal_marks(original, translated, source):
        yield whole.line, "number-differs", _message("number", decimal, whole)
    for kind in get_args(Kind):
        if kind == "formula" and any(not fact.key for fact in original.facts + translated.facts):
            continue  # one does not parse, which the build reports
        lost = [fact for fact in comparison.lost if fact.kind == kind and fact not in moved]
        gained = [fact for fact in comparison.gained if fact.kind == kind and fact not in moved]
        for old, new in _differences(lost, gained, (source, original), (language, translated)):
            yield new.line if new else line, f"{kind}-differs", _message(kind, old, new)


def _only_in(one: Statement, other: Statement) -> list[Fact]:
    """A translation may say once what its source says twice, so repeats rarely count.

    They do where both sides hold as many numbers: then one has taken another's place.
    """
    original, translated = Counter(one.facts), Counter(other.facts)
    sizes = {sum(fact.kind == "number" for fact in side.facts) for side in (one, other)}
    return [
        fact
        for fact in original - translated
        if fact not in translated or (fact.kind == "number" and len(sizes) == 1)
    ]


def _lost_decimal_marks(
    original: Statement, translated: Statement, source: str
) -> Iterator[tuple[Fact, Fact]]:
    """3.142 and 3142 share a key, as the point may group digits; but not in English."""
    decimal = re.compile(rf"-?\d+{re.escape(get_decimal_symbol(locale_of(source)))}\d{{3}}")
    for old in (fact for fact in original.facts if decimal.fullmatch(fact.typed)):
        twins = [fact for fact in translated.facts if fact == old]
        if twins and all(twin.typed.lstrip("-").isdigit() for twin in twins):
            yield old, twins[0]


def _differences(
    lost: list[Fact],
    gained: list[Fact],
    source: tuple[str, Statement],
    translation: tuple[str, Statement],
) -> Iterator[tuple[Fact | None, Fact | None]]:
    (source_language, original), (language, translated) = source, translation
    if lost and lost[0].kind == "number" and leniency.is_regrouped(lost, gained):
        return
    replaced = bool(lost and gained)
    lost = [f for f in lost if not leniency.is_stated(f, translated, language, replaced=replaced)]
    gained = [
        f for f in gained if not leniency.is_stated(f, original, source_language, replaced=replaced)
    ]
    if not replaced:
        lost = [fact for fact in lost if not leniency.is_fused(fact, original)]
    texts = {source_language: original.words, language: translated.words}
    for old, new in zip_longest(lost, gained):
        if not (old and new and _is_allowed(old, new, language, texts)):
            yield old, new


def _is_allowed(old: Fact, new: Fact, language: str, texts: dict[str, str]) -> bool:
    if old.kind == "link":
        return leniency.is_localised(old.key, new.key, language)
    if old.kind == "formula":
        return leniency.is_reworded(old, new)
    return old.kind == "number" and leniency.is_scaled(old, new, texts)


def _message(kind: Kind, old: Fact | None, new: Fact | None) -> str:
    noun = kind.replace("-", " ")
    if old and new:
        # Two long formulae are quoted from just before the place where they part.
        pairs = enumerate(zip_longest(old.typed, new.typed))
        shared = next((index for index, (one, other) in pairs if one != other), 0)
        start = shared - 20 if shared > 30 else 0
        cut = "…" if start else ""
        was, now = (cut + excerpt(fact.typed[start:]) for fact in (old, new))
        return f"the {noun} {now} is {was} in the source; make them agree"
    if old:
        return f"the source's {noun} {excerpt(old.typed)} is missing here; put it back"
    assert new
    return f"the {noun} {excerpt(new.typed)} is not in the source; mend or remove it"
