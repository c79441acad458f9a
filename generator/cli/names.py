"""Finds the puzzle or the language that an argument names."""

from collections.abc import Collection, Sequence

from generator.i18n.languages import language_code
from generator.model.problems import UsageError, suggest
from generator.model.site import Puzzle, Site


def choose_slug(part: str, slugs: Collection[str], noun: str = "puzzle") -> str:
    """Returns the one slug that is, or holds, `part`."""
    wanted = part.casefold().replace("_", "-")
    folded = {slug: slug.casefold().replace("_", "-") for slug in slugs}
    matches = [slug for slug in slugs if folded[slug] == wanted]
    matches = matches or [slug for slug in slugs if wanted in folded[slug]]
    if len(matches) == 1:
        return matches[0]
    if matches:
        names = ", ".join(matches if len(matches) <= 8 else [*matches[:8], "…"])
        raise UsageError(f"'{part}' could be {names}; give more of the slug")
    raise UsageError(f"no {noun} matches '{part}'; {suggest(part, slugs)}")


def choose_puzzles(site: Site, parts: Sequence[str]) -> list[Puzzle]:
    slugs = [puzzle.slug for puzzle in site.puzzles]
    chosen = {choose_slug(part, slugs) for part in parts}
    return [puzzle for puzzle in site.puzzles if puzzle.slug in chosen]


def target_language(name: str) -> str:
    if not (code := language_code(name)):
        raise UsageError(f"'{name}' is not a language; use a code such as de or pt-BR")
    return code
