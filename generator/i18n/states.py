"""Whether a translation still matches the source text that it was made from.

A *record* holds the source's wording as it was when the translation was accepted.
"""

from generator.model.site import Puzzle, State


def changed_sections(puzzle: Puzzle, language: str) -> list[str]:
    if language not in puzzle.versions:
        return []
    versions = puzzle.versions[language]
    then, now = versions.accepted, versions.current
    return [name for name in {**now, **then} if then.get(name, ()) != now.get(name, ())]


def state_of(puzzle: Puzzle, language: str) -> State:
    translation = puzzle.translations.get(language)
    if not translation or translation.draft:
        return "missing"
    if language not in puzzle.versions:
        return "unreviewed"
    return "outdated" if changed_sections(puzzle, language) else "current"
