"""Renders the sections of a puzzle's page, each from the file that has its words."""

import re
from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup, escape

from generator.i18n.languages import language
from generator.i18n.puzzle_words import PuzzleWords
from generator.markup.anchors import FIRST_LEVEL, TEMPLATE_ANCHORS
from generator.markup.messages import as_markdown
from generator.markup.prose import PassageKey, ProseFile, Voice
from generator.markup.seals import Seal
from generator.model.documents import Document
from generator.model.messages import MessageId
from generator.model.pages import Reference, Target
from generator.model.passages import Passage
from generator.model.problems import Report
from generator.model.sections import is_searched
from generator.model.solved import Solved
from generator.model.values import plain
from generator.render.editions import Edition
from generator.render.links import page_path
from generator.render.renderer import Renderer
from generator.render.text import Text

PLAIN_ANCHORS = ("main", "description", "search", "filter", "difficulty", "tag")
MAY_BE_HEADING = re.compile(r"(?m)#[ \t]|^[ >]*+(?:=++|-++)[ \t]*+$|<[hH][1-6]")


class PuzzleProse:
    def __init__(
        self,
        edition: Edition,
        solved: Solved | None,
        renderer: Renderer,
        report: Report,
        with_ids: bool,
    ) -> None:
        self._edition, self._solved, self._report = edition, solved, report
        self._linker, self._words_in, self._with_ids = renderer.linker, renderer.words, with_ids
        self._macros = renderer.settings.macros
        self.texts: dict[str, list[Text]] = {}  # by section
        self.searched: list[str] = []  # the bare words of those that search may have
        self.opening = ""  # of the first of those
        self.links: dict[Reference, Target] = {}
        chosen = {name: edition.section_from(name) for name in edition.prose_sections}
        present = {name: document for name, document in chosen.items() if name in document.sections}
        files = self._prose_files(present)
        for name, document in present.items():
            prose = files[document.path]
            keys = [(name, index) for index in range(len(document.sections[name]))]
            if is_searched(name):
                self.opening = self.opening if self.searched else prose.opening(keys[0])
                self.searched += map(prose.text, keys)
            self.texts[name] = [self._text(document, prose, key) for key in keys]

    def solvers_word(self, text: str) -> Markup:
        """Renders a word of the solver's. Its images lie beside the puzzle's source."""
        if (markdown := as_markdown(text)) is None:
            return escape(text)
        sections = {"description": (Passage(markdown, 1),)}
        alone = replace(self._edition.source, sections=sections, definitions=())
        prose = ProseFile(alone, replace(self._voice(alone), seal=None), self._report)
        return self._text(alone, prose, ("description", 0)).inline.html

    def _prose_files(self, sections: Mapping[str, Document]) -> dict[str, ProseFile]:
        """Parses the files, by path. The source is needed only for its sections and anchors."""
        edition, source = self._edition, self._edition.source
        used = [*sections.values(), edition.text]
        reserved = [*(TEMPLATE_ANCHORS if source.kind == "puzzle" else PLAIN_ANCHORS), *sections]
        if self._solved and any(case.game for case in self._solved.cases):
            reserved.append("play")
        if source.questions:
            reserved.append("answer")
        if any(MAY_BE_HEADING.search(passage.text) for passage in source.passages):
            used.append(source)
        is_under_title = source.kind == "page" or (
            source.kind == "introduction" and not source.folders
        )
        level = FIRST_LEVEL - 1 if is_under_title else FIRST_LEVEL
        files: dict[str, ProseFile] = {}
        for document in (source, edition.text):
            if document.path not in files and any(document is other for other in used):
                prose = ProseFile(document, self._voice(document), self._report)
                prose.anchor(reserved, files.get(source.path), level)
                files[document.path] = prose
        return files

    def _voice(self, document: Document) -> Voice:
        """Returns the voice of a file: values in its own language, and labels in the page's."""
        labels = self._words_in(self._edition.language)
        words = self._solved and PuzzleWords(
            self._edition.slug, self._solved, self._words_in(document.language)
        )
        return Voice(
            self._solved,
            words.write if words else lambda value, *_: plain(value),
            lambda label: labels.text(MessageId("", label)),
            self._edition.source.meta("case"),
            Seal(self._edition.source, self._solved) if self._edition.is_sealed else None,
            self._macros,
        )

    def _text(self, document: Document, prose: ProseFile, key: PassageKey) -> Text:
        edition = self._edition

        def resolve(address: str, is_image: bool, line: int) -> str | None:
            page = page_path(edition.language, edition.source.address)
            reference = Reference(address, is_image, document.path, line, page, edition.source.path)
            self.links[reference] = self._linker.resolve(reference)
            return self.links[reference].href

        return Text(prose.html(key, resolve, with_ids=self._with_ids), language(document.language))
