"""Finds a puzzle's messages that its page will never ask for, or has no value for."""

import re

from generator.i18n.puzzle_words import PAGE_MESSAGES, PuzzleWords
from generator.i18n.words import placeholders
from generator.model.grids import CELL_FIELDS
from generator.model.messages import Catalog, MessageId
from generator.model.problems import Report, closest, excerpt, slip_for, suggest

OF_A_CLASS = re.compile(r"(\w+)\.(caption|label|title)")


def check_keys(words: PuzzleWords, catalog: Catalog, figure: str, report: Report) -> None:
    """Warns of misspelt keys. One that the figure's text names is the figure's own."""
    known = {*_placeholders_by_key(words), *words.solved.vocabulary.words}
    for key in catalog.keys_in(words.slug):
        is_unknown = key.text not in known and key.text not in figure
        if is_unknown and not key.is_comment and (mend := _mend_for(key.text, known, words)):
            text = f"the message '{excerpt(key.text)}' is never shown; {mend}"
            report.warn(catalog.path, catalog.messages[key].line, "message-key", text)


def _mend_for(key: str, known: set[str], words: PuzzleWords) -> str | None:
    """Says what a key should be, unless it may be a word that no case has shown so far."""
    vocabulary, (family, _, rest) = words.solved.vocabulary, key.partition(".")
    classes = {*vocabulary.classes, *vocabulary.steps}
    if family in classes and OF_A_CLASS.fullmatch(key):
        return None
    if OF_A_CLASS.fullmatch(key) and (family[0].isupper() or slip_for(family, classes)):
        return f"the solver has no class '{excerpt(family)}'; {suggest(family, classes)}"
    if family in classes and rest.isidentifier():
        return suggest(key, [f"{family}.{use}" for use in ("caption", "label", "title")])
    if family == "play" and rest:
        return suggest(key, [name for name in known if name.startswith("play.")])
    if family == "page" and rest:
        return suggest(key, map(words.key_of, PAGE_MESSAGES))
    meant = key not in PAGE_MESSAGES and closest(key, PAGE_MESSAGES, cutoff=0.85)
    return f"did you mean '{meant}'?" if meant else None


def check_placeholders(words: PuzzleWords, catalog: Catalog, report: Report) -> None:
    """Warns of placeholders with no value, but not a figure's: only its script knows those."""
    for key, offered in _placeholders_by_key(words).items():
        if message := catalog.messages.get(MessageId(words.slug, key)):
            for name in sorted(placeholders(" ".join(message.forms)) - offered):
                choices = [f"%({other})s" for other in offered]
                mend = suggest(f"%({name})s", choices) if choices else "remove it"
                text = f"the message '{excerpt(key)}' has no value for %({name})s; {mend}"
                report.warn(catalog.path, message.line, "message-placeholder", text)


def _placeholders_by_key(words: PuzzleWords) -> dict[str, set[str]]:
    solved, vocabulary = words.solved, words.solved.vocabulary
    first = solved.cases[0]
    case = set(first.named_arguments)
    start = first.positions[0] if first.positions else None
    items = map(str, range(len(start))) if isinstance(start, tuple) else ()
    position = {*case, "position", *vocabulary.position_fields, *items}
    page = {
        "case": case,
        "start": {*case, "answer"},
        "right": {*case, "guess"},
        "works": {*case, "guess"},
        "position": position,
    }
    offered: dict[str, set[str]] = {
        name: set() for name in (*vocabulary.columns, *solved.parameters, *first.values)
    }
    offered |= {words.key_of(name): page.get(name, set()) for name in PAGE_MESSAGES}
    offered |= {f"play.{name}": case for name in ("goal", "illegal", "unmovable", "impossible")}
    offered |= {f"play.{name}": {*position, "cost"} for name in ("cost", "won", "best", "lost")}
    for kind, fields in vocabulary.steps.items():
        has_cell = solved.has_grid and not set(fields).isdisjoint(CELL_FIELDS)
        values = {*case, *fields, *(("row", "column") if has_cell else ())}
        offered |= {f"{kind}.{use}": values for use in ("caption", "label")}
    return offered
