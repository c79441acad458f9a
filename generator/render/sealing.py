"""Cuts a sealed puzzle's files down to what is published before its answer."""

from dataclasses import replace

from generator.markup.blocks import split_definitions
from generator.model.documents import Document, PuzzleCode
from generator.model.sections import form_of, is_early
from generator.render.editions import Edition


def early_edition(edition: Edition) -> Edition:
    source = _early_file(edition.source)
    text = source if edition.text is edition.source else _early_file(edition.text)
    return replace(edition, source=source, text=text)


def _early_file(file: Document) -> Document:
    # An answer's words are no prose of a page, and hold the unit that stands beside its box.
    kept = {n: own for n, own in file.sections.items() if is_early(n) or form_of(n) == "words"}
    late = (passage for name, own in file.sections.items() if name not in kept for passage in own)
    # The story's links and footnotes are often defined at the end of the explanation.
    definitions = (found for passage in late for found in split_definitions(passage)[0])
    fields = {name: value for name, value in file.front.fields.items() if name != "answer"}
    return replace(
        file,
        front=replace(file.front, fields=fields),
        sections=kept,
        code=PuzzleCode(hints=(), starters=file.code.starters, hooks={}, solutions=()),
        definitions=(*file.definitions, *definitions),
    )
