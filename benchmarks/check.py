"""How many planted faults `cocco check` finds: python -m benchmarks.check SAMPLES"""

import argparse
import random
import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.planting import KINDS, Change, Places, Planter, dropped_sentence
from generator.check.compare import compare
from generator.model.documents import Document
from generator.model.problems import Problem, Report
from generator.read.puzzle_file import parse_document

SOURCE = "freecodecamp/english"
TRANSLATIONS = {
    "it": "freecodecamp/italian",
    "pt-BR": "more-languages/portuguese",
    "ja": "more-languages/japanese",
    "uk": "more-languages/ukrainian",
}
NUMBER_CODES = ("number-differs", "formula-differs")


class Sample:
    """A translated puzzle, and what the check says of it before anything is planted."""

    def __init__(self, source: Path, translation: Path, language: str) -> None:
        self.source = _document(source.read_text(encoding="utf-8"), source, "en")
        self.path, self.language = translation, language
        self.text = translation.read_text(encoding="utf-8")
        self.translation = _document(self.text, translation, language)
        self.places = Places.of(self.text, language)
        self.known = self.warnings(self.text)

    def warnings(self, text: str) -> set[Problem]:
        return set(compare(self.source, _document(text, self.path, self.language)))

    def is_found(self, change: Change, codes: tuple[str, ...]) -> bool:
        planted = change.made_in(self.text)
        return any(problem.code in codes for problem in self.warnings(planted) - self.known)

    def describe(self, change: Change) -> str:
        return f"{self.path.name}: {change.shown_in(self.text)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.check")
    parser.add_argument("samples", type=Path)
    parser.add_argument("--problems", type=int, nargs=2, default=(101, 200), metavar="N")
    parser.add_argument("--each", type=int, default=50, help="faults of each kind and language")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="list the faults not found")
    options = parser.parse_args()
    sources = numbered_problems(options.samples / SOURCE, *options.problems)
    if not sources:
        raise SystemExit(f"{options.samples / SOURCE} has none of these problems.")
    for language, folder in TRANSLATIONS.items():
        paths = numbered_problems(options.samples / folder, *options.problems)
        samples = [Sample(sources[name], path, language) for name, path in paths.items()]
        print(language)
        counts = [_trial(kind, KINDS[kind], NUMBER_CODES, samples, options) for kind in KINDS]
        found, planted = map(sum, zip(*counts, strict=True))
        print(f"  {'All of these':30} {found} of {planted} ({found / max(1, planted):.1%})")
        _trial("A sentence dropped", dropped_sentence, ("paragraph-missing",), samples, options)


def _trial(
    kind: str,
    planter: Planter,
    codes: tuple[str, ...],
    samples: list[Sample],
    options: argparse.Namespace,
) -> tuple[int, int]:
    """Prints and returns how many faults were found, and how many planted."""
    faults = list(_faults(samples, planter, options.each, random.Random(f"{options.seed} {kind}")))
    missed = [(sample, fault) for sample, fault in faults if not sample.is_found(fault, codes)]
    print(f"  {kind:30} {len(faults) - len(missed)} of {len(faults)}")
    for sample, fault in missed if options.misses else ():
        print("   ", " ".join(sample.describe(fault).split()))
    return len(faults) - len(missed), len(faults)


def _faults(
    samples: list[Sample], planter: Planter, count: int, chance: random.Random
) -> Iterator[tuple[Sample, Change]]:
    """One file after another, so that a table of a thousand numbers counts as one place."""
    pools = [(sample, list(planter(sample.places, chance))) for sample in samples]
    while count and (pools := [pool for pool in pools if pool[1]]):
        for sample, changes in chance.sample(pools, min(count, len(pools))):
            yield sample, changes.pop(chance.randrange(len(changes)))
            count -= 1


def numbered_problems(folder: Path, first: int, last: int) -> dict[int, Path]:
    named = ((re.match(r"problem-(\d+)-", path.name), path) for path in folder.rglob("*.md"))
    numbered = {int(name[1]): path for name, path in named if name}
    return {number: numbered[number] for number in range(first, last + 1) if number in numbered}


def _document(text: str, path: Path, language: str) -> Document:
    return parse_document(text, str(path), language, (), Report())


if __name__ == "__main__":
    main()
