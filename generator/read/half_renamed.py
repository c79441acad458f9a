"""Spots a puzzle that was renamed by hand in some of its files and not in others."""

import os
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
    messages: Mapping[str, Wording]  # of the site's own catalog in the source language, by slug

    def rejoin(self, groups: list[list[Document]], report: Report) -> list[list[Document]]:
        """Joins stray translations to their renamed source, or they would be a second puzzle."""
        sources = [group for group in groups if group[0].language == self.source_language]
        strays = [group for group in groups if group[0].language != self.source_language]
        joined = set()
        for stray in (group for group in strays if self._has_trace(group[0])):
            languages = {document.language for document in stray}
            lacking = [g for g in sources if not languages & {d.language for d in g}]
            twins = [group for group in lacking if self._are_one(group[0], stray[0])]
            if len(twins) == 1:
                twins[0] += stray
                joined.add(stray[0].path)
                self._report(twins[0][0], stray[0], report)
        for source, *translations in sources:
            for other in translations:
                if other.path not in joined and self._left_solver(source, other):
                    self._report(source, other, report)
        self._report_left_behind(groups, report)
        return [group for group in groups if group[0].path not in joined]

    def _has_trace(self, stray: Document) -> bool:
        if stray.meta("id"):
            return False  # its original would have that too
        is_named = stray.slug in self.messages or stray.slug in self.records[stray.language]
        return is_named or solver_path(self.root, stray.slug).exists()

    def _are_one(self, source: Document, stray: Document) -> bool:
        """Tells whether two files are one puzzle, by their wording as well as their traces."""
        # A trace is not enough, since a puzzle may exist in one language only.
        now = wording_of(source)
        if record := self.records[stray.language].get(stray.slug):
            return any(
                record.wording.get(name) == now.get(name) for name in ("title", "description")
            )
        if source.title.text == stray.title.text:
            return stray.slug in self.messages or self._left_solver(source, stray)
        shapes = [
            {name: len(texts) for name, texts in own.items()} for own in (now, wording_of(stray))
        ]
        return stray.slug in self.messages and shapes[0] == shapes[1]

    def _report_left_behind(self, groups: list[list[Document]], report: Report) -> None:
        slugs = {document.slug for group in groups for document in group}
        traced = {*self.messages, *(slug for own in self.records.values() for slug in own)}
        for solver in {solver_path(self.root, slug) for slug in traced - slugs}:
            if os.path.isfile(solver) and all(solver_path(self.root, s) != solver for s in slugs):
                mend = f"delete it, or give the files their old name back and run '{self._rename}'"
                message = f"this solver's puzzle has gone, or was renamed by hand; {mend}"
                report.warn(solver, 1, "half-renamed", message)

    @property
    def _rename(self) -> str:
        return command(self.root, "rename", "OLD", "NEW")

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
        message += f"; give the files their old name back, then run '{self._rename}'"
        report.warn(other.path, other.line_of("dashedName"), "half-renamed", message)
