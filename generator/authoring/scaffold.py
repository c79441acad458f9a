"""Writes a small working puzzle, from `templates/scaffold`, for an author to change."""

import os
import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from tzlocal import get_localzone_name

from generator.authoring.install_source import install_source
from generator.authoring.plans import BESIDE_CONTENT, Finished, carry_out, editing
from generator.i18n.languages import base_language
from generator.i18n.po_editing import Entry, with_entries
from generator.i18n.po_file import parse_catalog
from generator.model.messages import SHARED_CONTEXTS, MessageId
from generator.model.problems import Report, UsageError
from generator.model.site import SETTINGS_FILE, Settings, Site, solver_path
from generator.model.text_file import read_bytes
from generator.read import read_whole_site
from generator.read.catalogs import read_catalogs
from generator.system import installation
from generator.system.files import LOCK, Transaction
from generator.system.paths import is_reserved

COMPUTED = installation.TEMPLATES / "scaffold"
PLAIN = COMPUTED / "plain"
SAMPLE_LANGUAGES = ("en", "it")
SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
MAX_SLUG_LENGTH = 100


def init_site(folder: Path, report: Report) -> list[Path]:
    """Writes a working site in `folder`, and returns the files that it wrote."""
    root, job = folder / "content", "cocco init"
    with _editing_anew(root, report) as finished:
        if finished.job == job:
            return finished.written
        if not _is_free(root):
            mend = "add a puzzle to it with 'cocco new SLUG'"
            raise UsageError(f"'{root}' is there already; {mend}")
        site, plan = _blank_site(root, SAMPLE_LANGUAGES)
        plan |= _puzzle_files(site, "handshakes", SAMPLE_LANGUAGES)
        plan |= _puzzle_files(site, "brick", SAMPLE_LANGUAGES, sample=PLAIN)
        for name, sample in BESIDE_CONTENT.items():
            if not os.path.lexists(path := folder / name):
                text = _read(COMPUTED / sample).replace("@SOURCE@", install_source())
                plan[path] = text.replace("@ZONE@", time_zone()).encode()
        return carry_out(root, job, plan)


def new_puzzle(root: Path, slug: str, report: Report, sample: str = "") -> list[Path]:
    """Writes a working puzzle, and returns its files. In an empty folder it starts a site.

    `sample` names a folder of the scaffold: "plain" or "play", or none for a coding puzzle.
    """
    require_slug(slug)
    job = f"cocco new {slug} --{sample}" if sample else f"cocco new {slug}"
    title = slug.replace("-", " ").capitalize()
    with _editing_anew(root, report) as finished:
        if finished.job == job:
            return finished.written
        site, plan = _blank_site(root, ["en"]) if _is_free(root) else (read_whole_site(root), {})
        languages = [site.settings.source_language]
        plan |= _puzzle_files(site, slug, languages, title, COMPUTED / sample)
        return carry_out(root, job, plan)


def time_zone() -> str:
    """Returns the name of this machine's time zone, or "UTC" if it has none."""
    with suppress(LookupError, ValueError):
        return get_localzone_name() or "UTC"
    return "UTC"


def require_slug(slug: str) -> None:
    if not SLUG.fullmatch(slug) or len(slug) > MAX_SLUG_LENGTH:
        raise UsageError(f"'{slug}' is not a slug; use a-z, digits and hyphens, as in three-jugs")
    if is_reserved(slug):
        raise UsageError(f"Windows allows no file named '{slug}'; choose another slug")
    if slug in SHARED_CONTEXTS:
        raise UsageError(f"'{slug}' has another meaning in messages.po; choose another slug")


@contextmanager
def _editing_anew(root: Path, report: Report) -> Iterator[Finished]:
    """Makes the folder if there is none, and takes it away again after a failure."""
    with Transaction() as changes:
        if not root.exists():
            changes.make_folder(root)
        with editing(root, report) as finished:
            yield finished


def _is_free(root: Path) -> bool:
    return all(path.name == LOCK for path in root.iterdir())


def _blank_site(root: Path, languages: Sequence[str]) -> tuple[Site, dict[Path, bytes]]:
    """Returns a site with no puzzle, and its settings file. The first language is the source."""
    folders = {code: root / code for code in languages}
    catalogs = {code: read_catalogs(code, folder, Report()) for code, folder in folders.items()}
    text = _read(COMPUTED / SETTINGS_FILE).replace("@ID@", secrets.token_hex(12))
    text += f'source_language = "{languages[0]}"\n'
    site = Site(root, Settings(source_language=languages[0]), folders, catalogs, ())
    return site, {root / SETTINGS_FILE: text.encode()}


def _puzzle_files(
    site: Site, slug: str, languages: Sequence[str], title: str = "", sample: Path = COMPUTED
) -> dict[Path, bytes]:
    identity = "" if sample == PLAIN else f"id: {secrets.token_hex(12)}\n"
    files = {
        site.folders[code] / f"{slug}.md": _puzzle(sample, code, title, identity)
        for code in languages
    }
    if sample != PLAIN:
        files[solver_path(site.root, slug)] = _read(sample / "solver.py")
    taken = [
        puzzle.source.path
        for puzzle in site.puzzles
        if slug in map(str.casefold, (puzzle.slug, *puzzle.source.front.aliases))
    ]
    if taken := taken or [str(path) for path in files if os.path.lexists(path)]:
        raise UsageError(f"'{slug}' is taken by {taken[0]}; choose another slug")
    plan = {path: text.encode() for path, text in files.items()}
    return plan if sample == PLAIN else plan | _catalogs(site, slug, languages, sample)


def _catalogs(site: Site, slug: str, languages: Sequence[str], sample: Path) -> dict[Path, bytes]:
    """Returns each language's catalog, with the messages of the sample's solver added."""
    plan = {}
    for code in languages:
        own = site.catalogs[code][0]
        messages = parse_catalog(_in_language(sample, code, "po").encode(), "", code).messages
        entries = [Entry(MessageId(slug, key.text), "", m.forms) for key, m in messages.items()]
        before = read_bytes(own.path) if os.path.exists(own.path) else b""
        new = [entry for entry in entries if entry.key not in own.messages]
        plan[Path(own.path)] = with_entries(before, own, code, new).data if new else before
    return plan


def _puzzle(sample: Path, code: str, title: str, identity: str) -> str:
    text = _in_language(sample, code, "md").replace("---\n", f"---\n{identity}", 1)
    return re.sub(r"(?m)^title: .*", f"title: {title}", text, count=1) if title else text


def _in_language(sample: Path, code: str, suffix: str) -> str:
    base = base_language(code)
    return _read(sample / f"{base if base in SAMPLE_LANGUAGES else 'en'}.{suffix}")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
