"""Whether a translation still matches the source text that it was made from.

A *record* holds the source's wording as it was when the translation was drafted or last accepted.
"""

from collections.abc import Iterable

from generator.i18n.records import Record
from generator.i18n.words import is_usable
from generator.model.messages import Catalog
from generator.model.site import Puzzle, SourceVersions, State, Wording


def message_section(key: str) -> str:
    """Returns the name of the section that a puzzle's message has in a wording."""
    return f"message {key}"


def puzzle_messages(catalogs: Iterable[Catalog]) -> dict[str, dict[str, tuple[str, ...]]]:
    """Returns the forms that one language's pages show, by slug and key."""
    found: dict[str, dict[str, tuple[str, ...]]] = {}
    for catalog in catalogs:
        for key, message in catalog.messages.items():
            if key.context and is_usable(key, message, catalog):
                found.setdefault(key.context, {}).setdefault(key.text, message.forms)
    return found


def versions_of(record: Record, wording: Wording, messages: Wording) -> SourceVersions:
    """Returns the source as recorded and as it is. Unrecorded messages leave it unreviewed."""

    def whole(prose: Wording, forms: Wording) -> Wording:
        return {**prose, **{message_section(key): texts for key, texts in forms.items()}}

    then = whole(record.wording, messages if record.messages is None else record.messages)
    is_all_known = record.messages is not None or not messages
    return SourceVersions(then, whole(wording, messages), record.is_accepted and is_all_known)


def changed_sections(puzzle: Puzzle, language: str) -> list[str]:
    if language not in puzzle.versions or language not in puzzle.translations:
        return []
    versions = puzzle.versions[language]
    then, now = versions.recorded, versions.current
    return [name for name in {**now, **then} if then.get(name, ()) != now.get(name, ())]


def state_of(puzzle: Puzzle, language: str) -> State:
    translation = puzzle.translations.get(language)
    if not translation or translation.draft:
        return "missing"
    if changed_sections(puzzle, language):
        return "outdated"
    versions = puzzle.versions.get(language)
    return "current" if versions and versions.is_accepted else "unreviewed"
