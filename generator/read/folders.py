"""Knows each translated folder by its original. A translator may give one another name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from generator.model.documents import Document
from generator.model.site import Folders, trail_to
from generator.system.fingerprints import fingerprint


class Originals:
    """A folder's original is its namesake, or else where most of its puzzles' sources lie."""

    def __init__(self, groups: Sequence[Sequence[Document]], source_language: str) -> None:
        homes = {source.folders for source, *_ in groups if source.language == source_language}
        namesakes = {folders for home in homes for folders in trail_to(home)}
        votes = Counter(
            (file.language, own, original)
            for source, *translations in groups
            for file in translations
            if file.folders != source.folders and len(file.folders) == len(source.folders)
            for own, original in zip(trail_to(file.folders), trail_to(source.folders), strict=True)
            if own not in namesakes
        )
        least_first = reversed(votes.most_common())
        self._originals = {(code, own): original for (code, own, original), _ in least_first}

    def folders_of(self, file: Document) -> Folders:
        for outer in reversed(trail_to(file.folders)):
            if original := self._originals.get((file.language, outer)):
                return original + file.folders[len(outer) :]
        return file.folders

    def placed(self, source: Document) -> Document:
        """Puts a file that exists only in another language into the set that it lies among."""
        if (folders := self.folders_of(source)) == source.folders:
            return source
        stamp = fingerprint(source.fingerprint, folders)
        return replace(source, folders=folders, fingerprint=stamp)
