"""Cuts the body of a puzzle file at its `# --markers--`."""

import itertools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from generator.markup.blocks import (
    Fence,
    alternate,
    outside_code,
    paragraphs,
    shows_something,
    trimmed,
)
from generator.markup.comments import NOTATIONS, masked, unclosed_comment
from generator.markup.direction import MARKS, UNSEEN, without_marks
from generator.model.passages import Passage
from generator.model.problems import ContentError, Report, excerpt, slip_for
from generator.model.sections import QUESTION_MARKERS, SECTIONS

# Word processors turn "--" into a dash, and a slip of the finger leaves one hyphen out.
DASHES = "[-–—]"
HEADING_LINE = re.compile(rf"^[ {MARKS}]{{0,5}}#.{{0,80}}?{UNSEEN}$", re.MULTILINE)
MARKER = re.compile(
    rf" {{0,3}}#{{1,6}}{UNSEEN}(--|{DASHES}) ?(\w[\w -]{{0,40}}?) ?({DASHES}{{0,3}})[ \t\xa0#]*+"
)
# A file that was pasted from a rendered page has markers with no #.
BARE_LINE = re.compile(rf"{HEADING_LINE.pattern}|^{UNSEEN}--[\w-]+--{UNSEEN}$", re.MULTILINE)
SEPARATOR = re.compile(rf"^{UNSEEN}-{{3,}}{UNSEEN}$", re.MULTILINE)
# freeCodeCamp's kinds of challenge that Cocco has no page for.
UNSUPPORTED = ("quizzes", "fillInTheBlank", "interactive")
USUAL_MARKERS = ("description", "answer", "choices", "question", "clues", "explanation")
# Names that are close to a marker for programmers, though their author hardly means that one.
FALSE_FRIENDS = {
    "solution": "write '--answer--', '--explanation--' or, for programs, '--solutions--'",
    "hint": "write '--clues--' for nudges, or '--hints--' for a coding task's tests",
}


@dataclass
class Section:
    name: str  # empty for what stands before the first marker
    marker: Passage
    passage: Passage | None = None  # all of it
    parts: list[Passage | Fence] = field(default_factory=list)

    @property
    def span(self) -> tuple[int, int]:
        """Where it starts and ends in the file, with its marker."""
        return self.marker.start, (self.passage or self.marker).end


def split_sections(
    body: Passage, path: str, report: Report, *, bare_markers: bool = False
) -> dict[str, Section]:
    """Returns the sections by name. Those of questions repeat, so their keys have a line too."""
    _require_closed_comments(body, path)
    found, uncommented = [Section("", body.part(0, 0))], masked(body.text)
    unclosed = None
    for part in alternate(body):
        if isinstance(part, Passage):
            own = uncommented[part.start - body.start : part.end - body.start]
            _cut_at_markers(
                part, (BARE_LINE if bare_markers else HEADING_LINE).finditer(own), found
            )
        elif unclosed := _unclosed(part, path):
            break  # what follows may be code or may not
        else:
            found[-1].parts.append(part)
    starts = (section.marker.end - body.start for section in found)
    ends = [*(section.marker.start - body.start for section in found[1:]), len(body.text)]
    for section, whole in zip(found, body.parts(zip(starts, ends, strict=True)), strict=True):
        section.passage = trimmed(whole)
    sections = _by_name(found, path, report)
    if unclosed:
        raise unclosed
    return sections


def first_line(parts: Iterable[Passage | Fence]) -> int | None:
    """Returns the line of the first thing among `parts` that is no comment and no separator."""
    for part in parts:
        if isinstance(part, Fence):
            return part.code.line - 1
        for paragraph in paragraphs(part):
            if without_marks(paragraph.text).strip() not in ("---", ""):
                return paragraph.line
    return None


def parts_of(whole: Passage) -> list[Passage | None]:
    """Cuts a passage at each `---` outside code and comments. A part with no text is None."""
    rules = outside_code(SEPARATOR, whole)
    edges = [0, *(edge for rule in rules for edge in rule.span()), len(whole.text)]
    parts = map(trimmed, whole.parts(zip(edges[::2], edges[1::2], strict=True)))
    return [part if part and shows_something(part) else None for part in parts]


