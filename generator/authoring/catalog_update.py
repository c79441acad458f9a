"""Lists the messages that a site needs, and adds those that a language lacks to its file."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from generator.i18n.po_file import Entry, format_entries, format_po
from generator.model.messages import Catalog, MessageId
from generator.model.site import Site
from generator.model.solved import Solved
from generator.read.text import read_text
from generator.system.files import Transaction
from generator.theme import Theme
from generator.theme.messages import theme_messages


def needed_entries(site: Site, solved: Mapping[str, Solved | None], theme: Theme) -> list[Entry]:
    contexts = {"", "folder", *(puzzle.slug for puzzle in site.puzzles)}
    entries: dict[MessageId, Entry] = {}
    for catalog in (*site.catalogs["en"], *site.catalogs[site.settings.source_language]):
        for key, message in catalog.messages.items():
            if key.context in contexts:
                note = " / ".join(message.forms) if key.context else ""
                entries.setdefault(key, Entry(key, message.plural, (), note))
    for key, plural in theme_messages(theme).items():
        entries.setdefault(key, Entry(key, plural, ()))
    for slug, solution in solved.items():
        for name in solution.field_names if solution else ():
            key = MessageId(slug, name)
            entries.setdefault(key, Entry(key, "", (), "The heading of a column."))
    return list(entries.values())


def blank_entries(entries: Iterable[Entry], catalogs: tuple[Catalog, ...]) -> Iterator[Entry]:
    """Ready to fill in, or filled in already where Cocco knows the language."""
    own, *known = catalogs
    for entry in entries:
        count = own.plural_count if entry.plural else 1
        forms = next((c.messages[entry.key].forms for c in known if entry.key in c.messages), ("",))
        yield Entry(entry.key, entry.plural, (*forms, *forms[-1:] * count)[:count], entry.note)


def add_entries(catalog: Catalog, code: str, entries: Iterable[Entry], changes: Transaction) -> int:
    """Returns how many were new."""
    path = Path(catalog.path)
    new = [entry for entry in entries if entry.key not in catalog.messages]
    if new and (text := read_text(path).rstrip() if path.exists() else ""):
        text = re.sub(r"(?<=charset=)[\w-]+", "utf-8", text, count=1)
        changes.write(path, f"{text}\n{format_entries(new)}".encode())
    elif new:
        changes.write(path, format_po(code, new).encode())
    return len(new)
