"""Prepares what the template of a puzzle's page is given."""

from dataclasses import replace
from functools import cache, cached_property
from itertools import compress

from generator.i18n.languages import language
from generator.i18n.puzzle_words import PuzzleWords
from generator.markup.code_comments import with_comments
from generator.markup.leftovers import leftover_in_line
from generator.markup.placeholders import PLACEHOLDER
from generator.markup.plain_lines import plain_line
from generator.model.challenge import challenges_of
from generator.model.code_names import twin_names
from generator.model.documents import DIFFICULTIES, LANGUAGE_NAMES, PuzzleCode, seconds_for
from generator.model.pages import ACTIVITIES, Card
from generator.model.problems import Report
from generator.model.sections import SECTIONS, form_of
from generator.model.solved import Solved
from generator.render.code_view import shown, shown_together
from generator.render.editions import Edition
from generator.render.puzzle_prose import PuzzleProse
from generator.render.question_view import Blank
from generator.render.renderer import Renderer
from generator.render.sealing import early_edition
from generator.render.solution_view import SolutionView
from generator.render.start_view import StartView
from generator.render.written_questions import WrittenQuestions
from generator.system.limits import Place, now_at, time_limit

SUMMARY_LENGTH = 150


class PuzzleView:
    """The template's `puzzle`. Its public attributes are part of the templates' interface.

    None of them tells a sealed puzzle's answer, so no template can.
    """

    def __init__(
        self,
        edition: Edition,
        solved: Solved | None,
        renderer: Renderer,
        report: Report,
        *,
        with_ids: bool = True,
    ) -> None:
        self._edition = edition = early_edition(edition) if edition.is_sealed else edition
        source, text, theme = edition.source, edition.text, renderer.theme
        self.slug = slug = edition.slug
        self.title = edition.title
        self.language = language(text.language)
        self.source_language = language(source.language)
        self.state = edition.state
        self.draft, self.first_day = edition.is_held, edition.first_day
        self.reveal, self.is_sealed = edition.reveal, edition.is_sealed
        self.date, self.kind = source.front.date, source.kind
        self.metadata = {name: value.text for name, value in source.front.fields.items()}
        self.difficulty = level if (level := source.meta("difficulty")) in DIFFICULTIES else ""
        self.figure = {kind: theme.figure(slug, kind) for kind in ("svg", "html", "js", "css")}
        words = PuzzleWords(slug, solved, renderer.words(edition.language)) if solved else None
        with time_limit(seconds_for(source, text), Place(source.path, 1, "prose")):
            prose = PuzzleProse(edition, solved, renderer, report, with_ids)
            self._questions = WrittenQuestions(edition, prose.texts, words, report).views()
            self._take_texts(prose)
            now_at(Place(source.path, 1, "code"))
            comments = renderer.words(edition.language).comments_of(slug)
            code = with_comments(source.code, text.code, comments)
            self._render_code(code)
        self._solution = solution = words and SolutionView(
            words, source.meta("case"), cache(prose.solvers_word)
        )
        self.start = solution and StartView(solution, theme)
        self.solution = None if edition.is_sealed else solution
        self.questions = [] if edition.is_sealed else self._questions
        own_summary = plain_line(self._own_summary())
        self.summary = own_summary or _shortened(prose.opening)
        for line, shown_text in (
            (text.title.line, self.title),
            (text.line_of("summary"), own_summary),
        ):
            if loss := leftover_in_line(shown_text):
                report.warn(text.path, line, loss.code, loss.message)
        to_run = replace(source.code, starters=code.starters)
        self._challenges = challenges_of(replace(source, code=to_run), solved)
        self.challenge = next(iter(self._challenges), None)
        self.coding_languages = [LANGUAGE_NAMES[name] for name in source.code.languages]

    @cached_property
    def blanks(self) -> list[Blank]:
        """What a reader is asked, with nothing of what is right."""
        solution = None if self._questions else self._solution
        if self.is_sealed and solution and solution.has_unlisted_choices:
            return [replace(blank, choices=()) for blank in self.blanks_on_paper()]
        return self.blanks_on_paper()

    def blanks_on_paper(self) -> list[Blank]:
        """Returns the blanks with all their choices, so that a pack matches its key on any day."""
        if self._questions or not (self._solution and self._solution.asks_answer):
            return [question.blank for question in self._questions]
        return [self._solution.question.blank]

    @cached_property
    def data(self) -> dict[str, object]:
        """What the page's scripts read, as `PuzzleData` in `types.js` describes it."""
        solution, challenges = self.solution, self._challenges
        data: dict[str, object] = {
            "slug": self.slug,
            "questions": [question.for_scripts for question in self.questions],
            "words": solution.script_words if solution else {},
            "cases": solution.script_cases if solution else [],
            "featured": solution.featured if solution else "",
            "challenges": [vars(challenge) for challenge in challenges],
            "twins": twin_names(self._edition.source.code) if len(challenges) > 1 else [],
        }
        return data | self.start.for_scripts if self.start and self.is_sealed else data

    def templates_in(self, block: str) -> list[str]:
        """Lists the templates of this puzzle's sections that stand in a block of puzzle.html."""
        present = (section for name, section in SECTIONS.items() if name in self.texts)
        return [section.template for section in present if section.block == block]

    def _take_texts(self, prose: PuzzleProse) -> None:
        self.texts, self.links = prose.texts, prose.links
        self.sections = {
            name: own[0] for name, own in self.texts.items() if form_of(name) == "prose"
        }
        self.clues = self.texts.get("clues", [])
        self.search_text = " ".join(prose.searched)

    def _own_summary(self) -> str:
        """Returns the summary of the front matter, with the story's case filled in."""
        summary, solution = self._edition.text.meta("summary"), self._solution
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

    def _render_code(self, code: PuzzleCode) -> None:
        tests = (shown_together(hint.tests.items(), code.languages) for hint in code.hints)
        self.hints = list(zip(self.texts.get("hints", []), tests, strict=True))
        self.starter = shown_together(code.starters.items(), code.languages or code.starters)
        self.solutions = [shown(each, each.language, code.languages) for each in code.solutions]

    def _activities(self) -> tuple[str, ...]:
        offered = self.solution and self.solution.games, self.blanks, self._challenges
        return tuple(compress(ACTIVITIES, offered))

    @property
    def card(self) -> Card:
        return Card(
            slug=self.slug,
            title=self.title,
            summary=self.summary,
            language=self.language.code,
            difficulty=self.difficulty,
            illustration=self.figure["svg"],
            grid=self.start.grid if self.start else None,
            folders=self._edition.source.folders,
            tags=self._edition.source.front.tags,
            activities=self._activities(),
            is_puzzle=self._edition.source.kind == "puzzle",
            date=self.date,
            moment=self._edition.source.front.moment,
            reveal=self.reveal,
            is_held=self.draft,
        )


def _shortened(text: str) -> str:
    if len(text) <= SUMMARY_LENGTH:
        return text
    start = text[:SUMMARY_LENGTH]
    sentences = start[: start.rfind(". ") + 1]
    if len(sentences) > SUMMARY_LENGTH / 3:
        return sentences
    return f"{start.rpartition(' ')[0].rstrip(',;:…') or start}…"
