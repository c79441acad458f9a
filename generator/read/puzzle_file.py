"""Reads one puzzle file."""

import os
import re
import unicodedata
from dataclasses import replace

from generator.markup.blocks import Fence, paragraphs
from generator.model.documents import (
    DIFFICULTIES,
    HOOKS,
    PROSE_SECTIONS,
    Code,
    Document,
    Hint,
    Passage,
)
from generator.model.problems import ContentError, Report, closest, excerpt, suggest
from generator.read.front_matter import split_front_matter
from generator.read.invisible import without_invisibles
from generator.read.pasted import is_pasted, split_pasted
from generator.read.sections import Section, split_sections
from generator.system.fingerprints import fingerprint
from generator.system.paths import REFUSES_RESERVED_NAMES, is_reserved

FIELDS = ("id", "title", "dashedName", "summary", "difficulty", "order", "case", "draft")
FREECODECAMP_FIELDS = ("challengeType", "forumTopicId", "videoId", "demoType")
SLUG = re.compile(r"\w[\w .,'()+-]*(?<![ .])")
MAX_SLUG_BYTES = 200
EDITABLE_REGION = re.compile(r"^[ \t]*+--fcc-editable-region--(?:\n|\Z)", re.MULTILINE)
ONLY_COMMENTS = re.compile(r"(?:\s++|//.*+|/\*(?s:.*?)\*/)*+")
YES, NO = ("true", "yes", "on"), ("false", "no", "off", "")


def parse_document(
    text: str, path: str, language: str, folders: tuple[str, ...], report: Report
) -> Document:
    identity = fingerprint(text, path, language, folders)
    text = without_invisibles(text)
    if is_pasted(text):
        fields, sections = split_pasted(text, path, report)
    else:
        fields, body = split_front_matter(text, path, report)
        sections = split_sections(body, path, report)
    _check_fields(fields, path, report)
    prose = {
        name: passage
        for name in PROSE_SECTIONS
        if name in sections and (passage := sections[name].passage)
    }
    if "description" not in prose:
        line = sections["description"].marker_line if "description" in sections else 1
        message = "the puzzle has no description; write it under '# --description--'"
        report.error(path, line, "no-description", message)
    code = {
        name: _code_blocks(name, sections[name], path, report) if name in sections else []
        for name in ("seed", "seed-contents", "solutions", *HOOKS)
    }
    return Document(
        path=path,
        fingerprint=identity,
        language=language,
        folders=folders,
        slug=_slug(fields, path, report),
        title=fields.get("title", Passage("", 1)),
        metadata=fields,
        draft="draft" in fields and fields["draft"].text.lower() in YES,
        prose=prose,
        hints=_hints(sections["hints"], path, report) if "hints" in sections else (),
        starter=_joined(code["seed"] + code["seed-contents"]),
        hooks={name: hook for name in HOOKS if (hook := _joined(code[name]))},
        solutions=tuple(c for c in code["solutions"] if not ONLY_COMMENTS.fullmatch(c.text)),
    )


def _check_fields(fields: dict[str, Passage], path: str, report: Report) -> None:
    for name, value in fields.items():
        known = name in FIELDS or name in FREECODECAMP_FIELDS
        if not known and (meant := closest(name, FIELDS, cutoff=0.8)):
            message = f"unknown field '{excerpt(name)}'; did you mean '{meant}'?"
            report.warn(path, value.line, "unknown-field", message)
    if not (title := fields.get("title")) or not title.text:
        message = 'the puzzle has no title; add title: "…" to the front matter'
        report.error(path, title.line if title else 1, "no-title", message)
    if (draft := fields.get("draft")) and draft.text.lower() not in YES + NO:
        message = "draft is neither true nor false; write draft: true, or remove the line"
        report.error(path, draft.line, "field", message)
    if (level := fields.get("difficulty")) and level.text not in DIFFICULTIES:
        message = f"unknown difficulty '{excerpt(level.text)}'; {suggest(level.text, DIFFICULTIES)}"
        report.warn(path, level.line, "field", message)
    if (order := fields.get("order")) and not order.text.isdecimal():
        report.warn(path, order.line, "field", "order is not a whole number; write order: 1")


def _slug(fields: dict[str, Passage], path: str, report: Report) -> str:
    slug = fields.get("dashedName")
    if not slug or not slug.text:
        stem = os.path.splitext(os.path.basename(path))[0]
        slug = Passage(unicodedata.normalize("NFC", stem), 1)
    fits = len(slug.text.encode()) <= MAX_SLUG_BYTES
    if not (fits and SLUG.fullmatch(slug.text)) or slug.text.lower() == "index.html":
        mend = f"set dashedName to letters, digits and hyphens, {MAX_SLUG_BYTES} bytes at most"
        message = f"'{excerpt(slug.text)}' can't be a page's address; {mend}"
        raise ContentError(path, slug.line, "bad-slug", message)
    if is_reserved(slug.text):
        message = f"Windows allows no folder named '{slug.text}'; set another dashedName"
        complain = report.error if REFUSES_RESERVED_NAMES else report.warn
        complain(path, slug.line, "reserved-name", message)
    return slug.text


def _hints(section: Section, path: str, report: Report) -> tuple[Hint, ...]:
    hints: list[Hint] = []
    sentence: Passage | None = None
    for part in section.parts:
        if isinstance(part, Passage):
            hints += _hints_without_tests(sentence)
            sentence = part
        elif sentence:
            hints.append(Hint(sentence, _code(part)))
            sentence = None
        else:
            message = "this test has no sentence; say above it what it checks"
            report.error(path, part.code.line - 1, "hint-without-sentence", message)
    return (*hints, *_hints_without_tests(sentence))


def _hints_without_tests(prose: Passage | None) -> list[Hint]:
    return [Hint(paragraph, None) for paragraph in paragraphs(prose)] if prose else []


def _code_blocks(name: str, section: Section, path: str, report: Report) -> list[Code]:
    for part in section.parts:
        if isinstance(part, Fence):
            continue
        for paragraph in paragraphs(part):
            if paragraph.text.strip() != "---":
                mend = "put code between ```js and ```, and prose under '# --explanation--'"
                message = f"'--{name}--' holds only code, so this text is not shown; {mend}"
                report.warn(path, paragraph.line, "text-among-code", message)
                break
    return [_code(part) for part in section.parts if isinstance(part, Fence)]


def _code(fence: Fence) -> Code:
    text = EDITABLE_REGION.sub("", fence.code.text)
    return Code(text.rstrip(), fence.code.line, fence.code.language or "js")


def _joined(blocks: list[Code]) -> Code | None:
    return replace(blocks[0], text="\n\n".join(b.text for b in blocks)) if blocks else None
