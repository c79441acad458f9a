"""A language's `messages.po`, as units. An edit changes one entry's characters and no others."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from generator.authoring.units import MESSAGES, Refused, Unit, checked_text
from generator.i18n.languages import base_language
from generator.i18n.po_editing import Entry, with_comment, with_forms
from generator.i18n.po_file import declared_codec, parse_catalog
from generator.i18n.states import message_section
from generator.model.messages import SHARED_CONTEXTS, Catalog, Message, MessageId
from generator.model.problems import ContentError, counted
from generator.model.site import SourceVersions
from generator.model.text_file import TextFile, composed, decode


@dataclass(frozen=True)
class TranslatedMessages:
    code: str
    data: bytes  # empty if there is no file yet
    catalogs: tuple[Catalog, ...]  # what `data` holds, then Cocco's own for the language
    sources: Sequence[Catalog]  # the source language's, then English
    needed: Sequence[Entry]

    @property
    def text(self) -> str:
        return decode(self.data, self.catalogs[0].path, declared_codec(self.data)).text

    def of_puzzle(self, slug: str, versions: SourceVersions | None) -> list[Unit]:
        entries = (entry for entry in self.needed if entry.key.context == slug)
        return list(self._units(entries, versions))

    def of_interface(self) -> list[Unit]:
        entries = (entry for entry in self.needed if entry.key.context in SHARED_CONTEXTS)
        return list(self._units(entries, None))

    def _units(self, entries: Iterable[Entry], versions: SourceVersions | None) -> Iterator[Unit]:
        own = self.catalogs[0]
        for entry in entries:
            key, mine = entry.key, own.messages.get(entry.key)
            model = _first_translated(key, self.sources)
            source = tuple(filter(None, (key.text, entry.plural)))
            note = " / ".join(model.forms) if model and model.forms != source else ""
            if key.context:
                source, note = (model.forms, "") if model else (source, entry.note)
            is_plural = bool(mine.plural if mine else entry.plural)
            count = own.plural_count if is_plural else 1
            shown = _first_translated(key, self.catalogs)
            fallback = source if base_language(self.code) == "en" and not key.context else ()
            padded = (shown.forms if shown else fallback) + ("",) * count
            then = versions.recorded.get(message_section(key.text), ()) if versions else None
            now = versions.current.get(message_section(key.text), ()) if versions else None
            yield Unit(
                MESSAGES,
                key.text,
                source,
                padded[:count],
                was=None if then is None or then == now else " / ".join(then),
                lines=range(mine.line, mine.line + 1) if mine else range(0),
                context=key.context,
                note=note,
                is_plural=is_plural,
                is_fuzzy=bool(mine and mine.fuzzy and shown is mine),
            )

    def checked_forms(self, unit: Unit, typed: Sequence[str]) -> tuple[str, ...]:
        if len(typed) != len(unit.text):
            raise Refused(f"this message has {counted(len(unit.text), 'form')} in this language")
        return tuple(composed(checked_text(TextFile(form))).strip("\n") for form in typed)

    def with_forms(self, edits: Iterable[tuple[Unit, Sequence[str]]]) -> "TranslatedMessages":
        """Returns the catalog with these translations. A fuzzy one is taken to be reviewed."""
        needed, entries = {entry.key: entry for entry in self.needed}, []
        for unit, typed in edits:
            forms = self.checked_forms(unit, typed)
            if forms != unit.text or unit.is_fuzzy:
                entries.append(replace(needed[MessageId(unit.context, unit.name)], forms=forms))
        if not entries:
            return self
        return self._with_file(with_forms(self.data, self.catalogs[0], self.code, entries))

    def with_comment(self, unit: Unit, comment: str) -> "TranslatedMessages":
        key = MessageId(unit.context, unit.name)
        return self._with_file(with_comment(self.data, self.catalogs[0].path, key, comment))

    def _with_file(self, file: TextFile) -> "TranslatedMessages":
        path = self.catalogs[0].path
        try:
            checked_text(replace(file, encoding="utf-8"))
            catalog = parse_catalog(file.data, path, self.code)
        except ContentError as error:
            raise Refused(f"this would break the file: {error.problem.message}") from None
        return replace(self, data=file.data, catalogs=(catalog, *self.catalogs[1:]))


def _first_translated(key: MessageId, catalogs: Iterable[Catalog]) -> Message | None:
    messages = (catalog.messages.get(key) for catalog in catalogs)
    return next((message for message in messages if message and any(message.forms)), None)
