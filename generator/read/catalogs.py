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
from generator.system.paths import is_inside

FILE_NAME = "messages.po"


def read_catalogs(code: str, folder: Path | None, report: Report) -> tuple[Catalog, ...]:
    """A language's own catalog, empty if it has no file, then Cocco's if it knows the language."""
    catalogs = []
    if folder:
        path = folder / FILE_NAME
        own = Catalog(str(path), *usual_rule(code))
        if path.exists() and is_inside(path, folder.parent):
            with report.catching():
                own = _read(path, code)
        catalogs.append(own)
    if (base := base_language(code)) in installation.LANGUAGES:
        with report.catching():
            catalogs += _inherited(base, folder)
        with report.catching():
            catalogs.append(_read(installation.WORDS / f"{base}.po", code))
    return tuple(catalogs)


def _inherited(code: str, own_folder: Path | None) -> list[Catalog]:
    path = installation.CONTENT / code / FILE_NAME
    # In a checkout this is the site's own file, and its owner may have removed it.
    if not path.exists() or (own_folder and path.parent.resolve() == own_folder.resolve()):
        return []
    catalog = _read(path, code)
    slugs = installation.INHERITED_SLUGS
    messages = {key: message for key, message in catalog.messages.items() if key.context in slugs}
    return [replace(catalog, messages=messages)]


def _read(path: Path, code: str) -> Catalog:
    return parse_catalog(read_bytes(path), str(path), code)
