"""Tells a message that was only copied from one that rightly reads as its source does."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from generator.i18n.languages import base_language, language
from generator.i18n.words import PLACEHOLDER
from generator.model.messages import Catalog, MessageId
from generator.model.problems import Report
from generator.read.catalogs import read_catalogs
from generator.system import installation

WORD = re.compile(r"[^\W\d_]{2,}|(?![\0-\u052f])[^\W\d_]")


def is_only_copied(
    key: MessageId, forms: Sequence[str], code: str, sources: Iterable[tuple[str, Sequence[str]]]
) -> bool:
    """Tells whether a message needs translating yet. Each source is a language and its forms."""
    typed = {_plain(form) for form in forms if form.strip()}
    others = (own for origin, own in sources if base_language(origin) != base_language(code))
    words = {word for form in typed for word in WORD.findall(PLACEHOLDER.sub(" ", form))}
    if not words or not any(typed <= set(map(_plain, own)) for own in others):
        return False
    for catalog in read_catalogs(code, None, Report()):
        if key in catalog.messages:
            return not typed <= set(map(_plain, catalog.messages[key].forms))
    is_latin = "LATIN" in unicodedata.name(language(code).name[0])
    return not (is_latin and {form.casefold() for form in typed} <= _international())


def _plain(text: str) -> str:
    return " ".join(text.split())


@cache
def _international() -> set[str]:
    """Returns the texts that one of Cocco's own languages has as English does, such as "Pause"."""
    codes = (path.stem for path in installation.WORDS.glob("*.po") if path.stem != "en")
    catalogs: Iterable[Catalog] = (read_catalogs(code, None, Report())[0] for code in codes)
    return {
        form.casefold()
        for catalog in catalogs
        for key, message in catalog.messages.items()
        for form in message.forms
        if form in (key.text, message.plural)
    }
