"""Finds the `%(name)s` in a puzzle's messages that its page has no value for."""

from generator.i18n.puzzle_words import PAGE_MESSAGES, PuzzleWords
from generator.i18n.words import placeholders
from generator.model.messages import Catalog, MessageId
from generator.model.problems import Report, excerpt, suggest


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
    page = {
        "case": case,
        "start": {*case, "answer"},
        "right": {*case, "guess"},
        "works": {*case, "guess"},
        "position": {*case, "position", *vocabulary.position_fields, *items},
    }
    offered: dict[str, set[str]] = {
        name: set() for name in (*vocabulary.columns, *solved.parameters, *first.values)
    }
    offered |= {words.key_of(name): page.get(name, set()) for name in PAGE_MESSAGES}
    offered |= {f"play.{name}": case for name in ("goal", "illegal", "unmovable", "lost")}
    offered |= {f"play.{name}": {*case, "cost"} for name in ("cost", "won", "best")}
    for kind, fields in vocabulary.steps.items():
        offered |= {f"{kind}.{use}": {*case, *fields} for use in ("caption", "label")}
    return offered
