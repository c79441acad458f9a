"""The site's files that need no template: copies, and data for scripts."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from generator.i18n.languages import base_language
from generator.i18n.numbers import symbols_of
from generator.i18n.words import Words
from generator.model.messages import MessageId
from generator.model.pages import Card
from generator.model.site import Settings
from generator.model.solved import Solved, case_as_json
from generator.render.accent import accent_rules
from generator.render.labels import Labels
from generator.system import installation
from generator.system.cache import Cache
from generator.theme import Theme, is_copied
from generator.theme.messages import script_messages

LICENCES = "assets/vendor/LICENSES.txt"
BASE_STYLES = "assets/styles/base.css"
CORE_SCRIPT, RENAMED_SCRIPT = "assets/scripts/core.js", "assets/scripts/renamed.js"
SAVED_GAMES_SCRIPT = "assets/scripts/saved-games.js"
INLINED = ("assets/vendor/testing.js", RENAMED_SCRIPT)
COMMENT_LINES = re.compile(rb"(?m)^ *+(?://.*|/\*(?:[^*]|\*(?!/))*+\*/\r?$)")
LATE_SCRIPTS = [
    f"assets/scripts/{name}.js"
    for name in ("board", "game", "results", "rounds", "work", "workbench")
]


def copied_files(theme: Theme, slugs: Collection[str]) -> dict[str, bytes]:
    files = {name: data for name, data in theme.under("assets/").items() if name not in INLINED}
    for name in theme.under("assets/scripts/").keys() & files.keys():
        if not theme.overrides(name):
            files[name] = _without_comment_lines(files[name])
    for name, data in theme.under("figures/").items():
        if is_copied(name) and name.removeprefix("figures/").rpartition(".")[0] in slugs:
            files[f"assets/{name}"] = data
    return files


@lru_cache(maxsize=64)
def _without_comment_lines(script: bytes) -> bytes:
    """This lightens a first view. Line ends stay, so that an error names the right line."""
    return COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


def base_styles(theme: Theme, settings: Settings) -> str:
    styles = theme.text(BASE_STYLES)
    return styles + (accent_rules(settings.accent, styles) if settings.accent else "")


def adapted_files(theme: Theme, settings: Settings, aliases: Mapping[str, str]) -> dict[str, bytes]:
    """Every page loads these two, whatever its template."""
    files = {BASE_STYLES: base_styles(theme, settings).encode()} if settings.accent else {}
    if aliases:
        scripts = map(theme.text, (CORE_SCRIPT, SAVED_GAMES_SCRIPT, RENAMED_SCRIPT))
        files[CORE_SCRIPT] = "\n".join(
            [*scripts, f"followCoccoRenames({_json(aliases)});\n"]
        ).encode()
    return files


def python_files(theme: Theme) -> dict[str, bytes | Path]:
    """What only a site with Python publishes."""
    licences = theme.contents[LICENCES] + installation.PYTHON_LICENCES.read_bytes()
    return {"assets/vendor/python.js": installation.PYTHON_RUNTIME, LICENCES: licences}


def words_scripts(
    theme: Theme, published: Collection[str], languages: Iterable[Words]
) -> Iterator[tuple[str, bytes]]:
    """Two for each language, so that a page's first view is spared the words of `LATE_SCRIPTS`."""
    held = {name for name in theme.under("figures/") if f"assets/{name}" not in published}
    # A site's own scripts may load the late ones without their words.
    has_own = theme.overrides("assets/scripts/")
    early = script_messages(theme, leaving_out=held if has_own else {*held, *LATE_SCRIPTS})
    late = [text for text in script_messages(theme, leaving_out=held) if text not in early]
    for words in languages:
        first, more = ({t: words.text(MessageId("", t)) for t in texts} for texts in (early, late))
        symbols = _script("CoccoSymbols", symbols_of(words.language))
        yield f"assets/words/{words.language}.js", _script("CoccoWords", first) + symbols
        script = f"Object.assign(CoccoWords, {_json(more)});\n"
        yield f"assets/words/{words.language}.more.js", script.encode()


def search_script(cards: Mapping[Card, str], labels: Labels) -> bytes:
    """The texts themselves: they are smaller than an index, which the browser builds at once."""
    trails = {card.folders for card in cards}
    folders = {t: [labels.folder(t[: depth + 1]) for depth in range(len(t))] for t in trails}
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
    return _script("CoccoTexts", entries)


def stemmer_script(code: str) -> bytes:
    path = installation.STEMMERS / f"{base_language(code)}.js"
    return path.read_bytes() if path.exists() else b"// No stemmer is known for this language.\n"


def answers_json(slug: str, solved: Solved, cache: Cache) -> bytes:
    def written() -> bytes:
        cases = [case_as_json(case) for case in solved.cases]
        return _json({"slug": slug, "cases": cases}).encode() + b"\n"

    return cache.get(f"answers {slug} {solved.fingerprint}", written)


def _script(name: str, value: object) -> bytes:
    """A script, since a page on `file://` may not fetch JSON."""
    return f"const {name} = {_json(value)};\n".encode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def game_scripts(slug: str, solved: Solved) -> Iterator[tuple[str, bytes]]:
    """One for each case that is played, shared by all languages, and loaded at the first move."""
    for case in solved.cases:
        if case.game:
            script = f"CoccoGames.set({_json(case.key)}, {case.game.graph});\n"
            yield f"assets/games/{slug}/{case.key}.js", script.encode()
