"""All that a desk shows."""

import contextlib
from dataclasses import dataclass, field

from generator.authoring.moved_choices import MovedChoices
from generator.check.findings import comparison_stopped
from generator.desk.papers import Desk, Papers
from generator.desk.progress import shown_state
from generator.desk.rows import Row, add_beside, rows_of, take_own
from generator.model.problems import ContentError, Problem
from generator.system.workers import Stopped


@dataclass
class Sheet:
    path: str
    state: str  # empty for the words that all pages share
    rows: list[Row] = field(default_factory=list)
    # These three are about no row.
    problems: list[Problem] = field(default_factory=list)
    findings: list[Problem] = field(default_factory=list)
    silenced: list[Problem] = field(default_factory=list)
    whole_file: str | None = None
    source_stamp: str = ""
    has_damaged_record: bool = False
    has_moved_choices: bool = False

    @classmethod
    def stopped(cls, stopped: Stopped, desk: Desk) -> "Sheet":
        return cls(str(desk.path), "broken", problems=[comparison_stopped(stopped, str(desk.path))])

    @property
    def to_do(self) -> int:
        return sum(row.unit.is_to_do for row in self.rows)

    @property
    def open_findings(self) -> int:
        return len(self.findings) + sum(len(r.findings) + len(r.warnings) for r in self.rows)

    @property
    def silenced_findings(self) -> int:
        return len(self.silenced) + sum(len(row.silenced) for row in self.rows)


def sheet_of(desk: Desk) -> Sheet:
    with desk.time_limit():
        papers = Papers.of(desk)
        rows = rows_of(papers, papers.units)
        if desk.beside:
            add_beside(rows, Papers.of(desk.beside))
    paths = {str(desk.path), papers.messages.catalogs[0].path if papers.messages else ""}
    findings, silenced = list(papers.findings.open), list(papers.findings.silenced)
    warnings = [problem for problem in desk.built if problem.path in paths]
    for row in rows:
        row.findings, row.warnings, row.silenced = (
            take_own(row, problems, papers) for problems in (findings, warnings, silenced)
        )
    sheet = Sheet(str(desk.path), "", rows, findings=findings, silenced=silenced)
    own = [problem for problem in warnings if desk.puzzle and problem.path == sheet.path]
    if papers.opened:
        sheet.state = shown_state(papers.opened.puzzle, desk.folder.code)
        sheet.has_moved_choices = bool(MovedChoices(papers.prose).questions)
    elif desk.puzzle or not papers.messages:
        sheet.state, own = "broken", []
    sheet.problems = sorted({*papers.errors, *own})
    with contextlib.suppress(ContentError):  # it is among the errors
        sheet.whole_file = whole.text if (whole := desk.whole_file()) else None
    sheet.source_stamp = papers.source_stamp
    sheet.has_damaged_record = papers.damaged_record is not None
    return sheet
