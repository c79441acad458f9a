"""How often paragraphs pair up rightly with one gone: python -m benchmarks.alignment SAMPLES"""

import argparse
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

from benchmarks.check import SOURCE, TRANSLATIONS, Sample, numbered_problems
from generator.markup.alignment import align
from generator.markup.wording import translatable, unwrapped, wording_of
from generator.model.documents import Document
from generator.model.site import Wording

SECTION = "description"
LEAST_PARAGRAPHS = 3


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.alignment")
    parser.add_argument("samples", type=Path)
    samples = parser.parse_args().samples
    sources, chance = numbered_problems(samples / SOURCE, 101, 200), random.Random(1)
    right: Counter[str] = Counter()
    total = 0
    for language, folder in TRANSLATIONS.items():
        for number, path in numbered_problems(samples / folder, 101, 200).items():
            sample = Sample(sources[number], path, language)
            source, translation = sample.source, sample.translation
            olds, news = _paragraphs(source), _paragraphs(translation)
            if len(olds) != len(news) or len(olds) < LEAST_PARAGRAPHS:
                continue  # in the others, paragraphs are taken to pair up in order
            gone, total = chance.randrange(len(olds)), total + 1
            twins = [twin for at, twin in enumerate(zip(olds, news, strict=True)) if at != gone]
            short_source, short_translation = _without(source, gone), _without(translation, gone)
            trials = {
                "Added to the source": (source, short_translation, wording_of(short_source)),
                "Removed from the source": (short_source, translation, wording_of(source)),
                "Dropped from the translation": (source, short_translation, None),
            }
            right.update({name: int(_twins(*trial) == twins) for name, trial in trials.items()})
    for name, count in right.items():
        print(f"{name:30} {count} of {total}")


def _paragraphs(document: Document) -> list[str]:
    return list(map(unwrapped, translatable(document)[SECTION]))


def _without(document: Document, index: int) -> Document:
    whole, gone = document.sections[SECTION][0], translatable(document)[SECTION][index]
    text = whole.text[: gone.start - whole.start] + whole.text[gone.end - whole.start :]
    return replace(document, sections={**document.sections, SECTION: (replace(whole, text=text),)})


def _twins(
    source: Document, translation: Document, record: Wording | None
) -> list[tuple[str, str]]:
    pairs = align(source, translation, record)[SECTION]
    return [
        (unwrapped(old), unwrapped(new))
        for pair in pairs
        for old in pair.source
        for new in pair.translation
    ]


if __name__ == "__main__":
    main()
