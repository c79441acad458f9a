"""Spots the words and the ticks with which an author announces an answer."""

import re
from xml.etree.ElementTree import Element

from generator.markup.decorations import TASK
from generator.markup.tree import HEADINGS

LEADS = r"the|worked|full|model|correct|right|final|my|our|show|see|la|le|mostra|vedi"
ANSWER = r"solutions?|answers?|explanation|soluzion[ei]|rispost[ae]|spiegazione|svolgimento"
TRAILS = r"key|completa|commentata|corretta|esatta|giusta|finale|\d+"
NAME = rf"(?:(?:{LEADS}) ){{0,3}}(?:{ANSWER})(?: (?:{TRAILS}))?"
# Dots after it are a line to write on.
TITLE = re.compile(rf"(?i)\W*+({NAME})(?!.*(?:…|\.\.))(?: \([^()]*\))?\W*")
MAY_BE_A_LABEL = re.compile(ANSWER, re.IGNORECASE)  # far quicker to find than the labels
LABELS = (
    re.compile(rf"(?im)(?:^|(?<=[?.] ))({NAME}) ?[:=][\W_]*?[^\W_]"),  # not "Answer: ____"
    re.compile(rf"(?i)\A({NAME})\.\s+\S"),
    re.compile(rf"(?im)^[-–—]+ ?({NAME}) ?[-–—]+$"),  # a marker that lacks its #
)


def title_of_an_answer(text: str) -> str:
    """Returns the words of a title such as "Worked solution"; empty for any other."""
    return found[1] if (found := TITLE.fullmatch(text)) else ""


def label_of_an_answer(element: Element, *, only_titles: bool) -> str:
    """Returns the words with which a title, a paragraph or an item announces an answer, if any."""
    if element.tag not in (*HEADINGS, "summary", "p", "li") or element.find("p") is not None:
        return ""
    text = "".join(element.itertext()).strip()
    if title_of_an_answer(element.get("data-name", "")):  # a box's, before it was translated
        return text
    if not MAY_BE_A_LABEL.search(text):
        return ""
    labels = (found[1] for label in LABELS if not only_titles and (found := label.search(text)))
    return title_of_an_answer(text) or next(labels, "")


def is_ticked(element: Element) -> bool:
    task = element.tag == "li" and TASK.match("".join(element.itertext()).lstrip())
    return bool(task and task[1].strip())
