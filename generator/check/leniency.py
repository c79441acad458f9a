"""The differences that a good translation is allowed."""

import html
import re
from functools import lru_cache

from num2words import num2words

from generator.check.facts import ORDINAL_ENDING, Fact, Statement, numbers_in
from generator.i18n.languages import FREECODECAMP_NAMES, base_language

# Too many words stand for these to list: none, a, once, single, both, twice, pair, half…
ALWAYS_WORDS = 2
# In a language that num2words lacks, numbers up to this one are taken to be spelt out.
LIKELY_WORDS = 20
# Words that authors leave bare in a formula, and names that each language has its own for.
BARE_WORD = re.compile(r"(?:(?i:gcd|lcm|mcd|mcm)|[A-Z]?[a-z]{5,}+|for|and|per|if)(?![^<>]*+>)")
SCALES = (10**3, 10**6, 10**9, 10**12)


def is_stated(fact: Fact, other: Statement, language: str, *, replaced: bool) -> bool:
    """Whether `other` says the same in another form. It is `replaced` if a rival stands there."""
    if fact.kind == "number":
        unmatched = not replaced and fact.key.isdigit() and len(fact.key) < 3
        return (
            (unmatched and int(fact.key) <= _unlisted_up_to(language))
            or _is_spelt_out(fact.key, other.words, language)
            or _is_in_notation(fact, other)
        )
    if fact.kind in ("formula", "inline-code"):
        # A lone symbol may be reworded away, and any formula or name may lose its marks.
        bare = html.unescape(re.sub(r"<[^<>]*>|[\s*_]", "", fact.key))
        is_lone = fact.kind == "formula" and not replaced and len(bare) == 1 and not bare.isdigit()
        if bare.isdigit():
            return _is_spelt_out(bare, other.words, language) or _is_in_prose(bare, other)
        return is_lone or _is_in_prose(bare, other)
    return False


def _is_in_notation(number: Fact, other: Statement) -> bool:
    notations = (fact for fact in other.facts if fact.kind in ("formula", "inline-code"))
    return any(number.key == key for fact in notations for key, _ in numbers_in(fact.typed))


def _is_in_prose(bare: str, other: Statement) -> bool:
    if not 0 < len(bare) <= 60:
        return False
    if any(fact.key == bare for fact in other.facts):
        return True
    spaced = r"[\s*_¤]*+".join(map(re.escape, bare))
    return re.search(rf"(?<![^\W_]){spaced}(?![^\W_])", other.words) is not None


def is_fused(number: Fact, own: Statement) -> bool:
    """Such as the 5 of "5-gon", which another language makes part of one word."""
    small = number.kind == "number" and len(number.key) == 1
    uses = re.findall(rf"(?<!\d){re.escape(number.typed)}(?!\d)(-[^\W\d])?", own.words)
    return small and all(uses)


def is_regrouped(lost: list[Fact], gained: list[Fact]) -> bool:
    """Such as the list "100 200" against "100, 200", or "1,2" against "1, 2"."""
    before, after = (
        re.findall(r"-?\d+", " ".join(f.typed for f in side)) for side in (lost, gained)
    )
    return before == after


def is_reworded(old: Fact, new: Fact) -> bool:
    """Such as GCD(a, b) against MCD(a, b), or the ending of an ordinal."""
    pattern = r"[^\W\d]+".join(map(re.escape, BARE_WORD.split(old.key, maxsplit=4)))
    if ORDINAL_ENDING.search(old.typed):
        pattern = rf"(?:<msup>)?{pattern}[^\d<]{{0,6}}(?:</msup>)?"
    return re.fullmatch(pattern, new.key) is not None


def is_scaled(first: Fact, second: Fact, texts: dict[str, str]) -> bool:
    """Such as "4 million" against "4.000.000". `texts` are both sides' words, by language."""
    if not all(fact.key.isdigit() and len(fact.key) < 30 for fact in (first, second)):
        return False
    small, large = sorted((int(first.key), int(second.key)))
    return any(
        small * scale == large and _is_spelt_out(str(scale), words, language)
        for scale in SCALES
        for language, words in texts.items()
    )


def _is_spelt_out(key: str, words: str, language: str) -> bool:
    if not key.isdigit() or len(key) > 15:
        return False
    if 1 < int(key) < 40 and re.search(rf"\b{_roman(int(key))}e?\b", words):
        return True  # as many languages write centuries
    text = re.sub(r"[\s,-]+", " ", words.casefold())
    return any(re.search(pattern, text) for pattern in _spellings(int(key), language))


def _roman(number: int) -> str:
    return (
        "X" * (number // 10)
        + ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][number % 10]
    )


@lru_cache(maxsize=1024)
def _spellings(number: int, language: str) -> list[str]:
    patterns = []
    for kind in ("cardinal", "ordinal"):
        try:
            spelt = num2words(number, lang=language.replace("-", "_"), to=kind).casefold()
        except (NotImplementedError, OverflowError, TypeError, LookupError):
            continue
        parts = re.split(r"[\s,-]+", spelt)
        if number in SCALES or number == 100:
            parts = parts[-1:]  # "a million" as well as "one million"
        stem = " ?".join(map(re.escape, parts))
        if not spelt.isascii() and len(spelt) < 4:
            patterns.append(stem)  # such scripts put no spaces around it
        elif kind == "cardinal" and len(spelt) <= 4:
            patterns.append(rf"\b{stem}s?\b")
        else:
            patterns.append(rf"\b{stem[:-1]}\w{{0,3}}\b")  # the ending may be inflected
    return patterns


def _unlisted_up_to(language: str) -> int:
    return ALWAYS_WORDS if _spellings(3, language) else LIKELY_WORDS


def is_localised(source: str, translated: str, language: str) -> bool:
    """The same site's page in the translation's language, such as it.wikipedia.org."""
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
