"""A language's `messages.po`, as units. An edit changes one entry's characters and no others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.authoring.units import MESSAGES, Refused, Unit, checked_text
from generator.i18n.languages import base_language
from generator.i18n.po_editing import Entry, with_comment, with_forms
from generator.i18n.po_file import declared_codec, parse_catalog
from generator.i18n.states import message_section
from generator.model.messages import SHARED_CONTEXTS, Catalog, Message, MessageId
from generator.model.problems import ContentError, counted
from generator.model.revisions import RECOGNISABLE, likeness
from generator.model.site import SourceVersions
from generator.model.text_file import Splice, TextFile, composed, decode


@dataclass(frozen=True)
class TranslatedMessages:
    code: str
    data: bytes  # empty if there is no file yet
    catalogs: tuple[Catalog, ...]  # what `data` holds, then Cocco's own for the language
    sources: Sequence[Catalog]  # the source language's, then English
    needed: Sequence[Entry]  # with any forms that show if no catalog has its own

    @cached_property
    def file(self) -> TextFile:
        return decode(self.data, self.catalogs[0].path, declared_codec(self.data))

    def of_puzzle(self, slug: str, versions: SourceVersions | None) -> list[Unit]:
        return [self._unit(entry, versions) for entry in self._by_context.get(slug, ())]

    def of_interface(self) -> list[Unit]:
        entries = (entry for entry in self.needed if entry.key.context in SHARED_CONTEXTS)
        return [self._unit(entry, None) for entry in entries]

    @cached_property
    def _by_context(self) -> dict[str, list[Entry]]:
        grouped: dict[str, list[Entry]] = {}
        for entry in self.needed:
            grouped.setdefault(entry.key.context, []).append(entry)
        return grouped

    def _unit(self, entry: Entry, versions: SourceVersions | None) -> Unit:
        key, own = entry.key, self.catalogs[0]
        mine, shown = own.messages.get(key), _first_translated(key, self.catalogs)
        source, note = self._source_and_note(entry)
        is_plural = bool(mine.plural if mine else entry.plural)
        count = own.plural_count if is_plural else 1
        is_its_own_text = base_language(self.code) == "en" and not key.context
        forms = shown.forms if shown else source if is_its_own_text else entry.forms
        then = versions.recorded.get(message_section(key.text), ()) if versions else None
        now = versions.current.get(message_section(key.text), ()) if versions else None
        unit = Unit(
            MESSAGES,
            key.text,
            source,
            (forms + ("",) * count)[:count],
            was=None if then is None or then == now else " / ".join(then),
            lines=range(mine.line, mine.line + 1) if mine else range(0),
            context=key.context,
            note=note,
            is_plural=is_plural,
            is_fuzzy=bool(mine and mine.fuzzy and shown is mine),
        )
        if key.wording and not forms and (former := self._former_key(key)):
            text = own.messages[former].forms[:1]
            return replace(unit, text=text, was=" ".join(former.wording.split()), is_fuzzy=True)
        return unit

    def _source_and_note(self, entry: Entry) -> tuple[tuple[str, ...], str]:
        key, model = entry.key, _first_translated(entry.key, self.sources)
        if key.wording:
            return (key.wording,), entry.note
        typed = tuple(filter(None, (key.text, entry.plural)))
        if key.context:
            return (model.forms, "") if model else (typed, entry.note)
        return typed, " / ".join(model.forms) if model and model.forms != typed else ""

    def _former_key(self, key: MessageId) -> MessageId | None:
        """Finds the entry that a comment or a setting had before its text was changed."""
        own, live = self.catalogs[0].messages, {e.key for e in self._by_context[key.context]}
        scores = {
            old: likeness(old.wording, key.wording)
            for old in own
            if old.context == key.context and old.wording and old not in live and own[old].forms[0]
        }
        best = max(scores, key=scores.__getitem__, default=None)
        return best if best and scores[best] >= RECOGNISABLE else None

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
                entries.append(replace(needed[unit.key], forms=forms))
        if not entries:
            return self
        return self._with_file(with_forms(self.data, self.catalogs[0], self.code, entries))

    def with_comment(self, unit: Unit, comment: str) -> "TranslatedMessages":
        return self._with_file(with_comment(self.data, self.catalogs[0].path, unit.key, comment))

    def spliced(self, splices: Sequence[Splice]) -> "TranslatedMessages":
        return self._with_file(self.file.spliced(splices)) if splices else self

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
