"""The words that a language has for numbers, learnt by having CLDR's rules spell them."""

import re
from collections.abc import Iterator
from functools import cache

from unicode_rbnf import RbnfEngine
from unicode_rbnf.engine import RbnfError

from generator.i18n.languages import base_language, locale_of

# Scripts that put no spaces between words: Thai, Lao, Burmese, Khmer, kana and Han.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
# One letter for one, so that a place in the folded text is the same place in the typed one.
FOLDED = str.maketrans("’ʼ‘-‐‑\n\u00a0\u202fёأإآİ", "'''      еاااi")
SCALES = tuple(10**power for power in (2, 3, 4, 5, 6, 7, 8, 9, 12))
# These rules spell 2000 as "two", or with characters that prose uses for other things.
NOT_FOR_COUNTING = re.compile("year|financial|days")
# CLDR has their ordinals, but not all their cases, classes or collective forms.
PARTLY_KNOWN = {"am", "ar", "el", "fi", "he", "hr", "ru", "sr", "sw", "ta"}
# Their numbers take articles, prepositions or class marks in front.
PREFIXING = {"am", "ar", "he", "sw", "zu"}
# More often another word than a number: "this", "day", "only"…
MOSTLY_OTHER_WORDS = {"ko": "이 일 사 오 구 만 조"}


def folded(text: str) -> str:
    return text.translate(FOLDED).lower()


