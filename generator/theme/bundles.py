"""Cocco's own scripts, which the install has bundled from the modules of `templates/scripts`."""

import contextlib
import json

from generator.model.problems import ContentError
from generator.system import installation
from generator.system.fingerprints import state_of_path

PUBLISHED = "assets/scripts/"
LATE = f"{PUBLISHED}late/"  # those that a page loads only when it needs them


def bundled_scripts() -> dict[str, str]:
    """Returns the path of each, by its name in a site."""
    folder = installation.BUNDLED / "scripts"
    paths = folder.rglob("*.js")
    return {PUBLISHED + path.relative_to(folder).as_posix(): str(path) for path in paths}


def require_current_bundles() -> None:
    """Raises an error if there are no bundles, or if a module has changed since they were made."""
    with contextlib.suppress(FileNotFoundError):
        sources = json.loads((installation.BUNDLED / "sources.json").read_bytes())
        if all(state_of_path(f"{installation.SCRIPTS}/{n}") == sources[n] for n in sources):
            return
    message = "these scripts are not bundled as they stand; run 'make', or 'pip install -e .'"
    raise ContentError(installation.SCRIPTS, 1, "not-bundled", message)


def bundled_text(name: str) -> str:
    return (installation.BUNDLED / name).read_text("utf-8")
