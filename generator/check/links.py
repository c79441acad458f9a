"""When a translation may link to another address than its source."""

import re

from generator.i18n.languages import FREECODECAMP_NAMES, base_language


def is_localised(source: str, translated: str, language: str) -> bool:
    """Tells whether a link is to the same site in the new language, as it.wikipedia.org is."""
    base = base_language(language)
    marks = {base, *(name for name, code in FREECODECAMP_NAMES.items() if code == language)}
    tokens = [set(re.split(r"[^a-z0-9]+", address.lower())) for address in (source, translated)]
    if source.startswith("#") and translated.startswith("#"):
        return True  # a translated heading has another anchor, which the build checks
    return bool(marks & (tokens[1] - tokens[0])) and _site_name(source) == _site_name(translated)


def _site_name(address: str) -> str:
    host = re.match(r"(?:https?:)?//([^/?#]*)", address)
    labels = host[1].lower().split(".")[:-1] if host else []
    return next((label for label in reversed(labels) if label not in ("co", "com")), "")
