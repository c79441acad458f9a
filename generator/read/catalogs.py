"""Reads `messages.po` files."""

from dataclasses import replace
from pathlib import Path

from generator.i18n.languages import base_language
from generator.i18n.plurals import usual_rule
from generator.i18n.po_file import parse_catalog
from generator.model.messages import Catalog
from generator.model.problems import Report
from generator.model.text_file import read_bytes
from generator.system import installation
from generator.system.cache import Cache
from generator.system.fingerprints import digest
from generator.system.paths import is_inside

FILE_NAME = "messages.po"


def read_catalogs(
    code: str, folder: Path | None, report: Report, cache: Cache | None = None
) -> tuple[Catalog, ...]:
    """Reads a language's own catalog, empty if it has no file, then Cocco's if there is one."""
    catalogs, cache = [], cache or Cache()
    if folder:
        path = folder / FILE_NAME
        own = Catalog(str(path), *usual_rule(code))
        if path.exists() and is_inside(path, folder.parent):
            with report.catching():
                own = _read(path, code, cache)
        catalogs.append(own)
    if (shipped := installation.WORDS / f"{base_language(code)}.po").exists():
        with report.catching():
            # A region may count in its own way: 0 is singular in pt-BR, and plural in pt.
            catalogs.append(replace(_read(shipped, code, cache), plural_rule=usual_rule(code)[0]))
    return tuple(catalogs)


def _read(path: Path, code: str, cache: Cache) -> Catalog:
    data = read_bytes(path)
    key = f"catalog {digest(data)} {code} {path}"
    return cache.get(key, lambda: parse_catalog(data, str(path), code))
