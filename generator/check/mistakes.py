"""A translator's oversights: text left as it was, or with its markup broken."""

import re
from collections.abc import Iterator

from generator.check.facts import Finding, Statement
from generator.check.numbers.words import UNSPACED
from generator.check.sentences import Sentence, sentences
from generator.model.problems import excerpt

MIN_WORDS_TO_TRANSLATE = 4
# Titles of works and samples of text stay as they are.
QUOTED = re.compile(r"\"[^\"]*+\"|“[^“”]*+”|«[^«»]*+»|(?<![*\w])([*_])[^*_]++\1(?![*\w])")
WORD = re.compile(rf"[{UNSPACED}]{{2}}|[^\W\d_]{{2,}}")
PRICE_SIGN = re.compile(r"(?<=\d)\$|(?<=\d\s)\$|\$(?=\s?[.,]?\d)")
BROKEN_MARKUP = [
    (r"(?<!\\)\$", "formula-differs", "a $ here has no partner; a formula needs one at each end"),
    (r"`", "inline-code-differs", "a ` here has no partner; inline code needs one at each end"),
    (r"\] +\( ¤", "link-differs", "this link has a space between ] and (; remove it"),
    (
        r"(?:\{ ?\{|｛｛) *+\w++ *+[(（]|\) *+\} ?\}",
        "placeholder-differs",
        "a {{ … }} here is broken; copy it from the source",
    ),
]


def untranslated(original: Statement, translated: Statement) -> Iterator[Finding]:
    if original.typed.startswith(("<pre", "    ")) or not translated.lines:
        return
    if original.words.split() == translated.words.split():
        words = _ordinary_words(original.words)
        is_hint = original.typed.startswith("`") and len(words) >= 2  # "`f()` should return"
        if is_hint or len(words) >= MIN_WORDS_TO_TRANSLATE:
            message = "this is still the source's text; translate it"
            yield translated.lines[0], "untranslated", message
            return
    wordings = {sentence.text for sentence in sentences(original)}
    for sentence in sentences(translated):
        if sentence.text in wordings and _is_prose(sentence):
            quoted = excerpt(sentence.text.replace("¤", "…"), 40)
            message = f"'{quoted}' is still the source's text; translate it"
            yield sentence.line, "untranslated", message


def _is_prose(sentence: Sentence) -> bool:
    words = _ordinary_words(QUOTED.sub("", sentence.text))
    if sentence.is_heading:
        return bool(words)
    is_whole = sentence.is_item or sentence.text.endswith(tuple(".?!。？"))
    return len(words) >= (2 if is_whole else MIN_WORDS_TO_TRANSLATE)


def _ordinary_words(text: str) -> set[str]:
    """Returns the words in lower case. Names and data may read the same in any language."""
    return {word for word in WORD.findall(text) if word == word.lower()}


def broken_markup(original: Statement, translated: Statement) -> Iterator[Finding]:
    was, now = (sum(f.kind == "formula" for f in side.facts) for side in (original, translated))
    # While no formula is lost, a lone dollar beside an amount is a price.
    words = translated.words if now < was else PRICE_SIGN.sub(" ", translated.words)
    for pattern, code, message in BROKEN_MARKUP:
        mistake = re.search(pattern, words)
        if mistake and not re.search(pattern, original.words):
            yield translated.line_at(mistake.start()), code, message
    if translated.typed.startswith(("\t", "    ")) and original.typed[:1].strip():
        message = "this indented paragraph shows as code; start it at the margin"
        yield translated.lines[0], "indented", message
