"""Warns of the messages that a language's pages show in another language."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from generator.i18n.puzzle_words import PuzzleWords, needed_keys, translatable_words
from generator.i18n.words import Words
from generator.model.messages import FOLDER, TAG, Catalog, MessageId
from generator.model.problems import Report, counted, excerpt
from generator.model.site import Site
from generator.model.solved import Solved
from generator.render.editions import Edition
from generator.system.cache import Cache
from generator.system.terminal import command
from generator.theme import Theme
from generator.theme.messages import script_messages, template_messages

MAX_WORDS_NAMED = 5


def interface_messages(site: Site, theme: Theme, cache: Cache) -> set[MessageId]:
    """Returns all of Cocco's own messages, shown today or not, and those of the site's theme."""
    in_templates = cache.get(
        f"messages {theme.fingerprint}", lambda: set(template_messages(theme, theme.own_names))
    )
    coccos = {key for key in site.catalogs["en"][-1].messages if not key.context}
    return {*coccos, *in_templates, *(MessageId("", text) for text in script_messages(theme))}


def puzzle_messages(
    editions: Iterable[Edition], solved: Mapping[str, Solved | None], words: Words
) -> Iterator[MessageId]:
    folders, tags = set[str](), set[str]()
    for edition in editions:
        if edition.text.folders == edition.source.folders:
            folders.update(edition.source.folders)
        if edition.text is not edition.source and not edition.text.front.tags:
            tags.update(edition.source.front.tags)
        # An untranslated puzzle has its notice; its own messages are missing as a matter of course.
        if edition.state != "missing" and (solution := solved.get(edition.slug)):
            for name in _keys_to_translate(PuzzleWords(edition.slug, solution, words)):
                yield MessageId(edition.slug, name)
    yield from filter(words.optional, (MessageId(FOLDER, name) for name in folders))
    yield from filter(words.optional, (MessageId(TAG, name) for name in tags))


def _keys_to_translate(words: PuzzleWords) -> set[str]:
    solved, vocabulary = words.solved, words.solved.vocabulary
    keys = set(needed_keys(solved))
    keys -= {f"{kind}.label" for kind in vocabulary.moves if words.message(f"{kind}.caption")}
    if words.message(words.key_of("position")):
        keys -= set(vocabulary.position_fields) - {*vocabulary.columns, *solved.parameters}
    # A solver may give its words ready to show. If some have messages, though, they are keys.
    if any(map(words.message, values := translatable_words(solved))):
        keys.update(values)
    return keys.union(words.words.of_puzzle(words.slug))


def report_missing(
    needed: Collection[MessageId], words: Words, catalog: Catalog, root: Path, report: Report
) -> None:
    translate = command(root, "translate", words.language)
    mend = f"fill in each empty msgstr; '{translate}' adds the entries that are absent"
    keys = sorted(filter(words.falls_back, needed))
    if len(keys) > MAX_WORDS_NAMED:
        some = ", ".join(f"'{excerpt(key.text, 24)}'" for key in keys[:MAX_WORDS_NAMED])
        count = counted(len(keys), "interface message")
        message = f"{count} fall back to another language ({some}, …); {mend}"
        report.warn(catalog.path, 1, "message-missing", message)
        return
    for key in keys:
        line = entry.line if (entry := catalog.messages.get(key)) else 1
        owner = f" of {key.context}" if key.context else ""
        message = f"the message '{excerpt(key.text)}'{owner} falls back to another language; {mend}"
        report.warn(catalog.path, line, "message-missing", message)
