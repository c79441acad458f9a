"""Lists the messages that a site needs, and adds those that a language lacks to its file."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from generator.i18n.po_editing import Entry, with_entries
from generator.i18n.po_file import declared_codec
from generator.i18n.puzzle_words import PARAMETER_NOTE, PuzzleWords, needed_keys, translatable_words
from generator.i18n.words import Words
from generator.markup.code_comments import comments_of
from generator.model.messages import FOLDER, SHARED_CONTEXTS, TAG, Catalog, MessageId
from generator.model.problems import Report
from generator.model.site import Site, sets_of
from generator.model.solved import Solved
from generator.model.text_file import read_bytes
from generator.system.files import Transaction
from generator.theme import Theme
from generator.theme.messages import theme_messages

MAX_WORDS = 100  # a solver with more gives data, not words


def needed_entries(site: Site, solved: Mapping[str, Solved | None], theme: Theme) -> list[Entry]:
    contexts = {*SHARED_CONTEXTS, *(puzzle.slug for puzzle in site.puzzles)}
    entries = {key: Entry(key, "", (), note) for key, note in _site_notes(site)}
    for catalog in (*site.catalogs["en"], *site.catalogs[site.settings.source_language]):
        for key, message in catalog.messages.items():
            if key.context in contexts and not key.wording:
                note = " / ".join(message.forms) if key.context else ""
                entries.setdefault(key, Entry(key, message.plural, (), note))
    for key, plural in theme_messages(theme).items():
        entries.setdefault(key, Entry(key, plural, ()))
    for key, note in _label_notes(site):
        entries.setdefault(key, Entry(key, "", (), note))
    source = Words(site.settings.source_language, site.settings.source_language, site.catalogs)
    for slug, solution in solved.items():
        if solution:
            for name, note in _solver_notes(PuzzleWords(slug, solution, source)).items():
                key = MessageId(slug, name)
                entries.setdefault(key, Entry(key, "", (), note))
    for puzzle in site.puzzles:
        keys = (MessageId.of_comment(puzzle.slug, text) for text in comments_of(puzzle.source.code))
        entries |= {key: Entry(key, "", (), "A comment in the code.") for key in keys}
    return list(entries.values())


def _site_notes(site: Site) -> Iterator[tuple[MessageId, str]]:
    return ((key, f"The site's {name}.") for name, key in site.settings.message_keys.items())


def _label_notes(site: Site) -> Iterator[tuple[MessageId, str]]:
    """Yields the keys of the tags, and of the folders that no introduction gives a title."""
    sources = [puzzle.source for puzzle in site.puzzles]
    yield from ((MessageId(TAG, tag), "A topic.") for file in sources for tag in file.front.tags)
    titled = {file.folders for file in sources if file.kind == "introduction"}
    for folders in sorted(sets_of(site.puzzles) - titled):
        yield MessageId(FOLDER, folders[-1]), "The title of a set, which is its folder's name."


def _solver_notes(words: PuzzleWords) -> dict[str, str]:
    """Returns a note for the translator on each key that a solver's names call for."""
    values = translatable_words(words.solved)[:MAX_WORDS]
    notes = dict.fromkeys(values, "A value that the solver gives.")
    notes |= dict.fromkeys(map(words.parameter_key, words.solved.parameters), PARAMETER_NOTE)
    return notes | needed_keys(words.solved)


def blank_entries(entries: Iterable[Entry], catalogs: tuple[Catalog, ...]) -> Iterator[Entry]:
    """Yields the entries ready to fill in, or filled in where Cocco knows the language."""
    own, *known = catalogs
    for entry in entries:
        count = own.plural_count if entry.plural else 1
        forms = next((c.messages[entry.key].forms for c in known if entry.key in c.messages), ("",))
        padded = forms + forms[-1:] * count
        yield Entry(entry.key, entry.plural, padded[:count], entry.note)


def add_entries(
    catalog: Catalog, code: str, entries: Iterable[Entry], changes: Transaction, report: Report
) -> int:
    """Adds the entries that the catalog lacks to its file, and returns how many they were."""
    path = Path(catalog.path)
    if new := [entry for entry in entries if entry.key not in catalog.messages]:
        before = read_bytes(path) if path.exists() else b""
        after = with_entries(before, catalog, code, new)
        changes.write(path, after.data)
        if after.encoding == "utf-8" and (codec := declared_codec(before)) != "utf-8":
            trouble = f"the new messages have characters that {codec} lacks"
            report.warn(path, 1, "po-charset", f"{trouble}, so the file is now UTF-8")
    return len(new)
