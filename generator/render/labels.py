"""The names of folders and tags, in one language."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from generator.i18n.languages import base_language
from generator.i18n.words import Words
from generator.model.messages import FOLDER, TAG, MessageId
from generator.model.site import Folders, trail_to
from generator.render.editions import Edition


class SetLink(NamedTuple):
    title: str
    address: str  # within the language's folder


@dataclass(frozen=True)
class Labels:
    editions: Sequence[Edition]
    words: Words
    addresses: Mapping[Folders, str]  # of the sets
    _trails: dict[Folders, list[SetLink]] = field(default_factory=dict)

    @cached_property
    def introductions(self) -> Mapping[Folders, Edition]:
        return {e.source.folders: e for e in self.editions if e.source.kind == "introduction"}

    @cached_property
    def _folder_names(self) -> Mapping[Folders, tuple[str, str]]:
        """Each folder's name, with the language that it is in. A translator may rename one."""
        names = {}
        for edition in self.editions:
            source, text = edition.source, edition.text
            typed = text.folders if len(text.folders) == len(source.folders) else source.folders
            for depth, (name, own) in enumerate(zip(source.folders, typed, strict=True), 1):
                if own != name:
                    names[source.folders[:depth]] = own, text.language
                names.setdefault(source.folders[:depth], (name, source.language))
        return names

    @cached_property
    def _translated_tags(self) -> Mapping[str, str]:
        """The translation of each tag, from files that list theirs in their source's order."""
        pairs = (
            (e.source.front.tags, e.text.front.tags)
            for e in self.editions
            if e.text is not e.source
        )
        twins = (zip(old, new, strict=True) for old, new in pairs if len(old) == len(new))
        return {old: new for zipped in twins for old, new in zipped if old != new}

    @cached_property
    def _is_source_language(self) -> bool:
        return any(edition.source.language == self.words.language for edition in self.editions)

    def folder(self, folders: Folders) -> str:
        """Returns a folder's heading, and prefers one that is in the page's own language."""
        key, (name, language) = MessageId(FOLDER, folders[-1]), self._folder_names[folders]
        introduction, message = self.introductions.get(folders), self.words.optional(key)
        own = self.words.language
        title = introduction.title if introduction else ""
        if introduction and title and introduction.text.language == own:
            return title
        if message and not self.words.falls_back(key):
            return message
        if language == own:
            return _heading(name, language)
        return title or message or _heading(name, language)

    def trail(self, folders: Folders) -> list[SetLink]:
        """Lists a set and those around it, the outermost first."""
        if folders not in self._trails:
            links = (SetLink(self.folder(own), self.addresses[own]) for own in trail_to(folders))
            self._trails[folders] = list(links)
        return self._trails[folders]

    def tag(self, name: str) -> str:
        key = MessageId(TAG, name)
        own = None if self.words.falls_back(key) else self.words.optional(key)
        elsewhere = None if self._is_source_language else self.words.optional(key)
        return own or self._translated_tags.get(name) or elsewhere or name


def _heading(name: str, language: str) -> str:
    """Turns a folder's name into a heading. Only English capitalises each word."""
    plain = re.sub(r"[-_]+", " ", re.sub(r"^\d+[-_](?=.)", "", name))
    initials = r"^\w|\b\w(?=\w{3})" if base_language(language) == "en" else r"^\w"
    return re.sub(initials, lambda initial: initial[0].upper(), plain)
