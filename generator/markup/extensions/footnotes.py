"""Footnotes hold for the whole file, and each shows under the section that first cites it.

At the foot of the page, a note on a folded explanation would give it away.
"""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions.footnotes import (
    FootnoteBlockProcessor,
    FootnoteExtension,
    FootnoteInlineProcessor,
)
from markdown.treeprocessors import Treeprocessor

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
        md.treeprocessors.register(_Placer(md, self.losses), "footnote-places", 15)

    def makeFootnotesDiv(self, root: Element) -> Element | None:
        notes = Element("ol")
        for label, text in list(self.footnotes.items()):
            self.parser.parseChunk(SubElement(notes, "li", id=self.makeFootnoteId(label)), text)
        return notes if len(notes) else None


class _Definition(FootnoteBlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return FOOTNOTE.match(block) is not None


class _Citation(FootnoteInlineProcessor):
    """Its label may be in any case."""

    def __init__(self, footnotes: Footnotes) -> None:
        super().__init__(r"\[\^([^\]]*)\]", footnotes)
        self.extension = footnotes

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        label = self.extension.labels.get(m[1].casefold())
        if label is None or not (as_defined := m.re.match(f"[^{label}]")):
            return None, None, None
        return super().handleMatch(as_defined, data)[0], m.start(), m.end()


class _Placer(Treeprocessor):
    def __init__(self, md: Markdown, losses: list[Loss]) -> None:
        super().__init__(md)
        self.losses = losses

    def run(self, root: Element) -> None:
        if root[-1].tag != "ol":
            return
        waiting = {f"#{note.get('id')}": note for note in root[-1]}
        del root[-1]
        numbers: dict[str, int] = {}
        for section in root:
            notes, citations = Element("ol"), _citations(section)
            for mark, link in citations:
                address = link.get("href", "")
                if (note := waiting.pop(address, None)) is not None:
                    numbers[address] = len(numbers) + 1
                    notes.attrib.setdefault("start", str(numbers[address]))
                    citations += _citations(note)
                    notes.append(_with_way_back(note, mark))
                link.text = str(numbers[address])
            if len(notes):
                SubElement(section, "div", {"class": "footnotes"}).append(notes)
        for address in waiting:
            label = f"[^{address.removeprefix('#fn:')}]"
            message = f"nothing cites this footnote, so it is not shown; write {label} in the text"
            self.losses.append(Loss(f"{label}:", "text-dropped", message))


def _citations(parent: Element) -> list[tuple[Element, Element]]:
    marks = (mark for mark in parent.iter("sup") if len(mark))
    return [(mark, mark[0]) for mark in marks if mark[0].get("class") == "footnote-ref"]


def _with_way_back(note: Element, mark: Element) -> Element:
    last = note[-1] if len(note) and note[-1].tag == "p" else SubElement(note, "p")
    link = SubElement(last, "a", {"href": f"#{mark.get('id')}", "class": "footnote-backref"})
    link.text = "↩\ufe0e"
    return note
