"""Fits a translator's text into a puzzle file, where it must stay the text of its own unit."""

import re

from generator.authoring.units import Refused, Unit
from generator.markup.blocks import DEFINITION, fences, paragraphs, split_definitions
from generator.markup.comments import without_comments
from generator.model.passages import Passage
from generator.model.problems import ContentError, Report, excerpt
from generator.model.sections import form_of
from generator.model.text_file import TextFile
from generator.read.front_matter import WORDED_FIELDS
from generator.read.puzzle_file import SEPARATOR
from generator.read.sections import split_sections

NO_TEXT = "there is no text; type the translation, or copy the source"


def fitted(unit: Unit, typed: str, file_text: str) -> str:
    """Returns the text to write in the file. Raises `Refused` if there is no way to keep it."""
    if unit.section in WORDED_FIELDS:
        if unit.source and not without_comments(typed).strip():
            raise Refused(NO_TEXT)
        return " ".join(typed.split())
    text, source = re.sub(r"\A\s*\n", "", TextFile(typed).text.rstrip()), "".join(unit.source)
    _refuse_structure(unit.section, Passage(text, 1))
    if not DEFINITION.search(source):
        text = _with_brackets_as_text(text, file_text)
    if source and not any(paragraphs(Passage(text, 1))):
        raise Refused(NO_TEXT)
    if form_of(unit.section) == "hints":
        text = re.sub(r"\n\s*\n", "\n", text)
        if split_definitions(Passage(text, 1))[0]:
            raise Refused("a hint can't define a link or a footnote; do that in the description")
    if (heading := re.match(r"#+ ", source)) and not text.lstrip().startswith("#"):
        return heading[0] + text  # the translator sees it rendered, without its marks
    return text


def _refuse_structure(section: str, typed: Passage) -> None:
    try:
        markers = list(split_sections(typed, "", Report()))[1:]
    except ContentError as error:
        raise Refused(error.problem.message) from None
    if markers:
        raise Refused(f"'# --{excerpt(markers[0])}--' would start a section; remove that line")
    if form_of(section) == "parts" and SEPARATOR.search(typed.text):
        raise Refused(f"a line of --- would start another part of the {section}; remove it")
    if form_of(section) == "hints" and any(fences(typed)):
        raise Refused("a block of code would be taken for the hint's test; use `backticks`")


def _with_brackets_as_text(text: str, file_text: str) -> str:
    """Escapes each line like `[Answer]: 42` that would define a link which nothing uses."""
    for part in reversed(list(paragraphs(Passage(text, 1)))):
        if DEFINITION.match(part.text):
            label = part.text.partition(":")[0].strip()
            use = re.compile(rf"{re.escape(label)}(?!:)", re.IGNORECASE)
            if not (label.startswith("[^") or use.search(text) or use.search(file_text)):
                bracket = text.index("[", part.start)
                text = f"{text[:bracket]}\\{text[bracket:]}"
    return text
