"""A translator at the desk, without a browser: it reads the desk's pages, and acts as they do."""

import json
import re
import string
from dataclasses import dataclass
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag

from generator.desk import Desks
from generator.desk.actions import Request
from generator.desk.papers import INTERFACE, Papers, find_desk
from generator.desk.view import View
from generator.markup.code_comments import comments_in
from generator.model.builds import BuildOptions
from generator.preview.session import Session
from tests.support import words

GREEK = "αβψδεφγηιξκλμνοπςρστθωάχυζ"
ARABIC = "ابثدذفغحيجكلمنهخقرستعصوشظز"


def disguised(text, alphabet):
    """The text in a pseudo-language, which has no Latin letter."""
    letters = str.maketrans(string.ascii_letters, alphabet + alphabet.upper())
    return text.translate(letters)


@dataclass
class Row:
    element: Tag

    @property
    def name(self):
        return self.element["data-unit"]

    @property
    def text(self):
        return tuple(json.loads(self.element["data-text"]))

    @property
    def source(self):
        return self.element.textarea["data-source"]

    @property
    def codes(self):
        return [words(code) for code in self.element.select(".findings code")]

    def disguised(self, alphabet):
        """What to type in its boxes: all is changed but what the source column sets off."""
        if self.element.select("textarea.code"):
            return (_disguised_code(self.source, alphabet),)
        forms = [
            "".join(part.text if part.name else disguised(part, alphabet) for part in form.children)
            for form in self.element.select(".original .typed")
        ]
        boxes = self.element.select("textarea")
        return tuple(forms[0 if box["aria-label"].endswith(" 1") else -1] for box in boxes)


def _disguised_code(code, alphabet):
    comments = [found.text for language in ("js", "py") for found in comments_in(code, language)]
    pattern = "|".join(map(re.escape, comments)) or r"(?s).+"
    return re.sub(pattern, lambda found: disguised(found[0], alphabet), code)


class Translator:
    def __init__(self, project, workers):
        options = BuildOptions(project.content, project.root / "templates", None, drafts=True)
        builders, *others = workers
        self._session, self._desks = Session(options, builders), Desks(*others, "token")

    def page(self, path="", waits=True, **view):
        """Builds, waits for the checks, and reads a page."""
        self._session.rebuild()
        if waits:
            self._desks.open_findings(self._session.latest)
        html = self._desks.page(self._session.latest, path, View(**view))
        return BeautifulSoup(html, "html.parser")

    def rows(self, path, **view):
        return [Row(element) for element in self.page(path, **view).select(".row")]

    def row(self, path, source, **view):
        (row,) = (row for row in self.rows(path, **view) if source in row.source)
        return row

    def act(self, path, action, unit="", seen=(), text=()):
        if not self._session.latest.site:
            self._session.rebuild()
        return self._desks.act(self._session.latest, path, Request(action, unit, seen, text))

    def start(self, name):
        return self.act("", "start", text=(name,))

    def save(self, path, row, *forms):
        reply = self.act(path, "save", row.name, row.text, forms)
        assert reply.status == 200, (row.source, reply.said)
        return reply.said

    def press(self, path, row, label):
        """Silences a row's first finding, or undoes that."""
        button = row.element.find("button", string=label)
        action = "silence" if button.has_attr("data-silence") else "unsilence"
        return self.act(path, action, row.name, (button["data-finding"], button["data-stamp"]))

    def take_step(self, path):
        """Presses Finish or Accept, and returns the doubt that the page would raise."""
        button = self.page(path).select_one("[data-step] button")
        reply = self.act(path, button["data-action"], seen=(button.get("data-seen", ""),))
        assert reply.status == 200, reply.said
        return button["data-doubt"].strip()

    def desks(self, code):
        return [unquote(link["href"]) for link in self.page().select(f"[data-language={code}] a")]

    def translate_all(self, code, alphabet):
        """Fills every box that the desks mark as needing work, and publishes each page."""
        for path in self.desks(code):
            rows = [row for row in self.rows(path) if row.element.has_attr("data-work")]
            if path.endswith(INTERFACE):
                self._save_at_once(path, {row.name: row.disguised(alphabet) for row in rows})
                continue
            for row in rows:
                self.save(path, row, *row.disguised(alphabet))
            while self.page(path).select("[data-step] button"):
                self.take_step(path)

    def _save_at_once(self, path, texts):
        """Three hundred saves would take too long."""
        papers = Papers.of(find_desk(self._session.latest, path))
        edits = [(papers.units[name], forms) for name, forms in texts.items()]
        papers.desk.path.write_bytes(papers.messages.with_forms(edits).data)
