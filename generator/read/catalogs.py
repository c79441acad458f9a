"""Reads `messages.po` files."""

import contextlib
import gettext
import io
import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from babel.messages import Catalog as BabelCatalog
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po

from generator.i18n.languages import base_language, locale_of
from generator.model.messages import Catalog, Message, MessageId
from generator.model.problems import ContentError, Report, excerpt
from generator.read.text import read_text
from generator.system import installation
from generator.system.fingerprints import fingerprint
from generator.system.paths import is_inside

FILE_NAME = "messages.po"
WELL_FORMED = re.compile(r'|#.*|(msg(?:ctxt|id|id_plural|str|str\[\d\]))?\s*"(?:[^"\\]|\\.)*+"')
MAY_FOLLOW = {
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[]",),
    "msgstr": ("msgctxt", "msgid"),
    "msgstr[]": ("msgctxt", "msgid", "msgstr[]"),
}
ENTRY_SHAPE = "each is a msgid line, then a msgstr line for each plural form of the header"
PLURAL_FORMS = re.compile(r"Plural-Forms: *nplurals *= *(\d) *; *plural *=([^;\\]*)")


def read_catalogs(code: str, folder: Path | None, report: Report) -> tuple[Catalog, ...]:
    """A language's own catalog, empty if it has no file, then Cocco's if it knows the language."""
    catalogs = []
    if folder:
        path = folder / FILE_NAME
        own = Catalog(str(path), *_usual_plurals(code))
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
    return parse_catalog(read_text(path), str(path), code)


def _parse_po(text: str, path: str) -> BabelCatalog:
    lines = [line.strip() for line in text.split("\n")]
    _check_lines(lines, path)
    # The text is decoded already, whatever its header says.
    lines = [re.sub(r"(?<=charset=)[\w-]+", "utf-8", line) for line in lines]
    lines = [
        re.sub(r'^"(?=POT?-\w+-Date:)', '"X-', line) for line in lines
    ]  # Babel is strict on them
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # Babel prints its complaints
            return read_po(lines, abort_invalid=True)
    except (PoFileError, ValueError, IndexError) as error:
        number = (error.lineno or 0) + 1 if isinstance(error, PoFileError) else 1
        message = f"this entry is not valid ({excerpt(str(error), 100)}); {ENTRY_SHAPE}"
        raise ContentError(path, number, "po", message) from error


def _check_lines(lines: list[str], path: str) -> None:
    """Babel lets these faults pass, and drops or garbles a message."""
    last, last_number = "msgstr", 1
    for number, line in enumerate([*lines, 'msgid ""'], 1):
        if not (match := WELL_FORMED.fullmatch(line)):
            mend = 'write msgstr "…" in straight quotes, with \\" for a quote inside'
            raise ContentError(path, number, "po", f"can't read '{excerpt(line)}'; {mend}")
        if keyword := match[1] and re.sub(r"\d", "", match[1]):
            if keyword not in MAY_FOLLOW[last]:
                place = number if last.startswith("msgstr") else last_number
                raise ContentError(path, place, "po", f"this entry is not whole; {ENTRY_SHAPE}")
            last, last_number = keyword, number


@lru_cache(maxsize=64)
def parse_catalog(text: str, path: str, code: str) -> Catalog:
    messages = {}
    for entry in _parse_po(text, path):
        singular, plural = (entry.id, "") if isinstance(entry.id, str) else entry.id[:2]
        forms = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ("",))
        if singular:
            message = Message(forms, entry.lineno or 1, plural, entry.fuzzy)
            messages[MessageId(entry.context or "", singular)] = message
    return Catalog(path, *_plurals(text, path, code), messages, fingerprint(text))


def _plurals(text: str, path: str, code: str) -> tuple[str, int]:
    header = PLURAL_FORMS.search(re.sub(r'"[ \t]*+\n[ \t]*+"', "", text))
    if not header:
        return _usual_plurals(code)
    try:
        form_of = gettext.c2py(header[2])
        if all(0 <= form_of(count) < int(header[1]) for count in range(200)):
            return header[2], int(header[1])
    except (ValueError, ArithmeticError):
        pass
    line = text.count("\n", 0, max(0, text.find("Plural-Forms"))) + 1
    usual = get_plural(locale_of(code)).plural_forms
    raise ContentError(path, line, "po", f"the plural rule is not valid; write {usual}")


def _usual_plurals(code: str) -> tuple[str, int]:
    plural = get_plural(locale_of(code))
    return plural.plural_expr, plural.num_plurals
