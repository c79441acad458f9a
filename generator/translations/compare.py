"""Finds where a translation departs from its source."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import get_args

from generator.blocks import fences
from generator.model import Code, Document
from generator.problems import Problem, excerpt
from generator.prose.highlight import javascript_tokens
from generator.translations import leniency
from generator.translations.alignment import Pair, align
from generator.translations.facts import Fact, Kind, Reading, read_facts

MIN_WORDS_TO_TRANSLATE = 4
Finding = tuple[int, str, str]  # line, code, message


def compare(source: Document, translation: Document) -> list[Problem]:
    findings = list(_code_findings(source, translation))
    for name, pairs in align(source, translation).items():
        if name == "summary" and not translation.meta("summary"):
            continue  # the page takes one from the description
        # The build itself warns of a missing section, and of hints that don't pair up.
        if name == "hints":
            if len(source.hints) == len(translation.hints):
                for pair in pairs:  # one by one, since nothing may move from hint to hint
                    findings += _prose_findings([pair], source.language, translation.language)
        elif any(pair.translation for pair in pairs):
            findings += _prose_findings(pairs, source.language, translation.language)
    return sorted({Problem(translation.path, line, "warning", *rest) for line, *rest in findings})


def _prose_findings(pairs: Sequence[Pair], source: str, language: str) -> Iterator[Finding]:
    readings = [(read_facts(pair.source), read_facts(pair.translation)) for pair in pairs]
    lost = [_only_in(ours, theirs) for ours, theirs in readings]
    gained = [_only_in(theirs, ours) for ours, theirs in readings]
    # What one paragraph lost and another gained has only moved.
    moved = {fact for facts in lost for fact in facts} & {f for facts in gained for f in facts}
    line = next(pair.translation[0].line for pair in pairs if pair.translation)
    for pair, (ours, theirs), *changes in zip(pairs, readings, lost, gained, strict=True):
        line = pair.translation[0].line if pair.translation else line
        if _is_untranslated(ours, theirs) and source.split("-")[0] != language.split("-")[0]:
            yield line, "untranslated", "this is still the source's text; translate it"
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


def _is_untranslated(ours: Reading, theirs: Reading) -> bool:
    if ours.words.split() != theirs.words.split() or ours.typed.startswith(("<pre", "    ")):
        return False
    # Names and data read the same in any language; a sentence has ordinary, lower-case words.
    words = [word for word in re.findall(r"[^\W\d_]{2,}", ours.words) if word == word.lower()]
    follows_code = ours.typed.startswith("`") and len(words) >= 2  # as in "`f()` should return"
    return follows_code or len(set(words)) >= MIN_WORDS_TO_TRANSLATE


def _code_findings(source: Document, translation: Document) -> Iterator[Finding]:
    for ours, theirs in _code_pairs(source, translation):
        if not ours or not theirs or ours.text == theirs.text:
            continue
        for old, new in zip_longest(_tokens(ours), _tokens(theirs)):
            if not old or not new or old[0] != new[0]:
                line = theirs.line + (new[1] if new else theirs.text.count("\n"))
                place = f"{source.path}:{ours.line + (old[1] if old else 0)}"
                yield line, "code-differs", f"this code differs from {place}; copy it from there"
                break


def _code_pairs(ours: Document, theirs: Document) -> Iterator[tuple[Code | None, Code | None]]:
    if len(ours.hints) == len(theirs.hints):
        yield from ((a.test, b.test) for a, b in zip(ours.hints, theirs.hints, strict=True))
    yield ours.starter, theirs.starter
    yield from ((code, theirs.hooks.get(name)) for name, code in ours.hooks.items())
    yield from zip(ours.solutions, theirs.solutions, strict=False)
    for name in ours.prose.keys() & theirs.prose.keys():
        blocks = zip(fences(ours.prose[name]), fences(theirs.prose[name]), strict=False)
        yield from ((a.code, b.code) for a, b in blocks if a.code.is_javascript)


def _tokens(code: Code) -> Iterator[tuple[bytes, int]]:
    if code.is_javascript:
        return javascript_tokens(code.text)
    lines = enumerate(code.text.encode().split(b"\n"))
    uncommented = ((re.sub(rb"(?:^|\s)(?:#|//) .*", b"", line), index) for index, line in lines)
    return ((word, index) for line, index in uncommented for word in re.findall(rb"\w+|\S", line))
