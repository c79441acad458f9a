"""The site's files that need no template: copies, and data for scripts."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from generator.i18n.languages import base_language
from generator.i18n.numbers import symbols_of
from generator.i18n.words import Words
from generator.model.messages import MessageId
from generator.model.pages import Card
from generator.model.site import Settings, trail_to
from generator.model.solved import Solved, case_as_json
from generator.render.accent import accent_rules
from generator.render.labels import Labels
from generator.system import installation
from generator.system.cache import Cache
from generator.theme import Theme, is_copied
from generator.theme.bundles import LATE
from generator.theme.messages import script_messages

LICENCES = "assets/vendor/LICENSES.txt"
PYTHON_RUNTIME = "assets/vendor/python.js"
BASE_STYLES = "assets/styles/base.css"


def copied_files(theme: Theme, slugs: Collection[str], settings: Settings) -> dict[str, bytes]:
    """Returns the theme's assets, with the figures of the puzzles that are published."""
    files = theme.under("assets/")
    if settings.accent:
        files[BASE_STYLES] = base_styles(theme, settings).encode()
    for name, data in theme.under("figures/").items():
        if is_copied(name) and name.removeprefix("figures/").rpartition(".")[0] in slugs:
            files[f"assets/{name}"] = data
    return files


def base_styles(theme: Theme, settings: Settings) -> str:
    styles = theme.text(BASE_STYLES)
    return styles + (accent_rules(settings.accent, styles) if settings.accent else "")


def python_files(theme: Theme) -> dict[str, bytes | Path]:
    """Returns the runtime and its licences, which only a site with Python publishes."""
    licences = theme.contents[LICENCES] + (installation.BUNDLED / "python.txt").read_bytes()
    return {PYTHON_RUNTIME: installation.BUNDLED / "python.js", LICENCES: licences}


def words_scripts(
    theme: Theme, published: Collection[str], languages: Iterable[Words], aliases: Mapping[str, str]
) -> Iterator[tuple[str, bytes]]:
    """Yields two scripts for each language. The second has the messages of the late bundles."""
    names = [name for name in theme.paths if name in published or f"assets/{name}" in published]
    early = script_messages(theme, (name for name in names if not name.startswith(LATE)))
    late = [text for text in script_messages(theme, names) if text not in early]
    for words in languages:
        more, path = _translated(late, words), f"assets/words/{words.language}"
        yield f"{path}.js", words_script(early, words, aliases)
        yield f"{path}.more.js", f"Object.assign(Cocco.words, {_json(more)});\n".encode()


def words_script(texts: Iterable[str], words: Words, aliases: Mapping[str, str]) -> bytes:
    """Returns the script that starts `Cocco`, with these messages."""
    symbols = symbols_of(words.language)
    start = {"words": _translated(texts, words), "symbols": symbols, "renamed": aliases}
    return f"globalThis.Cocco = {_json(start)};\n".encode()


def _translated(texts: Iterable[str], words: Words) -> dict[str, str]:
    return {text: words.text(MessageId("", text)) for text in texts}


def search_script(cards: Mapping[Card, str], labels: Labels) -> bytes:
    """Returns the texts to search. They are smaller than an index, which the browser builds."""
    trails = {card.folders for card in cards}
    folders = {t: list(map(labels.folder, trail_to(t))) for t in trails}
    tags = {tag: labels.tag(tag) for card in cards for tag in card.tags}
    entries = [
        (
            card.slug,
            card.title,
            text,
            " ".join([*folders[card.folders], *map(tags.__getitem__, card.tags)]),
        )
        for card, text in cards.items()
    ]
    return exporting(_json(entries))


def stemmer_script(code: str) -> bytes:
    path = installation.BUNDLED / "stemmers" / f"{base_language(code)}.js"
    return path.read_bytes() if path.exists() else b"// No stemmer is known for this language.\n"


def answers_json(slug: str, solved: Solved, cache: Cache) -> bytes:
    def written() -> bytes:
        cases = [case_as_json(case) for case in solved.cases]
        return _json({"slug": slug, "cases": cases}).encode() + b"\n"

    return cache.get(f"answers {slug} {solved.fingerprint}", written)


def exporting(value: str) -> bytes:
    """Wraps JSON as a script for `Cocco.load`, since a page on `file://` may fetch nothing."""
    return f"document.currentScript.exported = {value};\n".encode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
