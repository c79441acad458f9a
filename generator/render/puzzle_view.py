"""Prepares what the template of a puzzle's page is given."""

from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from generator.i18n.languages import Language, format_number, language
from generator.markup.highlight import highlight
from generator.markup.writer import Prose, ProseWriter
from generator.model.challenge import challenge_of
from generator.model.documents import (
    DIFFICULTIES,
    PROSE_SECTIONS,
    TRANSLATED_SECTIONS,
    Code,
    Document,
    Passage,
)
from generator.model.pages import Card, Reference, Target
from generator.model.problems import Report
from generator.model.solved import Solved, case_as_json
from generator.render.editions import Edition
from generator.render.links import page_path
from generator.render.pages import PROSE_SECONDS
from generator.render.renderer import Renderer
from generator.render.solution_view import SolutionView
from generator.system.limits import Place, now_at, time_limit

SUMMARY_LENGTH = 150
TEMPLATE_ANCHORS = (*TRANSLATED_SECTIONS, "main", "try", "answers", "traces", "solutions")


@dataclass(frozen=True)
class Text:
    html: Markup
    language: Language


class PuzzleView:
    """The template's `puzzle`. Its public attributes are part of the templates' interface."""

    def __init__(
        self,
        edition: Edition,
        solved: Solved | None,
        renderer: Renderer,
        report: Report,
    ) -> None:
        self._edition, self._solved, self._report = edition, solved, report
        self._linker = renderer.linker
        theme, words = renderer.theme, renderer.words(edition.language)
        self._anchors = set(TEMPLATE_ANCHORS)
        self.links: dict[Reference, Target] = {}
        source, text = edition.source, edition.text
        self.slug = slug = edition.slug
        self.title = text.title.text
        self.language = language(text.language)
        self.source_language = language(source.language)
        self.state = edition.state
        self.draft = text.draft
        self.metadata = {name: value.text for name, value in source.metadata.items()}
        self.difficulty = level if (level := source.meta("difficulty")) in DIFFICULTIES else ""
        self.figure = {kind: theme.figure(slug, kind) for kind in ("svg", "html", "js", "css")}
        self.solution = SolutionView(slug, solved, words, source.meta("case")) if solved else None
        self.challenge = challenge_of(source, solved)
        self.data = {
            "slug": slug,
            "words": words.of_puzzle(slug) if solved else {},
            "cases": [case_as_json(case) for case in solved.cases] if solved else [],
            "challenge": self.challenge and vars(self.challenge),
        }
        with time_limit(PROSE_SECONDS, Place(source.path, 1, "prose")):
            self._render_text()

    def _render_text(self) -> None:
        edition, source = self._edition, self._edition.source
        self.sections: dict[str, Text] = {}
        words = []
        for name in PROSE_SECTIONS:
            if found := edition.section(name):
                prose = self._prose(*found)
                self.sections[name] = Text(prose.html, language(found[0].language))
                if name != "explanation":
                    words.append(prose.text)
        self.search_text = " ".join(words)
        opening = (words or [""])[0][: 2 * SUMMARY_LENGTH]
        self.summary = edition.text.meta("summary") or _shortened(opening)
        hinted = edition.hints_from
        sentences = [self._prose(hinted, hint.sentence, is_hint=True) for hint in hinted.hints]
        now_at(Place(source.path, 1, "code"))
        self.hints = [
            (Text(sentence.html, language(hinted.language)), _highlighted(hint.test))
            for sentence, hint in zip(sentences, source.hints, strict=True)
        ]
        self.starter = _highlighted(source.starter)
        self.solutions = [_highlighted(code) for code in source.solutions]

    def _prose(self, document: Document, passage: Passage, is_hint: bool = False) -> Prose:
        edition = self._edition
        now_at(Place(document.path, passage.line, "prose"))

        def resolve(address: str, is_image: bool, line: int) -> str | None:
            page = page_path(edition.language, edition.slug)
            reference = Reference(address, is_image, document.path, line, page, edition.source.path)
            self.links[reference] = self._linker.resolve(reference)
            return self.links[reference].href

        write_number = partial(format_number, code=document.language)
        writer = ProseWriter(
            document.path, write_number, self._solved, resolve, self._report, self._anchors
        )
        return writer.render(passage, is_hint=is_hint)

    @property
    def card(self) -> Card:
        return Card(
            slug=self.slug,
            title=self.title,
            summary=self.summary,
            language=self.language.code,
            difficulty=self.difficulty,
            illustration=self.figure["svg"],
            folders=self._edition.source.folders,
        )


def _highlighted(code: Code | None) -> Markup:
    return highlight(code.text, code.language) if code else Markup()


def _shortened(text: str) -> str:
    if len(text) <= SUMMARY_LENGTH:
        return text
    start = text[:SUMMARY_LENGTH]
    sentences = start[: start.rfind(". ") + 1]
    if len(sentences) > SUMMARY_LENGTH / 3:
        return sentences
    return f"{start.rpartition(' ')[0].rstrip(',;:…') or start}…"
