"""Ordinary pages and introductions, which have no markers, among the puzzles."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from generator.markup.blocks import paragraphs
from generator.model.documents import INTRODUCTION, Document
from generator.model.problems import Report

NO_SECTION = "this text is in no section; move it under a marker such as '# --description--'"


def checked_kind(document: Document, source: Document, report: Report) -> Document:
    """Returns the file, marked as faulty if it has no markers though its source is a puzzle."""
    if not document.is_plain or source.kind != "puzzle":
        return document
    texts = (paragraph for passage in document.passages for paragraph in paragraphs(passage))
    line = next(texts, document.title).line
    mend = ", or make it an ordinary page with 'kind: page'" if document is source else ""
    report.error(document.path, line, "stray-text", NO_SECTION + mend)
    return replace(document, has_errors=True)


def introduction_slug(folders: Iterable[str]) -> str:
    return "+".join([INTRODUCTION, *folders])


def with_source_folders(
    introductions: Iterable[Document], groups: Sequence[Sequence[Document]]
) -> Iterable[Document]:
    """Gives each introduction the slug of its folder in the source language."""
    # A translator may rename folders, so each is known by the puzzles in it.
    originals: Mapping[tuple[str, tuple[str, ...]], tuple[str, ...]] = {
        (document.language, document.folders[:depth]): source.folders[:depth]
        for source, *translations in groups
        for document in translations
        if len(document.folders) == len(source.folders)
        for depth in range(1, len(source.folders) + 1)
    }
    for document in introductions:
        folders = originals.get((document.language, document.folders), document.folders)
        yield replace(document, slug=introduction_slug(folders))
