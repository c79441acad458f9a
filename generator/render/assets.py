"""The site's files that need no template: copies, and data for scripts."""

import json
from collections.abc import Collection, Iterable, Iterator

from generator.i18n.words import Words
from generator.model.messages import MessageId
from generator.model.pages import RenderedPage
from generator.model.solved import Solved, case_as_json
from generator.theme import Theme, is_copied

INLINED = ("assets/vendor/testing.js",)


def copied_files(theme: Theme, slugs: Collection[str]) -> dict[str, bytes]:
    files = {name: data for name, data in theme.under("assets/").items() if name not in INLINED}
    for name, data in theme.under("figures/").items():
        if is_copied(name) and name.removeprefix("figures/").rpartition(".")[0] in slugs:
            files[f"assets/{name}"] = data
    return files


def words_script(texts: Iterable[str], words: Words) -> bytes:
    return _script("CoccoWords", {text: words.text(MessageId("", text)) for text in texts})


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
