"""Prepares what the template of a puzzle's page is given."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from markupsafe import Markup, escape

from generator.i18n.languages import language
from generator.i18n.puzzle_words import PuzzleWords
from generator.markup.anchors import FIRST_LEVEL, TEMPLATE_ANCHORS
from generator.markup.messages import as_markdown
from generator.markup.placeholders import PLACEHOLDER
from generator.markup.prose import PassageKey, ProseFile, Voice
from generator.model.challenge import challenges_of
from generator.model.code_names import twin_names
from generator.model.documents import DIFFICULTIES, LANGUAGE_NAMES, Document, seconds_for
from generator.model.messages import MessageId
from generator.model.pages import Card, Reference, Target
from generator.model.passages import Passage
from generator.model.problems import Report
from generator.model.sections import SECTIONS, form_of, is_searched
from generator.model.solved import Solved
from generator.model.values import plain
from generator.render.code_view import shown, shown_together, with_translated_comments
from generator.render.editions import Edition
from generator.render.links import page_path
from generator.render.renderer import Renderer
from generator.render.solution_view import SolutionView
from generator.render.text import Text
from generator.render.written_questions import WrittenQuestions
from generator.system.limits import Place, now_at, time_limit

SUMMARY_LENGTH = 150
PLAIN_ANCHORS = ("main", "description", "search", "filter", "difficulty", "tag")
MAY_BE_HEADING = re.compile(r"(?m)#[ \t]|^[ >]*+(?:=++|-++)[ \t]*+$|<[hH][1-6]")


class PuzzleView:
    """The template's `puzzle`. Its public attributes are part of the templates' interface."""

    def __init__(
        self,
        edition: Edition,
        solved: Solved | None,
        renderer: Renderer,
        report: Report,
        *,
        with_ids: bool = True,
    ) -> None:
        self._with_ids = with_ids
        self._edition, self._solved, self._report = edition, solved, report
        theme, words = renderer.theme, renderer.words(edition.language)
        self._linker, self._words_in = renderer.linker, renderer.words
        self.links: dict[Reference, Target] = {}
        source, text = edition.source, edition.text
        self.slug = slug = edition.slug
        self.title = text.title.text
        self.language = language(text.language)
        self.source_language = language(source.language)
        self.state = edition.state
        self.draft = edition.is_held
        self.date, self.kind = source.front.date, source.kind
        self.metadata = {name: value.text for name, value in source.front.fields.items()}
        self.difficulty = level if (level := source.meta("difficulty")) in DIFFICULTIES else ""
        self.figure = {kind: theme.figure(slug, kind) for kind in ("svg", "html", "js", "css")}
        own_words = PuzzleWords(slug, solved, words) if solved else None
        self.solution = own_words and SolutionView(
            own_words, source.meta("case"), cache(self._solvers_word)
        )
        challenges = challenges_of(source.code, solved)
        self.challenge = next(iter(challenges), None)
        self.coding_languages = [LANGUAGE_NAMES[name] for name in source.code.languages]
        with time_limit(seconds_for(source, text), Place(source.path, 1, "prose")):
            self._render_sections()
            self.questions = WrittenQuestions(edition, self.texts, own_words, report).views()
            now_at(Place(source.path, 1, "code"))
            self._render_code()
        self.data = {
            "slug": slug,
            "questions": [question.for_scripts for question in self.questions],
            "words": self.solution.script_words if self.solution else {},
            "cases": self.solution.script_cases if self.solution else [],
            "featured": self.solution.featured if self.solution else "",
            "challenges": [vars(challenge) for challenge in challenges],
            "twins": twin_names(source.code) if len(challenges) > 1 else [],
        }

    def templates_in(self, block: str) -> list[str]:
        """Lists the templates of this puzzle's sections that stand in a block of puzzle.html."""
        present = (section for name, section in SECTIONS.items() if name in self.texts)
        return [section.template for section in present if section.block == block]

    def _render_sections(self) -> None:
        edition = self._edition
        chosen = {name: edition.section_from(name) for name in edition.prose_sections}
        present = {name: document for name, document in chosen.items() if name in document.sections}
        files, searched = self._prose_files(present), list[str]()
        self.texts: dict[str, list[Text]] = {}
        for name, document in present.items():
            prose = files[document.path]
            keys = [(name, index) for index in range(len(document.sections[name]))]
            if is_searched(name):
                searched += map(prose.text, keys)
            self.texts[name] = [self._text(document, prose, key) for key in keys]
        self.sections = {name: self.texts[name][0] for name in present if form_of(name) == "prose"}
        self.clues = self.texts.get("clues", [])
        self.search_text = " ".join(searched)
        opening = searched[0][: 2 * SUMMARY_LENGTH] if searched else ""
        self.summary = self._own_summary() or _shortened(opening)

    def _own_summary(self) -> str:
        """Returns the summary of the front matter, with the story's case filled in."""
        summary, solution = self._edition.text.meta("summary"), self.solution
        if not solution:
            return summary
        known = solution.story.named_arguments
        return PLACEHOLDER.sub(
            lambda found: (
                solution.words.write(known[found["function"]])
                if found["function"] in known
                else found[0]
            ),
            summary,
        )

    def _solvers_word(self, text: str) -> Markup:
        """Renders a word of the solver's. Its images lie beside the puzzle's source."""
        if (markdown := as_markdown(text)) is None:
            return escape(text)
        sections = {"description": (Passage(markdown, 1),)}
        alone = replace(self._edition.source, sections=sections, definitions=())
        prose = ProseFile(alone, self._voice(alone), self._report)
        return self._text(alone, prose, ("description", 0)).inline.html

    def _render_code(self) -> None:
        code, copies = self._edition.source.code, self._edition.text.code.solutions
        tests = (shown_together(hint.tests.items(), code.languages) for hint in code.hints)
        self.hints = list(zip(self.texts.get("hints", []), tests, strict=True))
        self.starter = shown_together(code.starters.items(), code.languages)
        self.solutions = [
            shown(with_translated_comments(solution, copies), solution.language, code.languages)
            for solution in code.solutions
        ]

    def _prose_files(self, sections: Mapping[str, Document]) -> dict[str, ProseFile]:
        """Parses the files, by path. The source is needed only for its sections and anchors."""
        edition, source = self._edition, self._edition.source
        used = [*sections.values(), edition.text]
        reserved = [*(TEMPLATE_ANCHORS if source.kind == "puzzle" else PLAIN_ANCHORS), *sections]
        if self.solution and self.solution.games:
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
            self.slug, self._solved, self._words_in(document.language)
        )
        return Voice(
            self._solved,
            words.write if words else lambda value, *_: plain(value),
            lambda label: labels.text(MessageId("", label)),
            self._edition.source.meta("case"),
        )

    def _text(self, document: Document, prose: ProseFile, key: PassageKey) -> Text:
        edition = self._edition

        def resolve(address: str, is_image: bool, line: int) -> str | None:
            page = page_path(edition.language, edition.source.address)
            reference = Reference(address, is_image, document.path, line, page, edition.source.path)
            self.links[reference] = self._linker.resolve(reference)
            return self.links[reference].href

        return Text(prose.html(key, resolve, with_ids=self._with_ids), language(document.language))

    @property
    def card(self) -> Card:
        return Card(
            slug=self.slug,
            title=self.title,
            summary=self.summary,
            language=self.language.code,
            difficulty=self.difficulty,
            illustration=self.figure["svg"],
            grid=self.solution.grid if self.solution else None,
            folders=self._edition.source.folders,
            tags=self._edition.source.front.tags,
            is_puzzle=self._edition.source.kind == "puzzle",
        )


def _shortened(text: str) -> str:
    if len(text) <= SUMMARY_LENGTH:
        return text
    start = text[:SUMMARY_LENGTH]
    sentences = start[: start.rfind(". ") + 1]
    if len(sentences) > SUMMARY_LENGTH / 3:
        return sentences
    return f"{start.rpartition(' ')[0].rstrip(',;:…') or start}…"
