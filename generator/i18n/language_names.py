"""The languages that a site may have, by their names."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from babel import localedata

from generator.i18n.languages import language, language_code, locale_of


class Named(NamedTuple):
    code: str
    own_name: str
    other_name: str

    @property
    def label(self) -> str:
        return " · ".join(dict.fromkeys((self.own_name, self.other_name)))


def names_in(code: str) -> dict[str, str]:
    """Returns each language's code by the name that it has in this one."""
    names = locale_of(code).languages.items()
    return {name: key.replace("_", "-") for key, name in names if localedata.exists(key)}


def all_languages(named_in: str) -> list[Named]:
    """Lists every language with its own name, in the order of those that it has in another."""
    names = sorted(names_in(named_in).items())
    return [Named(code, language(code).name, name) for name, code in names if language_code(code)]


def code_for(name: str, codes: Mapping[str, str]) -> str | None:
    """Finds a name, whatever its case and accents."""
    wanted = _folded(name)
    return codes.get(name) or next((codes[n] for n in codes if _folded(n) == wanted), None)


def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if letter.isalnum())
