"""Reads footnotes, which hold for the whole file. `markup/notes.py` gives each its place."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions.footnotes import (
    FootnoteBlockProcessor,
    FootnoteExtension,
    FootnoteInlineProcessor,
)

from generator.markup.extensions.inline import Found
from generator.markup.extensions.lines import FOOTNOTE
from generator.markup.sanitise import Loss


class Footnotes(FootnoteExtension):
    def __init__(self, losses: list[Loss]) -> None:
        super().__init__(PLACE_MARKER="\0")
        self.losses = losses

    def reset(self) -> None:
        super().reset()
        self.labels: dict[str, str] = {}  # as defined, by their folded case

    def setFootnote(self, id: str, text: str) -> None:
        label = self.labels.setdefault(id.casefold(), id)
        if self.footnotes.setdefault(label, text) != text:
            message = f"[^{label}] is already defined, so this text is not shown; rename one"
            self.losses.append(Loss(f"[^{id}]: {text}", "text-dropped", message))

    def extendMarkdown(self, md: Markdown) -> None:
        super().extendMarkdown(md)
        md.parser.blockprocessors.register(_Definition(self), "footnote", 17)
        md.inlinePatterns.register(_Citation(self), "footnote", 175)
        md.treeprocessors.deregister("footnote-duplicate")

    def makeFootnotesDiv(self, root: Element) -> Element | None:
        notes = Element("ol")
        for label, text in list(self.footnotes.items()):
            self.parser.parseChunk(SubElement(notes, "li", id=self.makeFootnoteId(label)), text)
        return notes if len(notes) else None


class _Definition(FootnoteBlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return FOOTNOTE.match(block) is not None


class _Citation(FootnoteInlineProcessor):
    """A footnote's mark in the text. Its label may be in any case."""

    def __init__(self, footnotes: Footnotes) -> None:
        super().__init__(r"\[\^([^\]]*)\]", footnotes)
        self.extension = footnotes

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        label = self.extension.labels.get(m[1].casefold())
        if label is None or not (as_defined := m.re.match(f"[^{label}]")):
            return None, None, None
        return super().handleMatch(as_defined, data)[0], m.start(), m.end()
