"""Puts each footnote under the section that first cites it, or inside the fold that does.

Anywhere else, a note on a folded solution would give it away.
"""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement

from generator.markup.sanitise import Loss


def place_notes(sections: Iterable[Element], notes: Iterable[Element]) -> Iterator[Loss]:
    """Numbers the notes and moves them into the sections. Yields those that nothing cites."""
    waiting = {f"#{note.get('id')}": note for note in notes}
    numbers: dict[str, int] = {}
    if not waiting:
        return
    for section in sections:
        homes = [section]
        for home in homes:
            own, marks = Element("ol"), list(_citations(home, homes))
            for mark in marks:
                address = mark[0].get("href", "")
                if (note := waiting.pop(address, None)) is not None:
                    numbers[address] = len(numbers) + 1
                    own.attrib.setdefault("start", str(numbers[address]))
                    marks += _citations(note, homes)
                    own.append(_with_way_back(note, mark))
                mark[0].text = str(numbers.get(address, mark[0].text))
            if len(own):
                SubElement(home, "div", {"class": "footnotes"}).append(own)
    for address in waiting:
        label = f"[^{address.removeprefix('#fn:')}]"
        message = f"nothing cites this footnote, so it is not shown; write {label} in the text"
        yield Loss(f"{label}:", "text-dropped", message)


def is_footnote_link(element: Element) -> bool:
    """Tells whether it leads to a note or back, and so is no address that an author typed."""
    is_ours = element.get("class") in ("footnote-ref", "footnote-backref")
    return is_ours and element.get("href", "").startswith(("#fn:", "#fnref:"))


def _citations(parent: Element, folds: list[Element]) -> Iterator[Element]:
    """Yields the citations that show when `parent` does, and adds each fold met to `folds`."""
    for element in parent:
        if element.tag == "details":
            folds.append(element)
        elif element.tag == "sup" and len(element) and element[0].get("class") == "footnote-ref":
            yield element
        else:
            yield from _citations(element, folds)


def _with_way_back(note: Element, mark: Element) -> Element:
    last = note[-1] if len(note) and note[-1].tag == "p" else SubElement(note, "p")
    link = SubElement(last, "a", {"href": f"#{mark.get('id')}", "class": "footnote-backref"})
    link.text = "↩\ufe0e"
    return note
