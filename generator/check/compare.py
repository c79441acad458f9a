"""Finds where a translation departs from its source."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import get_args

from babel.numbers import get_decimal_symbol

from generator.check import leniency, slips
from generator.check.alignment import Pair, align
from generator.check.code_check import code_findings
from generator.check.facts import Fact, Finding, Kind, Reading, read_facts
from generator.i18n.languages import base_language, locale_of
from generator.model.documents import Document
from generator.model.problems import Problem, excerpt


def compare(source: Document, translation: Document) -> list[Problem]:
    findings = list(code_findings(source, translation))
    sections = align(source, translation)
    findings += slips.missing_paragraphs(sections)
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


def _prose_findings(pairs: Sequence[Pair], source: str, language: str) -> Iterator[Finding]:
    readings = [(read_facts(pair.source), read_facts(pair.translation)) for pair in pairs]
    lost = [_only_in(ours, theirs) for ours, theirs in readings]
    gained = [_only_in(theirs, ours) for ours, theirs in readings]
    moved: set[Fact] = set()
    if any(len(pair.source) != len(pair.translation) for pair in pairs):
        # Paragraphs were split or joined, so what one lost and another gained has only moved.
        moved = {fact for facts in lost for fact in facts} & {f for facts in gained for f in facts}
    line = next(pair.translation[0].line for pair in pairs if pair.translation)
    for pair, (ours, theirs), *changes in zip(pairs, readings, lost, gained, strict=True):
        line = pair.translation[0].line if pair.translation else line
        if slips.is_untranslated(ours, theirs) and base_language(source) != base_language(language):
            yield line, "untranslated", "this is still the source's text; translate it"
        if broken := list(slips.broken_markup(ours, theirs, line)):
            yield from broken
            continue  # what follows a stray mark is misread, and would only add noise
        for decimal, whole in _lost_decimal_marks(ours, theirs, source):
            yield whole.line, "number-differs", _message("number", decimal, whole)
        for kind in get_args(Kind):
            before, after = ([f for f in fs if f.kind == kind and f not in moved] for fs in changes)
            if kind == "formula" and any(not fact.key for fact in theirs.facts + ours.facts):
                continue  # one does not parse, which the build reports
            for old, new in _differences(before, after, (source, ours), (language, theirs)):
                yield new.line if new else line, f"{kind}-differs", _message(kind, old, new)


def _only_in(one: Reading, other: Reading) -> list[Fact]:
    """A translation may say once what its source says twice, so repeats rarely count.

    They do where both sides hold as many numbers: then one has taken another's place.
    """
    ours, theirs = Counter(one.facts), Counter(other.facts)
    sizes = {sum(fact.kind == "number" for fact in side.facts) for side in (one, other)}
    return [
        fact
        for fact in ours - theirs
        if fact not in theirs or (fact.kind == "number" and len(sizes) == 1)
    ]


def _lost_decimal_marks(ours: Reading, theirs: Reading, source: str) -> Iterator[tuple[Fact, Fact]]:
    """3.142 and 3142 share a key, as the point may group digits; but not in English."""
    decimal = re.compile(rf"-?\d+{re.escape(get_decimal_symbol(locale_of(source)))}\d{{3}}")
    for old in (fact for fact in ours.facts if decimal.fullmatch(fact.typed)):
        twins = [fact for fact in theirs.facts if fact == old]
        if twins and all(twin.typed.lstrip("-").isdigit() for twin in twins):
            yield old, twins[0]


def _differences(
    lost: list[Fact],
    gained: list[Fact],
    source: tuple[str, Reading],
    translation: tuple[str, Reading],
) -> Iterator[tuple[Fact | None, Fact | None]]:
    (source_language, ours), (language, theirs) = source, translation
    if lost and lost[0].kind == "number" and leniency.is_regrouped(lost, gained):
        return
    replaced = bool(lost and gained)
    lost = [f for f in lost if not leniency.is_stated(f, theirs, language, replaced=replaced)]
    gained = [
        f for f in gained if not leniency.is_stated(f, ours, source_language, replaced=replaced)
    ]
    if not replaced:
        lost = [fact for fact in lost if not leniency.is_fused(fact, ours)]
    texts = {source_language: ours.words, language: theirs.words}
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
        was, now = ("…" * bool(start) + excerpt(fact.typed[start:]) for fact in (old, new))
        return f"the {noun} {now} is {was} in the source; make them agree"
    if old:
        return f"the source's {noun} {excerpt(old.typed)} is missing here; put it back"
    assert new
    return f"the {noun} {excerpt(new.typed)} is not in the source; mend or remove it"
