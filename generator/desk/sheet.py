"""What a desk shows: a row for each unit, with its source, its rendering and its findings."""

import contextlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from markupsafe import Markup

from generator.authoring.prose_file import TranslatedProse
from generator.authoring.units import MESSAGES, Unit
from generator.desk.overview import shown_state
from generator.desk.papers import Desk, Papers, name_of
from generator.desk.rendering import rendered
from generator.i18n.changes import Run, word_runs
from generator.i18n.plurals import examples
from generator.i18n.words import PLACEHOLDER
from generator.markup.blocks import fences
from generator.markup.highlight import highlight
from generator.markup.spans import find_spans
from generator.markup.wording import unwrapped
from generator.model.passages import Passage
from generator.model.problems import ContentError, Problem, Report
from generator.system.limits import Place, time_limit

SECONDS = 30
ADDRESS = re.compile(r"\]\([^\s()]*+(?:\([^\s()]*+\)[^\s()]*+)*+\)")


@dataclass
class Row:
    name: str
    unit: Unit
    source: Markup | None = None  # rendered, unless it is a message
    translation: Markup | None = None
    code_above: Markup = field(default_factory=Markup)  # the source's blocks beside it
    code_below: Markup = field(default_factory=Markup)
    findings: list[Problem] = field(default_factory=list)  # those that can be silenced
    warnings: list[Problem] = field(default_factory=list)
    forms: list[str] = field(default_factory=lambda: [""])  # each one's example numbers
    offers: list[str] = field(default_factory=list)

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
    def pieces(self) -> list[str]:
        """What a translation takes over as it is."""
        text = " ".join(self.unit.source)
        if self.unit.section == MESSAGES:
            found = [match[0] for match in PLACEHOLDER.finditer(f"{text} {self.unit.note}")]
        else:
            found = [text[span.start : span.end] for span in find_spans(text)]
            found += [f"[{address}" for address in ADDRESS.findall(text)]
            found += re.findall(r"\[\^[^\]\s]+\]:?", text)
        return list(dict.fromkeys(found))

    @property
    def is_to_do(self) -> bool:
        return self.unit.is_untranslated and self.unit.has_words

    @property
    def needs_work(self) -> bool:
        is_flagged = self.findings or self.warnings or self.unit.is_fuzzy
        return bool(self.is_to_do or is_flagged or self.unit.was is not None)

    @property
    def differs_when_rendered(self) -> bool:
        shown = self.translation.unescape() if self.translation else None
        return shown not in (None, f"<p>{self.unit.text[0]}</p>")


@dataclass
class Sheet:
    path: str
    state: str  # empty for the interface's words
    rows: list[Row]
    problems: list[Problem]  # those of no row
    whole_file: str | None
    source_stamp: str
    has_damaged_record: bool = False


def sheet_of(desk: Desk) -> Sheet:
    with time_limit(SECONDS, Place(str(desk.path), 1, "prose")):
        papers, whole = Papers.of(desk), None
        rows = rows_of(papers, papers.units)
    with contextlib.suppress(ContentError):  # it is among the errors
        whole = desk.whole_file()
    findings = [*papers.prose_findings(), *papers.message_findings()]
    paths = {str(desk.path), papers.messages.catalogs[0].path if papers.messages else ""}
    left = place_findings(rows, papers, findings, [p for p in desk.built if p.path in paths])
    own = [problem for problem in left if desk.puzzle and problem.path == str(desk.path)]
    state = shown_state(papers.opened.puzzle, desk.folder.code) if papers.opened else ""
    if not (papers.opened if desk.puzzle else papers.messages):
        state, own = "broken", []
    problems = sorted({*papers.errors, *own})
    return Sheet(
        str(desk.path),
        state,
        rows,
        problems,
        whole.text if whole else None,
        papers.source_stamp,
        papers.damaged_record is not None,
    )


def rows_of(papers: Papers, units: Mapping[str, Unit], report: Report | None = None) -> list[Row]:
    """Returns a rendered row for each unit. `report` gets the faults in the translations."""
    rows = [Row(name, unit) for name, unit in units.items()]
    if papers.opened:
        prose = papers.opened.prose
        own = [row.unit for row in rows if row.unit.section != MESSAGES]
        sources = rendered({u: "".join(u.source) for u in own}, prose.source, papers.desk, Report())
        texts = rendered(
            {u: u.text[0] for u in own}, prose.document, papers.desk, report or Report()
        )
        for row in rows:
            row.source, row.translation = sources.get(row.unit), texts.get(row.unit)
        _add_code(rows, prose)
    if papers.messages:
        catalog = papers.messages.catalogs[0]
        for row in (row for row in rows if row.unit.is_plural):
            row.forms = examples(catalog.plural_rule, catalog.plural_count)
    return rows


def _add_code(rows: Iterable[Row], prose: TranslatedProse) -> None:
    """Adds each of the source's blocks of code to the row of the paragraph that it follows."""
    for name, passages in prose.source.sections.items():
        own = [row for row in rows if row.unit.section == name and row.unit.source]
        for code in (fence.code for passage in passages for fence in fences(passage) if own):
            above = [row for row in own if prose.pairs[row.unit].source[0].start < code.start]
            if above:
                above[-1].code_below += highlight(code.text, code.language)
            else:
                own[0].code_above += highlight(code.text, code.language)


def place_findings(
    rows: Iterable[Row], papers: Papers, findings: list[Problem], warnings: list[Problem]
) -> list[Problem]:
    """Gives each row its own findings and warnings, and returns the rest."""
    catalog = papers.messages.catalogs[0].path if papers.messages else ""
    left = dict.fromkeys([*findings, *warnings])
    for row in rows:
        for problem in [p for p in left if p.line in row.unit.lines]:
            if (problem.path == catalog) == (row.unit.section == MESSAGES):
                (row.findings if problem in findings else row.warnings).append(problem)
                del left[problem]
    return list(left)
