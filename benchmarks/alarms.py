"""How often a right translation gets a warning: python -m benchmarks.alarms SAMPLES

It then plants faults in the same texts, since a check that says nothing would do best here.
"""

import argparse
import random
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path

from benchmarks.planting import Change, Places, changed_digit, dropped_number, dropped_sentence_of
from benchmarks.word_problems import Text, translations, warnings_of

Planter = Callable[[Text, random.Random], Iterable[Change]]
FAULTS: dict[str, Planter] = {
    "A digit changed": lambda text, chance: changed_digit(_all_prose(text), chance),
    "A number dropped": lambda text, chance: dropped_number(_all_prose(text), chance),
    "A sentence dropped": lambda text, _: dropped_sentence_of(text.translation, text.source),
}
LINES = {"all": (0, 1), "odd": (1,), "even": (0,)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.alarms")
    parser.add_argument("samples", type=Path)
    parser.add_argument("--lines", choices=LINES, default="all", help="to tune on only one half")
    parser.add_argument("--one-file", action="store_true", help="as paragraphs of one puzzle")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--flagged", action="store_true", help="list the texts with a warning")
    parser.add_argument("--misses", action="store_true", help="list the faults not found")
    options = parser.parse_args()
    texts = [
        text for text in translations(options.samples) if text.line % 2 in LINES[options.lines]
    ]
    if not texts:
        raise SystemExit(f"{options.samples} has no word problems.")
    known = warnings_of(texts, in_one_file=options.one_file)
    right, flagged = [text for text in texts if text.is_right], [t for t in texts if known[t]]
    _print_counts("Right texts with a warning", flagged, right)
    for text in flagged if options.flagged else ():
        print(f"    {text.language} {text.line}{'' if text.is_right else ', a known fault'}")
        print(*(f"      {line}" for line in (*text[2:], *known[text])), sep="\n")
    _print_counts("Known faults found", flagged, [text for text in texts if not text.is_right])
    counts = [_trial(kind, right, known, options) for kind in FAULTS]
    found, planted = map(sum, zip(*counts, strict=True))
    print(f"All planted faults found: {found} of {planted} ({found / max(1, planted):.1%})")


def _trial(
    kind: str, texts: Sequence[Text], known: dict[Text, list[str]], options: argparse.Namespace
) -> tuple[int, int]:
    """Returns how many faults brought a new warning, and how many were planted: one a text."""
    changes = {}
    for text in texts:
        chance = random.Random(f"{options.seed} {kind} {text.language} {text.line}")
        if possible := list(FAULTS[kind](text, chance)):
            changes[text] = chance.choice(possible)
    planted = {
        text: text._replace(translation=change.made_in(text.translation).strip())
        for text, change in changes.items()
    }
    warnings = warnings_of([*planted.values()], in_one_file=options.one_file)
    found = {text for text in planted if set(warnings[planted[text]]) - set(known[text])}
    _print_counts(f"{kind}, and found", found, planted)
    for text in (text for text in planted if options.misses and text not in found):
        print(f"    {text.language} {text.line}: {changes[text].shown_in(text.translation)}")
    return len(found), len(planted)


def _all_prose(text: Text) -> Places:
    """A word problem has no formulae: its dollars are prices."""
    return Places(text.translation, "", text.language)


def _print_counts(title: str, counted: Collection[Text], texts: Collection[Text]) -> None:
    count = sum(text in counted for text in texts)
    print(f"{title}: {count} of {len(texts)} ({count / max(1, len(texts)):.1%})")
    for language in sorted({text.language for text in texts}):
        own = [text for text in texts if text.language == language]
        print(f"  {language} {sum(text in counted for text in own):4} of {len(own)}")


if __name__ == "__main__":
    main()
