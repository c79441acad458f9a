"""Writes a small working puzzle, from `templates/scaffold`, for an author to change."""

import os
import re
import secrets
from collections.abc import Sequence
from pathlib import Path

from generator.authoring.catalog_update import add_entries
from generator.authoring.install_source import install_source
from generator.authoring.settings import record_source_language
from generator.i18n.languages import base_language
from generator.i18n.po_editing import Entry
from generator.i18n.po_file import parse_catalog
from generator.model.messages import SHARED_CONTEXTS, MessageId
from generator.model.problems import Report, UsageError
from generator.model.site import Site, solver_path
from generator.read import read_whole_site
from generator.system import installation
from generator.system.files import Transaction
from generator.system.paths import is_reserved

COMPUTED = installation.TEMPLATES / "scaffold"
PLAYED = COMPUTED / "play"
BESIDE_CONTENT = {
    ".gitignore": "gitignore",
    "README.md": "readme.md",
    ".github/workflows/pages.yml": "pages.yml",
}
SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
MAX_SLUG_LENGTH = 100


def init_site(folder: Path) -> list[Path]:
    """Returns the files that it wrote."""
    root = folder / "content"
    if not _is_free(root):
        raise UsageError(f"'{root}' is there already; add a puzzle to it with 'cocco new SLUG'")
    with Transaction() as changes:
        _start_site(root, installation.LANGUAGES, changes)
        site = read_whole_site(root)
        written = _add_puzzle(site, "handshakes", installation.LANGUAGES, changes)
        for name, sample in BESIDE_CONTENT.items():
            if not os.path.lexists(path := folder / name):
                text = _read(COMPUTED / sample).replace("@SOURCE@", install_source())
                changes.create(path, text.encode())
                written.append(path)
        return written


def new_puzzle(root: Path, slug: str, *, play: bool = False) -> list[Path]:
    """Returns the files that it wrote or added to. In an empty folder it starts a site."""
    require_slug(slug)
    with Transaction() as changes:
        if _is_free(root):
            _start_site(root, ["en"], changes)
        site = read_whole_site(root)
        title = slug.replace("-", " ").capitalize()
        return _add_puzzle(
            site,
            slug,
            [site.settings.source_language],
            changes,
            title,
            PLAYED if play else COMPUTED,
        )


def require_slug(slug: str) -> None:
    if not SLUG.fullmatch(slug) or len(slug) > MAX_SLUG_LENGTH:
        raise UsageError(f"'{slug}' is not a slug; use a-z, digits and hyphens, as in three-jugs")
    if is_reserved(slug):
        raise UsageError(f"Windows allows no file named '{slug}'; choose another slug")
    if slug in SHARED_CONTEXTS:
        raise UsageError(f"'{slug}' has another meaning in messages.po; choose another slug")


def _is_free(root: Path) -> bool:
    return not root.exists() or (root.is_dir() and not any(root.iterdir()))


def _start_site(root: Path, languages: Sequence[str], changes: Transaction) -> None:
    """The first language is the source."""
    changes.create(root / "site.toml", _read(COMPUTED / "site.toml").encode())
    record_source_language(root, languages[0], changes)
    for code in languages:
        changes.make_folder(root / code)


def _add_puzzle(
    site: Site,
    slug: str,
    languages: Sequence[str],
    changes: Transaction,
    title: str = "",
    sample: Path = COMPUTED,
) -> list[Path]:
    identity = secrets.token_hex(12)
    files = {
        site.folders[code] / f"{slug}.md": _puzzle(sample, code, title, identity)
        for code in languages
    }
    files[solver_path(site.root, slug)] = _read(sample / "solver.py")
    taken = [
        puzzle.source.path
        for puzzle in site.puzzles
        if slug in map(str.casefold, (puzzle.slug, *puzzle.source.aliases))
    ]
    if taken := taken or [str(path) for path in files if os.path.lexists(path)]:
        raise UsageError(f"'{slug}' is taken by {taken[0]}; choose another slug")
    for path, text in files.items():
        changes.create(path, text.encode())
    for code in languages:
        messages = parse_catalog(_in_language(sample, code, "po").encode(), "", code).messages
        entries = [Entry(MessageId(slug, key.text), "", m.forms) for key, m in messages.items()]
        add_entries(site.catalogs[code][0], code, entries, changes, Report())
    return [*files, *(Path(site.catalogs[code][0].path) for code in languages)]


def _puzzle(sample: Path, code: str, title: str, identity: str) -> str:
    text = _in_language(sample, code, "md").replace("---\n", f"---\nid: {identity}\n", 1)
    return re.sub(r"(?m)^title: .*", f"title: {title}", text, count=1) if title else text


def _in_language(sample: Path, code: str, suffix: str) -> str:
    base = base_language(code)
    return _read(sample / f"{base if base in installation.LANGUAGES else 'en'}.{suffix}")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
