"""A translator's oversights: text left out, left as it was, or with its markup broken."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from generator.check.facts import Finding, Statement
from generator.markup.alignment import Pair
from generator.model.documents import Passage
from generator.model.problems import counted

MIN_WORDS_TO_TRANSLATE = 4
SENTENCE_END = re.compile(r"[.?!:؟।](?![^\s*_\"”)])|[。？！]")
BROKEN_MARKUP = [
    (r"(?<!\\)\$", "formula-differs", "a $ here has no partner; a formula needs one at each end"),
    (r"`", "inline-code-differs", "a ` here has no partner; inline code needs one at each end"),
    (r"\] +\( ¤", "link-differs", "this link has a space between ] and (; remove it"),
]


def is_untranslated(original: Statement, translated: Statement) -> bool:
    if original.words.split() != translated.words.split() or original.typed.startswith(
        ("<pre", "    ")
    ):
        return False
    # Names and data read the same in any language; a sentence has ordinary, lower-case words.
    words = [word for word in re.findall(r"[^\W\d_]{2,}", original.words) if word == word.lower()]
    follows_code = original.typed.startswith("`") and len(words) >= 2  # as in "`f()` should return"
    return follows_code or len(set(words)) >= MIN_WORDS_TO_TRANSLATE


def broken_markup(original: Statement, translated: Statement, line: int) -> Iterator[Finding]:
    for pattern, code, message in BROKEN_MARKUP:
        if (mistake := re.search(pattern, translated.words)) and not re.search(
            pattern, original.words
        ):
            yield Passage(translated.words, line).line_at(mistake.start()), code, message
    if translated.typed.startswith(("\t", "    ")) and original.typed[:1].strip():
        yield line, "indented", "this indented paragraph shows as code; start it at the margin"


def missing_paragraphs(sections: Mapping[str, Sequence[Pair]]) -> Iterator[Finding]:
    """Paragraphs that were only joined keep their sentences, or their length."""
    sides = {
        name: (
            [p for pair in pairs for p in pair.source],
            [p for pair in pairs for p in pair.translation],
        )
        for name, pairs in sections.items()
    }
    # How long this translator's text runs, judged by the sections that pair up.
    whole = [
        (original, translated)
        for original, translated in sides.values()
        if len(original) == len(translated)
    ]
    before, after = (sum(_length(pair[side]) for pair in whole) for side in (0, 1))
    ratio = after / before if before > 100 and after else 1
    for name, (original, translated) in sides.items():
        if name == "hints" or not 0 < len(translated) < len(original):
            continue  # the build reports hints, and a section that is not there at all
        is_short = (
            _length(original) - _length(translated) / ratio > min(len(p.text) for p in original) / 2
        )
        if is_short and _sentences(translated) < _sentences(original):
            found = counted(len(translated), "paragraph")
            counts = f"the {name} has {found}, the source's {len(original)}"
            yield translated[0].line, "paragraph-missing", f"{counts}; translate what is left out"


def _length(passages: Iterable[Passage]) -> int:
    return sum(len(passage.text) for passage in passages)


def _sentences(passages: Iterable[Passage]) -> int:
    return sum(max(1, len(SENTENCE_END.findall(passage.text))) for passage in passages)