class NumberWords:
    """Numbers up to 999 and the scales above, from which a reader can put together the rest."""

    def __init__(self, language: str) -> None:
        self.language = base_language(language)
        self._engine = _engine(language)
        rule_sets = self._engine.rulesets.items() if self._engine else ()
        self._rule_sets = sorted(
            (
                name
                for name, rules in rule_sets
                if name.startswith("spellout")
                and not (rules.is_private or NOT_FOR_COUNTING.search(name))
            ),
            key=lambda name: "ordinal" in name,
        )
        self.values: dict[str, int] = {}
        self.scales: set[str] = set()  # such as "thousand", which multiplies its neighbour
        self.vague = set(MOSTLY_OTHER_WORDS.get(self.language, "").split())  # often no number
        self.ordinals: set[str] = set()
        self.short_scales: dict[str, int] = {}  # only after digits
        self.scale_comes_first = False
        self._learn_numbers()
        self._learn_scales()
        self.joiners = self._leftovers({101: (100, 1), 120: (100, 20), 1001: (1000, 1)})
        self.minus = tuple(self._leftovers({-3: (3,)}))
        self._learn_months(language)
        self._learn_compact_scales(language)
        self.beginnings = {word[:end] for word in self.values for end in range(1, len(word) + 1)}
        self.has_dual = "two" in locale_of(language).plural_form.tags  # "two eggs" is one word
        self.knows_inflections = self.language not in PARTLY_KNOWN and any(
            "ordinal" in name for name in self._rule_sets
        )

    def may_start(self, text: str, at: int) -> bool:
        """Tells whether a number word may start there. It is quick, and most words fail it."""
        return text[at : at + 3] in self.beginnings or any(
            text[at:end] in self.values for end in (at + 1, at + 2)
        )

    def spellings(self, number: int) -> set[str]:
        return {word for name in self._rule_sets for word in self._spelt(number, name)}

    def resemblances(self, number: int) -> Iterator[str]:
        """Yields patterns for a number's compounds and inflections that CLDR does not list."""
        start = r"\w{0,3}" if self.language in PREFIXING else ""
        for spelling in sorted(self.spellings(number)):
            stems = [re.escape(self._stem(word)) for word in spelling.split()]
            if len(stems) > 2 and not self.knows_inflections:
                stems[-1] = r"\w"  # it agrees with its noun, and may change altogether
            yield rf"(?<!\w){start}" + rf"\w* *{start}".join(stems) + r"\w*"

    def _stem(self, word: str) -> str:
        if self.knows_inflections:
            return word[: max(4, len(word) - 2)]
        return word[: max(2, len(word) - 2) if len(word) != 4 else 3]

    def _spelt(self, number: int, rule_set: str) -> list[str]:
        """Returns a list of the one spelling; empty if the rules fail, or fall back on digits."""
        assert self._engine
        try:
            text = "".join(self._engine.iter_format_number(number, rule_set))
        except (RbnfError, RecursionError):
            return []
        text = " ".join(folded(re.sub("[\u00ad\u200b,]", "", text)).split())
        return [text] if text and not re.search(r"\d", text) else []

    def _learn_numbers(self) -> None:
        rounded = [*range(100), *range(100, 1000, 100), *range(1000, 10_000, 1000)]
        for name in self._rule_sets:
            numbers = [*rounded, *range(1000)] if name == "spellout-numbering" else rounded
            for number in numbers:
                for word in self._spelt(number, name):
                    # "One" is an article or a pronoun too, and "second" a unit of time.
                    if number < 2 or (number == 2 and "ordinal" in name):
                        self.vague.add(word)
                    if "ordinal" in name and word not in self.values:
                        self.ordinals.add(word)
                    self.values.setdefault(word, number)

    def _learn_scales(self) -> None:
        """Learns each scale's name: what remains of "five thousand" without the "five"."""
        for scale in SCALES:
            for times in (1, 2, 3, 5):
                multipliers = self.spellings(times)
                for whole in sorted(self.spellings(times * scale)):
                    names = {whole.removeprefix(word).strip() for word in multipliers} - {whole}
                    if not names and times == 5:
                        names = {whole.removesuffix(f" {word}") for word in multipliers} - {whole}
                        self.scale_comes_first |= bool(names)
                    name = min(sorted(names), key=len, default=whole if times == 1 else "")
                    if name and not self._is_compound(name, scale):
                        self.values.setdefault(name, scale)
                        if self.values[name] == scale:
                            self.scales.add(name)

    def _learn_compact_scales(self, language: str) -> None:
        """Learns the names of scales that the rules lack, such as the Czech "miliony"."""
        spelt_out = dict(_compact_scales(language, "long"))
        self.short_scales = dict(_compact_scales(language, "short")) | spelt_out
        for name, scale in spelt_out.items():
            if name not in self.values and not re.search(f"[ {UNSPACED}]", name):
                self.values[name] = scale
                self.scales.add(name)

    def _is_compound(self, name: str, scale: int) -> bool:
        """Tells whether a name is built on a smaller scale's, as "ten thousand" is."""
        smaller = (word for word in self.scales if self.values[word] < scale)
        return " " in name or any(name.endswith(word) for word in smaller)

    def _leftovers(self, sums: dict[int, tuple[int, ...]]) -> set[str]:
        """Returns what spellings have besides their terms: the "and" of "a hundred and one"."""
        found = set()
        for number, terms in sums.items():
            known = sorted((w for t in terms for w in self.spellings(t)), key=len, reverse=True)
            pattern = "|".join(map(re.escape, known))
            for name in (name for name in self._rule_sets if "ordinal" not in name):
                for whole in self._spelt(number, name):
                    rest, count = re.subn(pattern, "", whole)
                    if count == len(terms):
                        found.add(rest.strip())
        return found - {""}

    def _learn_months(self, language: str) -> None:
        """Learns the months' names, since many languages write a month as its number."""
        for names in locale_of(language).months.values():
            for number, name in names["wide"].items():
                word = folded(name)
                if word not in self.values and not re.search(rf"[\d{UNSPACED}]", word):
                    self.values[word] = number
                    self.vague.add(word)


@cache
def number_words(language: str) -> NumberWords:
    return NumberWords(language)


def _compact_scales(language: str, width: str) -> Iterator[tuple[str, int]]:
    """Yields the names that may follow digits, such as "Mio" or "млн", each with its scale."""
    for patterns in locale_of(language).compact_decimal_formats.get(width, {}).values():
        for scale, pattern in patterns.items():
            name = folded(pattern.pattern.replace("'", "")).strip("0 .\u200f")
            if pattern.pattern.count("0") == 1 and (len(name) > 1 or name > "\u3400"):
                yield name, int(scale)


def _engine(language: str) -> RbnfEngine | None:
    locale = locale_of(language)
    base = "no" if locale.language == "nb" else locale.language
    names = (f"{base}_{locale.territory}", f"{base}_{locale.script}", base)
    supported = RbnfEngine.get_supported_languages()
    return next((RbnfEngine.for_language(name) for name in names if name in supported), None)
