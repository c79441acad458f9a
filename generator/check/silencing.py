"""Parts the findings that a translator has silenced from those that are still open."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.markup.alignment import align
from generator.markup.blocks import fences
from generator.markup.silencers import Silencer, silencer_for, silencers_in, stamp_of, stamp_of_pair
from generator.model.documents import Document
from generator.model.passages import Passage
from generator.model.problems import Problem
from generator.model.site import Wording


class Sifted(NamedTuple):
    open: list[Problem]
    silenced: dict[Problem, Silencer]


def sifted(findings: Iterable[Problem], text: str) -> Sifted:
    """Lets each silencer in a file's text take one finding, and the nearest if there are twins."""
    remaining, silenced = list(findings), {}
    for silencer in silencers_in(text) if remaining else ():
        meant = [finding for finding in remaining if silencer.silences(finding)]
        if finding := next((f for f in meant if f.line in silencer.lines), next(iter(meant), None)):
            remaining.remove(finding)
            silenced[finding] = silencer
    return Sifted(remaining, silenced)


def stamped(
    findings: list[Problem], source: Document, translation: Document, recorded: Wording | None
) -> list[Problem]:
    """Gives each finding the stamp of its paragraph, or else that of the two files' code."""
    if not findings:
        return []
    pairs = [pair for own in align(source, translation, recorded).values() for pair in own]
    by_line = {line: pair for pair in pairs for line in _lines(pair.translation)}
    by_source_line = {pair.source[0].line: pair for pair in pairs if pair.source}
    of_code = stamp_of(_code_in(source), _code_in(translation))

    def stamp(finding: Problem) -> str:
        pair = by_source_line.get(finding.source_line) or by_line.get(finding.line)
        return stamp_of_pair(pair) if pair and finding.code != "code-differs" else of_code

    return [replace(finding, stamp=stamp(finding)) for finding in findings]


def _lines(passages: Iterable[Passage]) -> Iterator[int]:
    return (line for p in passages for line in range(p.line, p.line_at(len(p.text)) + 1))


def _code_in(file: Document) -> Iterator[str]:
    tests = (test for hint in file.code.hints for test in hint.tests.values())
    in_prose = (fence.code for passage in file.passages for fence in fences(passage))
    return (
        code.text
        for code in (*in_prose, *tests, *file.code.starters.values(), *file.code.solutions)
    )


def silencer_of(finding: Problem, others: Iterable[Problem]) -> str:
    """Returns the comment that silences this one among the findings of its text."""
    rivals = [other.message for other in others if other.code == finding.code and other != finding]
    words = re.findall(r"[^\s<>;@-]+", finding.message) if rivals else []
    own = (word for word in words if not any(word in message for message in rivals))
    return silencer_for(finding.code, finding.stamp, next(own, ""))
