"""Compares the numbers of two texts by value.

Equal values cancel. Of what is left, a number that took another's place is a difference. So is
one that only one text has, unless an ordinary word may stand for it in the other.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product, zip_longest

from generator.check.number_words import folded, number_words
from generator.check.numbers import Number, read_numbers, value_of

Difference = tuple[Number | None, Number | None]  # the source's, and the translation's

# Any language has words for these that are not numbers: none, a, single, both, twice, half…
ALWAYS_WORDS = 2
# And a translator may put digits for a word that holds a number: cube, dozen, hexadecimal…
OFTEN_WORDS = 16
# Or for these: a half, a quarter, one and a half, square, cubic, plane, solid.
HAS_A_WORD = re.compile(
    r"(?<![\d.,])(?:1 ?[/⁄] ?[24]|[01][.,]5|50 ?%|[23][dD]\b|\^[23])(?![.,]?\d)"
)
SIGN = r"[+×*=<>≤≥≠÷−→]"
SUM_BEFORE = re.compile(rf"(?:[\w)!¤] *{SIGN}|\d +[-–]|\d ?x) *\Z")
SUM_AFTER = re.compile(rf"!? *{SIGN} *[\w(¤]| +[-–] +\d| ?x ?\d")
LIST_BEFORE, LIST_AFTER = re.compile(r"\d[,、，] *\Z"), re.compile(r"[,、，] *\d")
JOINT = re.compile(rf" *(?:[,、]|{SIGN}|,? \w{{1,3}} ) *")
CLAUSE_END = re.compile(r"[\s¤*_]*+(?:[.。]|\Z)")
FUSED = re.compile(r"-[^\W\d]")  # as the 5 of "5-gon" is
COUNTED = re.compile(r"[\s*_]*+[^\W\d]")  # "2 eggs" may become "a pair of eggs"
GROUPS = re.compile(r"\d++(?:[, ]\d++)++|[012]?\d\.[0-5]\d")
ENDS_IN_ZERO = re.compile(r"\d++,0")
QUALIFIED = re.compile(r"[-°% ]++[^\W\d]{4}")
RANGE = re.compile(r"\s++[^\W\d]++\s++\d")  # but "2 to 9" keeps its 2
NEAR = 80  # characters: word order differs within a sentence, but no further
BESIDE = 6  # characters: room for a comma, "and" or "plus"
MOST_TO_WEIGH = 120  # beyond so many unmatched numbers, all are reported
MOST_TO_PLACE = 30  # beyond so many equal numbers, they are paired in order


class Numbers:
    """A text's numbers, and those of them that have found no equal yet."""

    def __init__(self, text: str, language: str, *, is_source: bool) -> None:
        self.text, self.words, self.is_source = text, number_words(language), is_source
        self.all = read_numbers(text, language, is_translation=not is_source)
        self.left = list(self.all)
        self.in_notation: set[str] = set()  # the digits of the text's formulae

    def place(self, number: Number) -> float:
        return number.start / len(self.text)

    def is_in_sum(self, number: Number) -> bool:
        return self._is_between(number, SUM_BEFORE, SUM_AFTER)

    def is_among_figures(self, number: Number) -> bool:
        """In a sum or a list of numbers, no ordinary word stands for it."""
        return self.is_in_sum(number) or self._is_between(number, LIST_BEFORE, LIST_AFTER)

    def _is_between(self, number: Number, before: re.Pattern[str], after: re.Pattern[str]) -> bool:
        return number.form == "digits" and bool(
            before.search(self.text, max(0, number.start - 6), number.start)
            or after.match(self.text, number.end)
        )

    def has_a_word(self, number: Number) -> bool:
        nearby = HAS_A_WORD.finditer(self.text, max(0, number.start - 4), number.end + 6)
        return any(found.start() <= number.start < found.end() for found in nearby)

    def is_among_words(self, number: Number) -> bool:
        """As the "one" of "one, two, three" is, which is no article."""
        others = (n for n in self.all if n is not number and n.form != "digits")
        return any(max(n.start - number.end, number.start - n.end) <= BESIDE for n in others)

    def states(self, number: Number) -> bool:
        return any(n.form != "vague" and set(n.values) & set(number.values) for n in self.all)

    def label_of(self, number: Number) -> str:
        """With the start of the word that it qualifies, as "60° tria"; empty if there is none."""
        word = QUALIFIED.match(self.text, number.end)
        return number.typed + word[0] if word and not self.is_among_figures(number) else ""

    def places_of_words_like(self, number: Number) -> list[float]:
        """Such as "threefold" for 3. A word that was read as a number is only that number."""
        if (whole := _whole(number.values[0].removesuffix(".5"))) is None:  # "zweieinhalb"
            return []
        plain = folded(self.text)
        return [
            found.start() / len(plain)
            for pattern in self.words.resemblances(whole)
            for found in re.finditer(pattern, plain)
            if not any(n.start <= found.start() and found.end() <= n.end for n in self.all)
        ]

    def may_inflect(self, number: Number) -> bool:
        """Whether a form that CLDR lacks could be there, too changed to be recognised."""
        if self.words.knows_inflections or (whole := _whole(number.values[0])) is None:
            return False
        is_round = whole >= 100 and len(str(whole).rstrip("0")) == 1
        return whole <= (10 if self.words.spellings(whole) else 100) or is_round

    def runs(self, numbers: Sequence[Number]) -> list[Number]:
        """A list or a sum that is missing as a whole is one difference."""
        runs: list[Number] = []
        for number in numbers:
            if runs and JOINT.fullmatch(self.text, runs[-1].end, number.start):
                typed = self.text[runs[-1].start : number.end]
                runs[-1] = replace(runs[-1], typed=typed, end=number.end)
            else:
                runs.append(number)
        return runs

    def remove(self, numbers: Sequence[Number]) -> None:
        gone = set(numbers)
        self.left = [number for number in self.left if number not in gone]


