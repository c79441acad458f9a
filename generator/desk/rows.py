"""A desk's rows: one for each unit, with its source, its rendering and its findings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from markupsafe import Markup

from generator.authoring.units import Unit
from generator.desk.papers import Papers, name_of
from generator.desk.pieces import Piece, pieces_of
from generator.desk.rendering import rendered
from generator.i18n.changes import Run, word_runs
from generator.i18n.plurals import examples
from generator.markup.code_comments import comments_in
from generator.markup.highlight import highlight
from generator.markup.wording import count_words, unwrapped
from generator.model.passages import Passage
from generator.model.problems import Problem, Report

PLAIN_TEXT = ("", "text", "txt")  # as the language of a block of code


@dataclass
class Row:
    name: str
    unit: Unit
    source: Markup | None = None  # rendered, unless it is a message
    translation: Markup | None = None
    findings: list[Problem] = field(default_factory=list)  # those that can be silenced
    warnings: list[Problem] = field(default_factory=list)
    silenced: list[Problem] = field(default_factory=list)
    forms: list[str] = field(default_factory=lambda: [""])  # each one's example numbers
    offers: list[str] = field(default_factory=list)
    beside: Unit | None = None  # the same text in a second language
    is_in_a_draft: bool = False

    @property
    def former_name(self) -> str:
        return f"{name_of(self.unit, self.unit.was)}-1" if self.unit.was else ""

    @property
    def changes(self) -> list[Run]:
        if self.unit.was is None:
            return []
        now = unwrapped(Passage(" / ".join(self.unit.source), 1))
        return list(word_runs(self.unit.was, now))

    @property
    def pieces(self) -> list[Piece]:
        return pieces_of(self.unit)

    @property
    def needs_work(self) -> bool:
        unit = self.unit
        is_flagged = self.findings or self.warnings or unit.was is not None
        is_spare_code = unit.is_code and not unit.source
        return bool(unit.is_to_do or is_flagged or is_spare_code or self._has_words_as_copied)

    @property
    def _has_words_as_copied(self) -> bool:
        """Whether it is a draft's block of code, with words that may be the source's yet."""
        language, code = self.unit.code_language, self.unit.text[0]
        if language is None or not self.is_in_a_draft or self.unit.source != (code,):
            return False
        return (
            count_words(code) > 1 if language in PLAIN_TEXT else bool(comments_in(code, language))
        )


def rows_of(papers: Papers, units: Mapping[str, Unit], report: Report | None = None) -> list[Row]:
    """Returns a rendered row for each unit. `report` gets the faults in the translations."""
    rows = [Row(name, unit) for name, unit in units.items()]
    if papers.opened:
        prose, desk = papers.opened.prose, papers.desk
        own = [row.unit for row in rows if row.unit in prose.pairs]
        sources = rendered({u: "".join(u.source) for u in own}, prose.source, desk, Report())
        texts = rendered({u: u.text[0] for u in own}, prose.document, desk, report or Report())
        for row in rows:
            row.source, row.translation = sources.get(row.unit), texts.get(row.unit)
            row.is_in_a_draft = prose.document.draft
            if row.unit.code_language is not None and row.unit.source:
                row.source = highlight(row.unit.source[0], row.unit.code_language)
    if papers.messages:
        catalog = papers.messages.catalogs[0]
        for row in (row for row in rows if row.unit.is_plural):
            row.forms = examples(catalog.plural_rule, catalog.plural_count)
    return rows


def take_own(row: Row, problems: list[Problem], papers: Papers) -> list[Problem]:
    """Takes a row's own problems out of a list, and returns them."""
    own = [problem for problem in problems if papers.is_about(row.unit, problem)]
    problems[:] = [problem for problem in problems if problem not in own] if own else problems
    return own


def add_beside(rows: Iterable[Row], other: Papers) -> None:
    """Gives each row the same text in another language, where that has it."""
    for row in (row for row in rows if row.unit.source and not row.unit.is_code):
        twin = other.units.get(row.name)
        row.beside = twin if twin and any(twin.text) and twin.text != twin.source else None
