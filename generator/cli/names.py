"""Finds the puzzle or the language that an argument names."""

import re
from collections.abc import Collection, Sequence

from generator.i18n.languages import language_code
from generator.model.problems import UsageError, suggest
from generator.model.site import Folders, Puzzle, Site, trail_to
from generator.system.paths import folded


def choose_slug(
    part: str, slugs: Collection[str], noun: str = "puzzle", others: Collection[str] = ()
) -> str:
    """Returns the one slug that is, or holds, `part`. A slip may be for one of `others` too."""
    wanted = part.casefold().replace("_", "-")
    forms = {slug: slug.casefold().replace("_", "-") for slug in slugs}
    matches = [slug for slug in slugs if forms[slug] == wanted]
    matches = matches or [slug for slug in slugs if wanted in forms[slug]]
    if len(matches) == 1:
        return matches[0]
    if matches:
        names = ", ".join(matches if len(matches) <= 8 else [*matches[:8], "…"])
        raise UsageError(f"'{part}' could be {names}; give more of the slug")
    raise UsageError(f"no {noun} matches '{part}'; {suggest(part, [*slugs, *others])}")


def choose_puzzles(site: Site, parts: Sequence[str]) -> list[Puzzle]:
    slugs = [puzzle.slug for puzzle in site.puzzles]
    chosen = {choose_slug(part, slugs) for part in parts}
    return [puzzle for puzzle in site.puzzles if puzzle.slug in chosen]


def folder_named(typed: str, site: Site) -> Folders | None:
    """Returns the set that a name or the end of a path names, in any language, if there is one."""
    wanted = tuple(part for part in re.split(r"[/\\]", folded(typed)) if part not in ("", "."))
    found = {
        puzzle.source.folders[: len(trail)]
        for puzzle in site.puzzles
        for file in puzzle.documents
        if puzzle.source.kind == "puzzle" and len(file.folders) == len(puzzle.source.folders)
        for trail in trail_to(file.folders)
        if _ends_alike(wanted, (site.root.name, site.folder_of(file.language).name, *trail))
    }
    whole = [folders for folders in found if tuple(map(folded, folders)) == wanted]
    if len(matches := whole or sorted(found)) > 1:
        names = ", ".join("/".join(folders) for folders in matches[:8])
        raise UsageError(f"'{typed}' could be {names}; give more of the folder's path")
    return next(iter(matches), None)


def _ends_alike(wanted: Sequence[str], path: Sequence[str]) -> bool:
    pairs = zip(reversed(wanted), map(folded, reversed(path)), strict=False)
    return bool(wanted) and all(typed == real for typed, real in pairs)


def target_language(name: str) -> str:
    if not (code := language_code(name)):
        raise UsageError(f"'{name}' is not a language; use a code such as de or pt-BR")
    return code