def cancel_equals(source: Numbers, translation: Numbers) -> None:
    """Digits go first, so that an article does not answer for the 1 of a sum."""
    if [n.typed for n in source.left] == [n.typed for n in translation.left]:
        source.left, translation.left = [], []
        return
    _cancel_regrouped(source, translation, ENDS_IN_ZERO)  # or "3,0" would answer for the 3 alone
    _cancel_regrouped(translation, source, ENDS_IN_ZERO)
    _cancel(source, translation, {"digits"})
    _cancel_regrouped(source, translation, GROUPS)
    _cancel_regrouped(translation, source, GROUPS)
    _cancel(source, translation, {"digits", "words"})
    _cancel(source, translation, {"digits", "words", "vague"})


def differences(source: Numbers, translation: Numbers, *, is_hint: bool) -> Iterator[Difference]:
    """Among what `cancel_equals` has left."""
    lost, gained = ([n for n in side.left if n.form != "vague"] for side in (source, translation))
    if len(lost) + len(gained) > MOST_TO_WEIGH:
        yield from zip_longest(lost, gained)
        return
    # A form that CLDR does not list may yet be there, in a compound or with another ending.
    likes = {old: translation.places_of_words_like(old) for old in lost}
    likes |= {new: source.places_of_words_like(new) for new in gained}
    needed = {n for n in lost if _is_needed(n, source, translation, not likes[n], is_hint)}
    needed |= {n for n in gained if _is_needed(n, translation, source, not likes[n], is_hint)}
    # Where a paragraph is freely retold, number words come and go.
    counts = [sum(n.values[0] not in ("0", "1", "2") for n in side) for side in (lost, gained)]
    is_retold = counts[0] != counts[1] and sum(counts) > 3

    def distance(pair: tuple[Number, Number]) -> float:
        return abs(source.place(pair[0]) - translation.place(pair[1])) * len(source.text)

    def has_likelier_word(number: Number, own: Numbers, rival_distance: float) -> bool:
        distances = (abs(own.place(number) - place) * len(source.text) for place in likes[number])
        # Both texts may have such a word, as "fifths" and "Fünftel".
        own_likes = own.places_of_words_like(number) if own.words.knows_inflections else []
        is_spare = number not in needed and len(likes[number]) > len(own_likes)
        return is_spare and any(d < rival_distance + NEAR / 8 for d in distances)

    def is_replaced(old: Number, new: Number) -> bool:
        apart = distance((old, new))
        if old.form == new.form == "digits":
            return apart < NEAR or bool({old, new} & needed)
        if has_likelier_word(old, source, apart) or has_likelier_word(new, translation, apart):
            return False
        # A number that is only repeated, against a "two" that may be "both", is weak evidence.
        is_repeat = translation.states(old) or source.states(new)
        is_weak = is_repeat and "2" in (*old.values, *new.values)
        return apart < (NEAR / 3 if is_weak else NEAR) and not is_retold

    rivals = [(old, new) for old in lost for new in gained if is_replaced(old, new)]
    rivals.sort(key=lambda pair: (sum(n.form != "digits" for n in pair), distance(pair)))
    for old, new in rivals:
        if old in lost and new in gained:
            lost.remove(old)
            gained.remove(new)
            yield old, new
    yield from ((old, None) for old in source.runs([n for n in lost if n in needed]))
    yield from ((None, new) for new in translation.runs([n for n in gained if n in needed]))