def _require_closed_comments(body: Passage, path: str) -> None:
    """Refuses a comment that is never closed."""
    # Showing the rest could give a secret away, and hiding it would lose text in silence.
    if comment := unclosed_comment(body.text):
        opening = excerpt(body.text[comment.start :].partition("\n")[0], 20)
        mend = f"end it with {NOTATIONS[comment.kind].typed_closer}, or show it in backticks"
        message = f"the comment '{opening}' is never closed; {mend}"
        raise ContentError(path, body.line_at(comment.start), "unclosed-comment", message)


def _cut_at_markers(
    prose: Passage, candidates: Iterable[re.Match[str]], sections: list[Section]
) -> None:
    """Adds the prose to the last of `sections`, and starts another at each marker."""
    lines = [(line, name) for line in candidates if (name := _marker_name(line[0]))]
    cuts = [0, *(offset for line, _ in lines for offset in line.span()), len(prose.text)]
    pieces = prose.parts(itertools.pairwise(cuts))  # prose and markers in turn
    for name in (*(name for _, name in lines), None):
        if (text := trimmed(next(pieces))) and shows_something(text):
            sections[-1].parts.append(text)
        if name:
            sections.append(Section(name, next(pieces)))


def _marker_name(line: str) -> str | None:
    line = without_marks(line)
    match = MARKER.fullmatch(line if "#" in line else f"# {line.strip()}")
    if match and (match[1] == match[3] == "--" or match[2].lower() in _markers()):
        return match[2].lower()
    return None


def _markers() -> list[str]:
    return [*SECTIONS, *QUESTION_MARKERS]


def _by_name(found: Sequence[Section], path: str, report: Report) -> dict[str, Section]:
    _refuse_unsupported(found, path)
    sections = {"": found[0]}
    for section in found[1:]:
        name, line = section.name, section.marker.line
        if name in QUESTION_MARKERS:
            sections[f"{name} {line}"] = section
        elif name not in SECTIONS:
            meant = None if name in FALSE_FRIENDS else slip_for(name, _markers())
            message = f"unknown marker '--{excerpt(name)}--'; {_mend_for(name, meant)}"
            report.error(path, line, "unknown-marker", message)
            # Reading on as if it were mended spares the author the errors that would follow.
            sections.setdefault(meant if meant in SECTIONS else name, section)
        elif name in sections and sections[name].name == name:
            earlier = sections[name].marker.line
            message = f"'--{name}--' is already on line {earlier}; join the two sections"
            report.error(path, line, "repeated-marker", message)
        else:
            sections[name] = section
    return sections


def _mend_for(name: str, meant: str | None) -> str:
    if name in FALSE_FRIENDS:
        return FALSE_FRIENDS[name]
    usual = ", ".join(f"--{marker}--" for marker in USUAL_MARKERS)
    return f"did you mean '--{meant}--'?" if meant else f"the usual ones are {usual}"


def _refuse_unsupported(found: Iterable[Section], path: str) -> None:
    names = {name.lower(): name for name in UNSUPPORTED}
    if section := next((section for section in found if section.name in names), None):
        mend = "ask each question under '# --question--', with '## --answer--' or '## --choices--'"
        message = f"Cocco does not support freeCodeCamp's '--{names[section.name]}--'; {mend}"
        raise ContentError(path, section.marker.line, "unsupported-marker", message)


def _unclosed(fence: Fence, path: str) -> ContentError | None:
    # A forgotten closing fence lets the block run on to the end of the next one. It then holds
    # that block's opening line, which a fence of the same kind can't rightly hold.
    marks, code = fence.marks, fence.code.text
    reopened = marks in code and re.search(rf"(?m)^[{MARKS}]*+{marks}[a-zA-Z]+{UNSEEN}$", code)
    if reopened or not fence.closed:
        message = f"this code block is never closed; add a line of {marks} after the code"
        return ContentError(path, fence.code.line - 1, "unclosed-fence", message)
    return None
