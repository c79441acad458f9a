"""Language codes, names and directions."""

import re
from dataclasses import dataclass
from functools import cache

from babel import Locale, UnknownLocaleError

FREECODECAMP_NAMES = {
    "arabic": "ar",
    "chinese": "zh",
    "chinese-traditional": "zh-Hant",
    "english": "en",
    "espanol": "es",
    "german": "de",
    "italian": "it",
    "japanese": "ja",
    "korean": "ko",
    "portuguese": "pt-BR",
    "swahili": "sw",
    "ukrainian": "uk",
}
CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?")


@dataclass(frozen=True)
class Language:
    code: str
    name: str  # in the language itself
    direction: str  # "ltr" or "rtl"


def language_code(name: str) -> str | None:
    """Returns the code that a folder's name or a setting stands for, if it is a language."""
    if name.lower() in FREECODECAMP_NAMES:
        return FREECODECAMP_NAMES[name.lower()]
    match = CODE.fullmatch(name.lower())
    if not match:
        return None
    base, script, region = match.groups("")
    code = "-".join(filter(None, (base, script.title(), region.upper())))
    try:
        locale_of(code)
    except (UnknownLocaleError, ValueError):
        return None
    return code


def base_language(code: str) -> str:
    """Returns a code without its script or region: "pt" for "pt-BR"."""
    return code.partition("-")[0]


@cache
def locale_of(code: str) -> Locale:
    return Locale.parse(code, sep="-")


@cache
def language(code: str) -> Language:
    locale = locale_of(code)
    name = locale.display_name or code
    return Language(code, name[0].upper() + name[1:], locale.text_direction)