def _is_needed(
    number: Number, own: Numbers, other: Numbers, is_unsaid: bool, is_hint: bool
) -> bool:
    """Whether its absence from `other` is a fault, even with no number in its place."""
    if number.form != "digits":
        return False  # "three-dimensional" may become "spatial"
    after, whole = own.text[number.end : number.end + 40], _whole(number.values[0])
    if not (own.is_source or is_unsaid or own.is_in_sum(number)):
        return False  # "ones, twos and threes" may become "1, 2, 3"
    if own.is_among_figures(number) or (is_hint and CLAUSE_END.match(after)):
        return True
    if other.states(number) or not is_unsaid or other.may_inflect(number):
        return False  # one text may say once what the other says twice
    if own.has_a_word(number):
        return False
    if not own.is_source:
        is_explained = number.typed in other.in_notation or whole in (100, 1000)  # a century
        return not is_explained and (whole is None or whole > OFTEN_WORDS)
    if whole is None or is_hint or RANGE.match(after):
        return True
    if FUSED.match(after):
        return whole > OFTEN_WORDS
    return whole > ALWAYS_WORDS or (whole > 0 and not COUNTED.match(after))


def _cancel(source: Numbers, translation: Numbers, forms: set[str]) -> None:
    rank = 0
    while candidates := [n for n in source.left if n.form in forms and rank < len(_keys(n))]:
        olds, news = defaultdict(list), defaultdict(list)
        for old in candidates:
            olds[_keys(old)[rank]].append(old)
        for new in (n for n in translation.left if n.form in forms):
            for key in _keys(new):
                news[key].append(new)
        paired: set[Number] = set()
        for key, equals in olds.items():
            for old, new in _nearest_first(equals, news[key], source, translation):
                if old not in paired and new not in paired:
                    paired |= {old, new}
        source.remove(list(paired))
        translation.remove(list(paired))
        rank += 1


def _nearest_first(
    olds: list[Number], news: list[Number], source: Numbers, translation: Numbers
) -> list[tuple[Number, Number]]:
    """So that the one left over is the one that was changed."""
    if max(len(olds), len(news)) > MOST_TO_PLACE:
        return list(zip(olds, news, strict=False))

    figures = {old for old in olds if source.is_among_figures(old)}
    figures |= {new for new in news if translation.is_among_figures(new)}

    articles = {new for new in news if new.form == "vague" and not translation.is_among_words(new)}

    def unlikeliness(pair: tuple[Number, Number]) -> tuple[bool, bool, float]:
        old, new = pair
        distance = abs(source.place(old) - translation.place(new))
        return old.form == new.form == "vague", (old in figures) != (new in figures), distance

    pairs = (
        pair for pair in product(olds, news) if not (pair[0] in figures and pair[1] in articles)
    )
    return sorted(pairs, key=unlikeliness)


def _cancel_regrouped(one: Numbers, other: Numbers, form: re.Pattern[str]) -> None:
    """What reads as one number, such as "0,1", "100 200" or the time "10.30", may be several."""
    candidates = [n for n in other.left if n.form == "digits" and "." not in n.typed]
    free = {number: _groups(number) for number in candidates[:MOST_TO_WEIGH]}
    lists = [n for n in one.left if form.fullmatch(n.typed)]
    for number in lists[:MOST_TO_WEIGH]:
        wanted, found = _groups(number), []
        for candidate, groups in free.items():
            if groups.keys() <= wanted.keys() and groups <= wanted:
                wanted -= groups
                found.append(candidate)
        if not wanted and len(found) > 1:
            one.remove([number])
            other.remove(found)
            free = {candidate: free[candidate] for candidate in free if candidate not in found}


def _groups(number: Number) -> Counter[str]:
    return Counter(value_of(group) for group in re.findall(r"\d+", number.typed))


def _keys(number: Number) -> tuple[str, ...]:
    """Digits that were copied as they stood are equal, however each language would read them."""
    is_plain = number.form != "digits" or number.typed in number.values
    return number.values if is_plain else (*number.values, f"as typed: {number.typed}")


def _whole(value: str) -> int | None:
    return int(value) if value.isdigit() and len(value) < 16 else None
