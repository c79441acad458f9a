"""The site's files that need no template: copies, and data for scripts."""

import json
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from generator.i18n.words import Words
from generator.model.messages import MessageId
from generator.model.pages import RenderedPage
from generator.model.solved import Solved, case_as_json
from generator.system import installation
from generator.theme import Theme, is_copied
from generator.theme.messages import script_messages

LICENCES = "assets/vendor/LICENSES.txt"
INLINED = ("assets/vendor/testing.js",)
LATE_SCRIPTS = [f"assets/scripts/{name}.js" for name in ("results", "rounds", "work", "workbench")]


def copied_files(theme: Theme, slugs: Collection[str]) -> dict[str, bytes]:
    files = {name: data for name, data in theme.under("assets/").items() if name not in INLINED}
    for name, data in theme.under("figures/").items():
        if is_copied(name) and name.removeprefix("figures/").rpartition(".")[0] in slugs:
            files[f"assets/{name}"] = data
    return files


def python_files(theme: Theme) -> dict[str, bytes | Path]:
    """What only a site with Python publishes."""
    licences = theme.contents[LICENCES] + installation.PYTHON_LICENCES.read_bytes()
    return {"assets/vendor/python.js": installation.PYTHON_RUNTIME, LICENCES: licences}


def words_scripts(theme: Theme, languages: Iterable[Words]) -> Iterator[tuple[str, bytes]]:
    """Two for each language, so that a page's first view is spared the words of `LATE_SCRIPTS`."""
    # A site's own scripts may load the late ones without their words.
    has_own = theme.overrides("assets/scripts/")
    early = script_messages(theme, leaving_out=() if has_own else LATE_SCRIPTS)
    late = [text for text in script_messages(theme) if text not in early]
    for words in languages:
        first, more = ({t: words.text(MessageId("", t)) for t in texts} for texts in (early, late))
        yield f"assets/words/{words.language}.js", _script("CoccoWords", first)
        script = f"Object.assign(CoccoWords, {_json(more)});\n"
        yield f"assets/words/{words.language}.more.js", script.encode()


def search_script(pages: Iterable[RenderedPage]) -> bytes:
    """The texts themselves: they are smaller than an index, which the browser builds at once."""
    entries = [(page.card.slug, page.card.title, page.search_text) for page in pages if page.card]
    return _script("CoccoTexts", entries)


def answers_json(slug: str, solved: Solved) -> bytes:
    cases = [case_as_json(case) for case in solved.cases]
    return _json({"slug": slug, "cases": cases}).encode() + b"\n"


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
