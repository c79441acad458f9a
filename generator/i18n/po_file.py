"""Writes `messages.po`. Entries are only ever added, so a translator's own text stays as it is."""

from collections.abc import Iterable
from dataclasses import dataclass

from babel.messages.plurals import get_plural
from babel.messages.pofile import normalize

from generator.i18n.languages import locale_of
from generator.model.messages import MessageId

WIDTH = 96


@dataclass(frozen=True)
class Entry:
    key: MessageId
    plural: str
    forms: tuple[str, ...]
    note: str = ""  # for the translator


def format_po(code: str, entries: Iterable[Entry]) -> str:
    header = [
        f"Language: {code.replace('-', '_')}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: {get_plural(locale_of(code)).plural_forms}",
    ]
    lines = "".join(f'"{line}\\n"\n' for line in header)
    return f'msgid ""\nmsgstr ""\n{lines}{format_entries(entries)}'


def format_entries(entries: Iterable[Entry]) -> str:
    return "".join(f"\n{_format_entry(entry)}\n" for entry in entries)


def _format_entry(entry: Entry) -> str:
    fields = [("msgctxt", entry.key.context)] if entry.key.context else []
    fields.append(("msgid", entry.key.text))
    if entry.plural:
        fields.append(("msgid_plural", entry.plural))
        fields += [(f"msgstr[{index}]", form) for index, form in enumerate(entry.forms)]
    else:
        fields.append(("msgstr", entry.forms[0]))
    note = [f"#. {' '.join(entry.note.split())}"] if entry.note else []
    return "\n".join(note + [f"{name} {normalize(text, width=WIDTH)}" for name, text in fields])
