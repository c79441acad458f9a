"""Cuts the body of a puzzle file at its `# --markers--`."""

import re
from dataclasses import dataclass, field

from generator.markup.blocks import Fence, alternate, trimmed
from generator.model.documents import HOOKS, PROSE_SECTIONS, Passage
from generator.model.problems import ContentError, Report, closest, excerpt, suggest

MARKERS = (*PROSE_SECTIONS, "hints", "seed", "seed-contents", "solutions", *HOOKS)
# Word processors turn "--" into a dash, and a slip of the finger leaves one hyphen out.
DASHES = "[-–—]"
MARKER = re.compile(
    r"^ {0,3}#{1,6}[ \t\xa0]*+"
    rf"(--|{DASHES}) ?(\w[\w -]{{0,40}}?) ?({DASHES}{{0,3}})"
    r"[ \t\xa0#]*+$",
    re.MULTILINE,
)


@dataclass
class Section:
    marker_line: int
    passage: Passage | None = None  # all of it
    parts: list[Passage | Fence] = field(default_factory=list)


def split_sections(body: Passage, path: str, report: Report) -> dict[str, Section]:
    lines = body.text.split("\n")
    markers: list[tuple[str, Section]] = []
    parts: list[Passage | Fence] = []
    stray, unclosed = parts, None
    for part in alternate(body):
        if isinstance(part, Fence):
            if unclosed := _unclosed(part, path):
                break  # what follows may be code or may not
            parts.append(part)
            continue
        position, line = 0, part.line
        for match in MARKER.finditer(part.text) if "#" in part.text else ():
            if not _is_marker(match):
                continue
            if prose := trimmed(Passage(part.text[position : match.start()], line)):
                parts.append(prose)
            line += part.text.count("\n", position, match.end())
            position = match.end()
            markers.append((match[2].lower(), section := Section(line)))
            parts = section.parts
        if prose := trimmed(Passage(part.text[position:], line)):
            parts.append(prose)

    if stray and not _is_comment(stray[0]):
        line = stray[0].line if isinstance(stray[0], Passage) else stray[0].code.line - 1
        message = "this text is in no section; move it under a marker such as '# --description--'"
        report.error(path, line, "stray-text", message)
    ends = [section.marker_line - body.line for _, section in markers[1:]] + [len(lines)]
    sections: dict[str, Section] = {}
    for (name, section), end in zip(markers, ends, strict=False):
        first = section.marker_line + 1
        section.passage = trimmed(Passage("\n".join(lines[first - body.line : end]), first))
        if name not in MARKERS:
            mend = suggest(f"--{name}--", (f"--{marker}--" for marker in MARKERS))
            message = f"unknown marker '--{excerpt(name)}--'; {mend}"
            report.error(path, section.marker_line, "unknown-marker", message)
            # Reading on as if it were mended spares the author the errors that would follow.
            sections.setdefault(closest(name, MARKERS) or name, section)
        elif name in sections:
            earlier = sections[name].marker_line
            message = f"'--{name}--' is already on line {earlier}; join the two sections"
            report.error(path, section.marker_line, "repeated-marker", message)
        else:
            sections[name] = section
    if unclosed:
        raise unclosed
    return sections


def _is_marker(match: re.Match[str]) -> bool:
    return match[1] == match[3] == "--" or match[2].lower() in MARKERS


def _is_comment(part: Passage | Fence) -> bool:
    return isinstance(part, Passage) and bool(re.fullmatch(r"(?s)<!--(?:(?!-->).)*+-->", part.text))


def _unclosed(fence: Fence, path: str) -> ContentError | None:
    # A forgotten closing fence lets the block run on to the end of the next one. It then holds
    # that block's opening line, which a fence of the same kind can't rightly hold.
    marks, code = fence.marks, fence.code.text
    reopened = marks in code and re.search(rf"(?m)^{marks}[a-zA-Z]+$", code)
    if reopened or not fence.closed:
        message = f"this code block is never closed; add a line of {marks} after the code"
        return ContentError(path, fence.code.line - 1, "unclosed-fence", message)
    return None
