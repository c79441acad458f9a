"""Fits a translator's text into a puzzle file, where it must stay the text of its own unit."""

import re

from generator.authoring.units import ONLY_WORDS, Refused, Unit
from generator.markup.blocks import DEFINITION, fences, outside_code, paragraphs, split_definitions
from generator.markup.comments import without_comments
from generator.model.passages import Passage
from generator.model.problems import ContentError, Report, excerpt
from generator.model.sections import form_of, question_kind
from generator.model.text_file import TextFile
from generator.read.front_matter import WORDED_FIELDS
from generator.read.questions.choices import ITEM
from generator.read.sections import SEPARATOR, split_sections

NO_TEXT = "there is no text; type the translation, or copy the source"


def fitted(unit: Unit, typed: str, file_text: str, *, is_item: bool = False) -> str:
    """Returns the text to write in the file. Raises `Refused` if there is no way to keep it.

    `is_item` says that it will stand in a task list of choices.
    """
    if form_of(unit.section) == "words":
        return _fitted_words(unit, typed)
    if unit.section in WORDED_FIELDS:
        return _on_one_line(unit, typed)
    text, source = re.sub(r"\A\s*\n", "", TextFile(typed).text.rstrip()), "".join(unit.source)
    _refuse_structure(unit.section, Passage(text, 1))
    if is_item:
        text = _fitted_item(unit.section, text)
    elif question_kind(unit.section) in ("choice", "feedback") and SEPARATOR.search(text):
        raise Refused("a line of --- would start another choice; remove it")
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


def _on_one_line(unit: Unit, typed: str) -> str:
    if unit.source and not without_comments(typed).strip():
        raise Refused(NO_TEXT)
    return " ".join(typed.split())


def _fitted_words(unit: Unit, typed: str) -> str:
    words = _on_one_line(unit, typed)
    _refuse_structure(unit.section, Passage(words, 1))
    if words and not any(map(str.isalpha, words)):
        raise Refused(ONLY_WORDS)
    return words


def _fitted_item(section: str, text: str) -> str:
    if any(item["tick"] is not None for item in outside_code(ITEM, Passage(text, 1))):
        raise Refused("a line with a box, as in '- [ ]', would start another choice; remove it")
    # After a blank line, the rest of a choice would be its feedback.
    return re.sub(r"\n\s*\n", "\n", text) if question_kind(section) == "choice" else text


def _refuse_structure(section: str, typed: Passage) -> None:
    try:
        markers = list(split_sections(typed, "", Report()).values())[1:]
    except ContentError as error:
        raise Refused(error.problem.message) from None
    if markers:
        raise Refused(f"'# --{excerpt(markers[0].name)}--' would start a section; remove that line")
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
