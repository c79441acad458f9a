"""The slugs of introductions, which go by their folders."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from generator.model.documents import INTRODUCTION, Document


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
