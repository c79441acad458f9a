"""The comments with which a translator silences a finding, as in `cocco-ignore number-differs`.

One that the desk writes ends in a *stamp* of the text and its source, and holds only for those.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from generator.markup.alignment import Pair
from generator.markup.wording import unwrapped
from generator.model.problems import Problem
from generator.model.text_file import Splice
from generator.system.fingerprints import fingerprint

STAMP = r"@(?P<stamp>[0-9a-f]{6})\b"
SILENCER = re.compile(
    r"cocco-ignore:? +(?P<code>[a-z][a-z-]*[a-z])"
    rf"(?: +(?!-->|\*/|@[0-9a-f]{{6}}\b)(?P<word>\S+))?(?: +{STAMP})?"
)
RUN_OF_LINES = re.compile(r"(?m)^(?:<!--.*-->[ \t]*+\n\s*+){0,99}.*\S.*+(?:\n.*\S.*+)*+")
OPENING = re.compile(r"[ \t]*+(?:<!--|/\*|//|#) *+\Z")
CLOSING = re.compile(r" *+(?:-->|\*/|(?=\n|\Z))")


@dataclass(frozen=True)
class Silencer:
    code: str
    word: str  # of the finding's message; it may be empty
    stamp: str  # it may be empty, and then it holds for whatever stands in its `lines`
    lines: range  # its own paragraph's, or those of the one below it
    removal: Splice

    def is_about(self, line: int, stamp: str) -> bool:
        return self.stamp == stamp if self.stamp else line in self.lines

    def silences(self, finding: Problem) -> bool:
        is_its_kind = finding.code == self.code and self.word in finding.message
        return is_its_kind and self.is_about(finding.line, finding.stamp)


def stamp_of(*texts: Iterable[str]) -> str:
    return fingerprint([list(own) for own in texts])[:6]


def stamp_of_pair(pair: Pair) -> str:
    return stamp_of(map(unwrapped, pair.source), map(unwrapped, pair.translation))


def silencer_for(code: str, stamp: str, word: str = "") -> str:
    """Returns a silencer's text, without the marks of a comment."""
    return " ".join(filter(None, ("cocco-ignore", code, word, stamp and f"@{stamp}")))


def silencers_in(text: str) -> Iterator[Silencer]:
    line, position = 1, 0
    for run in RUN_OF_LINES.finditer(text) if "cocco-ignore" in text else ():
        line += text.count("\n", position, run.start())
        position = run.start()
        lines = range(line, line + run[0].count("\n") + 1)
        for found in SILENCER.finditer(text, *run.span()):
            code, word, stamp = found.groups("")
            yield Silencer(code, word, stamp, lines, _removal(found))


def _removal(found: re.Match[str]) -> Splice:
    """Returns the edit that removes a silencer, and its comment if that says nothing else."""
    text, line_start = found.string, found.string.rfind("\n", 0, found.start()) + 1
    opening = OPENING.search(text, max(line_start, found.start() - 80), found.start())
    closing = CLOSING.match(text, found.end())
    if not (opening and closing) or ("<!--" in opening[0]) != ("-->" in closing[0]):
        return Splice(*found.span(), "")
    start, end = opening.start(), closing.end()
    if start == line_start and text.startswith("\n", end):
        is_a_paragraph = text.endswith("\n\n", 0, start) and text.startswith("\n\n", end)
        end += 2 if is_a_paragraph else 1
    return Splice(start, end, "")
