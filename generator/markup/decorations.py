"""The touches that a sanitised section gets: labels, captions, boxes and tidy text."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from generator.markup.boxes import BOX_TITLES, look_of
from generator.markup.tree import text_slots, wrap
from generator.model.text_file import composed

TASK = re.compile(r"\[([ xX])\] +")
# Chinese and Japanese put no space between words, so a line break is none either. Korean does.
UNSPACED = (
    "[\u2e80-\u30ff\u31c0-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff9f\U00020000-\U0003ffff]"
)
IDLE_BREAK = re.compile(f"(?<={UNSPACED})\n(?={UNSPACED})")

HELD_FOLD = "This part comes out with the answer."
# The interface words that prose may need.
LABELS = (*BOX_TITLES, "Done", "To do", "Back to the text", HELD_FOLD)
Translate = Callable[[str], str]


def decorate(section: Element, translate: Translate) -> None:
    _tidy_text(section)
    for element in list(section.iter()):
        if element.tag == "details" and "open" in element.attrib:
            element.set("data-unfolded", "")  # on a worksheet, only these stay open
        if element.tag == "table":
            wrap(element, "div", {"class": "scroll"})
        elif element.tag == "pre":
            element.set("class", "scroll")
        elif element.tag == "li":
            _mark_task(element, translate)
        elif element.tag == "p" and len(element) == 1:
            _caption(element)
        elif element.get("class") == "footnote-backref":
            element.set("aria-label", translate("Back to the text"))
        elif "class" in element.attrib and len(element):
            _title_alert(element, translate)


def _tidy_text(section: Element) -> None:
    whole = "".join(section.itertext())
    if whole.isascii() or (composed(whole) == whole and not IDLE_BREAK.search(whole)):
        return
    slots = [slot for slot in text_slots(section) if getattr(*slot)]
    texts = [composed(getattr(*slot)) for slot in slots]
    for index, (slot, text) in enumerate(zip(slots, texts, strict=True)):
        if "\n" in text:
            before = texts[index - 1][-1] if index else " "
            after = texts[index + 1][0] if index + 1 < len(texts) else " "
            text = IDLE_BREAK.sub("", before + text + after)[1:-1]
        setattr(*slot, text)


def _title_alert(alert: Element, translate: Translate) -> None:
    """Translates the name in a box's title, and leaves what its author has written there."""
    title = alert[0]
    name, colon, own = (title.text or "").partition(": ")
    is_a_title = title.tag == "summary" or title.get("class") == "admonition-title"
    has_its_look = {*look_of(name.lower()).split()} <= {*alert.get("class", "").split()}
    if is_a_title and name in BOX_TITLES and has_its_look and translate(name) != name:
        title.text = f"{translate(name)}{colon}{own}"
        title.set("data-name", name)


def _mark_task(item: Element, translate: Translate) -> None:
    holder = item[0] if len(item) and item[0].tag == "p" and not (item.text or "").strip() else item
    if task := TASK.match(holder.text or ""):
        box = Element("input", type="checkbox", disabled="")
        box.set("aria-label", translate("To do" if task[1] == " " else "Done"))
        if task[1] != " ":
            box.set("checked", "")
        holder.text, box.tail = None, task.string[task.end() :]
        holder.insert(0, box)
        item.set("class", "task")


def _caption(paragraph: Element) -> None:
    """Shows an image's title beneath it, if the image stands alone."""
    image = paragraph[0]
    if image.tag == "img" and image.get("title") and not "".join(paragraph.itertext()).strip():
        paragraph.tag = "figure"
        SubElement(paragraph, "figcaption").text = image.attrib.pop("title")
