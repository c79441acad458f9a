"""Keeps back the static files that only what is still to come has a use for."""

import posixpath
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from urllib.parse import unquote_to_bytes

from generator.model.pages import SiteFiles
from generator.render.assets import PYTHON_RUNTIME

MAY_NAME_A_FILE = (".html", ".css", ".js")
MAY_BE_AN_ADDRESS = re.compile(rb"""["'(]([^"'()<>?#\n]+)""")


def without_unused(files: SiteFiles, static_names: Collection[str]) -> SiteFiles:
    """Leaves out each of these static files, unless a page, a style or a script names it."""
    if not static_names:
        return files
    naming = (name for name in files if name.endswith(MAY_NAME_A_FILE) and name not in static_names)
    endings = tuple(posixpath.basename(name).encode() for name in static_names)
    used = {
        named
        for name in naming
        if name != PYTHON_RUNTIME  # which is large, and names no file of a site's
        for named in _files_named_in(name, files[name], endings)
    }
    unused = {name for name in static_names if name.encode() not in used}
    return {name: data for name, data in files.items() if name not in unused}


def _files_named_in(name: str, data: bytes | Path, endings: tuple[bytes, ...]) -> Iterator[bytes]:
    """Yields the path within the site of all that may be an address with one of these endings."""
    # As bytes, since a static file is published in whatever encoding it has.
    content = data.read_bytes() if isinstance(data, Path) else data
    folder = posixpath.dirname(name).encode()
    typed = set(MAY_BE_AN_ADDRESS.findall(content))
    addresses = (unquote_to_bytes(own) if b"%" in own else own for own in typed)
    for address in (address for address in addresses if address.endswith(endings)):
        # A script's addresses start from whichever page runs it.
        if address.startswith(b"/") or name.endswith(".js"):
            yield address.lstrip(b"./")
        else:
            yield posixpath.normpath(posixpath.join(folder, address))
