"""The translations of messages that stand outside `messages.po`, and show unless it has its own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.i18n.languages import base_language
from generator.i18n.po_editing import Entry
from generator.markup.code_comments import copied_comments
from generator.model.messages import FOLDER, TAG, MessageId
from generator.model.site import Site


def with_standing_texts(entries: Iterable[Entry], site: Site, code: str) -> list[Entry]:
    """Returns the entries, each with such a translation as its form if it has one."""
    entries = list(entries)
    commented = {entry.key.context for entry in entries if entry.key.is_comment}
    texts = dict(_settings(site, code))
    for puzzle in (puzzle for puzzle in site.puzzles if code in puzzle.translations):
        source, own = puzzle.source, puzzle.translations[code]
        texts |= _renamed(TAG, source.front.tags, own.front.tags)
        texts |= _renamed(FOLDER, source.folders, own.folders)
        if puzzle.slug in commented:
            copied = copied_comments(source.code, own.code).items()
            texts |= {MessageId.of_comment(puzzle.slug, old): new for old, new in copied}
    return [replace(e, forms=(texts[e.key],)) if e.key in texts else e for e in entries]


def _settings(site: Site, code: str) -> Iterator[tuple[MessageId, str]]:
    for name, key in site.settings.message_keys.items():
        stated = site.settings.translated.get(name, {})
        is_a_name = name == "title" and " " not in key.text and key.text.isascii()
        if text := stated.get(code) or stated.get(base_language(code)) or is_a_name * key.text:
            yield key, text


def _renamed(context: str, old: tuple[str, ...], new: tuple[str, ...]) -> dict[MessageId, str]:
    twins = zip(old, new, strict=True) if len(old) == len(new) else ()
    return {MessageId(context, name): own for name, own in twins if own != name}
