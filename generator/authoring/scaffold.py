"""Writes a small working puzzle, from `templates/scaffold`, for an author to change."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from generator.authoring import saving
from generator.authoring.catalog_update import add_entries
from generator.i18n.languages import base_language
from generator.i18n.po_file import Entry
from generator.model.messages import MessageId
from generator.model.problems import UsageError
from generator.model.site import Site
from generator.read.catalogs import parse_catalog
from generator.solve import solver_path
from generator.system import installation

SCAFFOLD = installation.TEMPLATES / "scaffold"


def start_site(root: Path, languages: Sequence[str]) -> None:
    """The first language is the source."""
    saving.create(root / "site.toml", _sample("site.toml"))
    saving.record_source_language(root, languages[0])
    for code in languages:
        (root / code).mkdir()


def add_puzzle(site: Site, slug: str, languages: Sequence[str], title: str = "") -> list[Path]:
    """Returns the files that it wrote or added to."""
    files = {site.folders[code] / f"{slug}.md": _puzzle(code, title) for code in languages}
    files[solver_path(site.root, slug)] = _sample("solver.py")
    taken = [puzzle.source.path for puzzle in site.puzzles if puzzle.slug.casefold() == slug]
    if taken := taken or [str(path) for path in files if os.path.lexists(path)]:
        raise UsageError(f"'{slug}' is taken by {taken[0]}; choose another slug")
    for path, text in files.items():
        saving.create(path, text)
    for code in languages:
        sample = parse_catalog(_in_language(code, "po"), "", code).messages
        entries = [Entry(MessageId(slug, key.text), "", m.forms) for key, m in sample.items()]
        add_entries(site.catalogs[code][0], code, entries)
    return [*files, *(Path(site.catalogs[code][0].path) for code in languages)]


def _puzzle(code: str, title: str) -> str:
    text = _in_language(code, "md")
    return re.sub(r"(?m)^title: .*", f"title: {title}", text, count=1) if title else text


def _in_language(code: str, suffix: str) -> str:
    base = base_language(code)
    return _sample(f"{base if base in installation.LANGUAGES else 'en'}.{suffix}")


def _sample(name: str) -> str:
    return (SCAFFOLD / name).read_text(encoding="utf-8")
