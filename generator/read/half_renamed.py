"""Spots a puzzle that was renamed by hand in some of its files and not in others."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.i18n.records import Record
from generator.markup.wording import wording_of
from generator.model.documents import Document
from generator.model.problems import Report
from generator.model.site import Wording, solver_path
from generator.system.terminal import command


@dataclass(frozen=True)
class Traces:
    """What a slug leaves behind."""

    root: Path
    source_language: str
    records: Mapping[str, Mapping[str, Record]]  # by language, then by slug
    messages: Mapping[str, Wording]  # the source language's, by slug

    def rejoin(self, groups: list[list[Document]], report: Report) -> list[list[Document]]:
        """Else the translations would be published as a second puzzle."""
        sources = [group for group in groups if group[0].language == self.source_language]
        strays = [group for group in groups if group[0].language != self.source_language]
        joined = set()
        for stray in strays:
            languages = {document.language for document in stray}
            lacking = [g for g in sources if not languages & {d.language for d in g}]
            twins = [group for group in lacking if self._are_one(group[0], stray[0])]
            if not twins and len(lacking) == 1 and self._was_left(stray[0], lacking[0][0]):
                twins = lacking
            if len(twins) == 1:
                twins[0] += stray
                joined.add(stray[0].path)
                self._report(twins[0][0], stray[0], report)
        for source, *translations in sources:
            for other in translations:
                if other.path not in joined and self._left_solver(source, other):
                    self._report(source, other, report)
        return [group for group in groups if group[0].path not in joined]

    def _are_one(self, source: Document, stray: Document) -> bool:
        if source.meta("id") and stray.meta("id"):
            return False
        if record := self.records[stray.language].get(stray.slug):
            now = wording_of(source)
            return any(
                record.wording.get(name) == now.get(name) for name in ("title", "description")
            )
        was_named_so = stray.slug in self.messages or self._left_solver(source, stray)
        return was_named_so and source.title.text == stray.title.text

    def _was_left(self, stray: Document, source: Document) -> bool:
        """The source language has words for it, or its language a record of a lost translation."""
        if source.meta("id") and stray.meta("id"):
            return False
        return stray.slug in self.messages or source.slug in self.records[stray.language]

    def _left_solver(self, source: Document, other: Document) -> bool:
        if source.slug == other.slug or not solver_path(self.root, other.slug).exists():
            return False
        return not solver_path(self.root, source.slug).exists()

    def _report(self, source: Document, other: Document, report: Report) -> None:
        message = (
            f"this translates {source.path}, which has another slug, so a rename seems half done"
        )
        if self._left_solver(source, other):
            message += f", and has left {solver_path(self.root, other.slug)} behind"
        rename = command(self.root, "rename", "OLD", "NEW")
        message += f"; give the files their old name back, then run '{rename}'"
        report.warn(other.path, other.line_of("dashedName"), "half-renamed", message)
