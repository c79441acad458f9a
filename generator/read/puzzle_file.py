"""Reads one puzzle file."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace

from generator.markup.blocks import Fence, fences, shows_something, split_definitions, trimmed
from generator.markup.comments import masked
from generator.markup.direction import UNSEEN
from generator.model.documents import INTRODUCTION, Document, FrontMatter, Kind, PuzzleCode
from generator.model.passages import Passage
from generator.model.problems import Report
from generator.model.sections import SECTIONS, is_all_prose
from generator.model.text_file import conflict_error, conflicts
from generator.read.code_sections import read_code
from generator.read.fields import aliases_of, check_fields, date_of, listed, slug_of
from generator.read.front_matter import split_front_matter
from generator.read.holds import draft_marks, first_day
from generator.read.kinds import NO_SECTION, introduction_slug
from generator.read.pasted import is_pasted, split_pasted
from generator.read.sections import Section, first_line, split_sections
from generator.system.fingerprints import fingerprint

PLAIN_LANGUAGES = ("", "text", "txt", "diff", "console")
SEPARATOR = re.compile(rf"^{UNSEEN}-{{3,}}{UNSEEN}$", re.MULTILINE)


def parse_document(
    text: str, path: str, language: str, folders: tuple[str, ...], report: Report
) -> Document:
    _check_conflicts(text, path, report)
    fields, sections = split_document(text, path, report)
    check_fields(fields, path, report)
    is_plain = "" not in sections
    kind = _kind_of_plain(fields, path) if is_plain else "puzzle"
    slug = introduction_slug(folders) if kind == "introduction" else slug_of(fields, path, report)
    definitions = _take_definitions(sections)
    code = read_code(sections, path, report)
    if not is_plain:
        _check_description(sections, path, report)
    passages = {
        name: _passages(sections[name], name, code) for name in SECTIONS if name in sections
    }
    front = FrontMatter(
        fields=fields,
        tags=listed(fields, "tags"),
        aliases=aliases_of(fields, path, report),
        date=date_of(fields, path, report),
        draft_marks=draft_marks(fields),
        first_day=first_day(fields, folders),
    )
    return Document(
        path=path,
        fingerprint=fingerprint(text, path, language, folders),
        language=language,
        folders=folders,
        slug=slug,
        kind=kind,
        front=front,
        sections={name: own for name, own in passages.items() if own},
        code=code,
        definitions=definitions,
        length=len(text),
        is_pasted=is_pasted(text),
        is_plain=is_plain,
        has_errors=report.failed,
    )


def split_document(
    text: str, path: str, report: Report
) -> tuple[dict[str, Passage], dict[str, Section]]:
    """Returns a file's fields and sections. Text with no marker at all is one description."""
    if is_pasted(text):
        return split_pasted(text, path, report)
    fields, body = split_front_matter(text, path, report)
    sections = split_sections(body, path, report)
    whole = sections[""]
    if len(sections) == 1 and (whole.passage or _kind_of_plain(fields, path) != "puzzle"):
        return fields, {"description": replace(whole, name="description")}
    return fields, sections


def _kind_of_plain(fields: Mapping[str, Passage], path: str) -> Kind:
    """Tells what a file with no markers is."""
    if os.path.basename(path).lower() == f"{INTRODUCTION}.md":
        return "introduction"
    return "page" if "kind" in fields and fields["kind"].text.lower() == "page" else "puzzle"


def _check_conflicts(text: str, path: str, report: Report) -> None:
    """Refuses a merge conflict, or only warns if it may be an example in a plain-text block."""
    whole = Passage(text, 1)
    blocks, block = fences(whole), None
    for conflict in whole.parts(conflicts(text)):
        if not block or block.end < conflict.start:
            block = next((fence for fence in blocks if fence.end > conflict.start), None)
        is_inside = block and block.start < conflict.start and conflict.end < block.end
        if not (block and is_inside and block.code.language in PLAIN_LANGUAGES):
            raise conflict_error(path, conflict.line)
        message = "this looks like a merge conflict; if it is an example, indent it by a space"
        report.warn(path, conflict.line, "merge-conflict", message)


def _take_definitions(sections: Mapping[str, Section]) -> tuple[Passage, ...]:
    """Takes the definitions of links and footnotes out of the sections that are not prose."""
    # They may stand anywhere, and often are at the very end of the file.
    taken: list[Passage] = []
    for section in sections.values():
        if is_all_prose(section.name) or not section.passage or "]:" not in section.passage.text:
            continue
        parts, section.parts = section.parts, []
        for part in parts:
            if isinstance(part, Fence):
                section.parts.append(part)
                continue
            definitions, others = split_definitions(part)
            taken += definitions
            section.parts += others if definitions else [part]
    return tuple(taken)


def _check_description(sections: Mapping[str, Section], path: str, report: Report) -> None:
    """Reports text above the first marker, or else a missing description."""
    description = sections.get("description")
    are_markers_known = all(section.name in ("", *SECTIONS) for section in sections.values())
    if line := first_line(sections[""].parts):
        report.error(path, line, "stray-text", NO_SECTION)
    elif are_markers_known and not (description and description.passage):
        message = "the puzzle has no description; write it under '# --description--'"
        report.error(path, description.marker.line if description else 1, "no-description", message)


def _passages(section: Section, name: str, code: PuzzleCode) -> tuple[Passage, ...]:
    """Cuts a section into passages, by its form. Only a description may be all comments."""
    form, whole = SECTIONS[name].form, section.passage
    if form == "hints":
        return tuple(hint.sentence for hint in code.hints)
    if form == "code" or not whole:
        return ()
    passages = _parts(section, whole) if form == "parts" else [whole]
    return tuple(p for p in passages if name == "description" or shows_something(p))


def _parts(section: Section, whole: Passage) -> list[Passage]:
    """Cuts it at each line of `---` that is outside code and comments."""
    prose = (part for part in section.parts if isinstance(part, Passage))
    rules = (
        part.start - whole.start + edge
        for part in prose
        for rule in SEPARATOR.finditer(masked(part.text))
        for edge in rule.span()
    )
    edges = [0, *rules, len(whole.text)]
    return list(filter(None, map(trimmed, whole.parts(zip(edges[::2], edges[1::2], strict=True)))))
