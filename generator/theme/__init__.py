"""The templates, assets and figures in force: Cocco's, overridden file by file by the site's."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from generator.model.builds import templates_folder
from generator.model.problems import ContentError
from generator.model.site import FIGURES_FOLDER
from generator.model.text_file import decode, refuse_conflicts
from generator.system import installation
from generator.system.fingerprints import digest, fingerprint
from generator.system.paths import is_ignored, is_inside
from generator.theme.bundles import bundled_scripts, require_current_bundles

TEXT_FILES = (".html", ".xml", ".js", ".css")
OVERRIDDEN = "cocco/"  # before the name of a template that a site has replaced
MAKINGS = ("bundled", "npm", "scripts")  # folders of Cocco's templates
FIXED = ("desk/", "preview/", "scaffold/", "words/", "assets/vendor/")  # not for a site to replace


@dataclass(frozen=True)
class Theme:
    paths: Mapping[str, str]  # by name, such as "assets/styles/base.css"
    contents: Mapping[str, bytes]

    @cached_property
    def own_names(self) -> list[str]:
        """The names of the files that are the site's, not Cocco's."""
        coccos = f"{installation.TEMPLATES}{os.sep}"
        return [name for name, path in self.paths.items() if not path.startswith(coccos)]

    def is_overridden(self, name: str) -> bool:
        """Tells whether a file is the site's, and outside Cocco's own folder of templates."""
        # In a checkout, that folder is the site's too.
        return name in self.own_names and not is_inside(self.paths[name], installation.TEMPLATES)

    def under(self, folder: str) -> dict[str, bytes]:
        return {name: data for name, data in self.contents.items() if name.startswith(folder)}

    def text(self, name: str) -> str:
        return _text(self.contents[name], self.paths[name])

    def figure(self, slug: str, suffix: str) -> str | None:
        name = f"figures/{slug}.{suffix}"
        return name if name in self.contents else None

    @cached_property
    def fingerprint(self) -> str:
        """A fingerprint of all that a page can depend on: the files' names, and the templates."""
        parts = [
            (path, "" if is_copied(name) else digest(self.contents[name]))
            for name, path in self.paths.items()
        ]
        return fingerprint(parts)


@lru_cache(maxsize=256)
def _text(data: bytes, path: str) -> str:
    return decode(data, path).text


def is_copied(name: str) -> bool:
    """Tells whether a file goes into the site as it is, and so is no template."""
    return name.startswith("assets/") or (
        name.startswith("figures/") and not name.endswith(".html")
    )


def load_theme(content: Path, templates: Path | None = None) -> Theme:
    """Reads Cocco's files, and the site's over them. `templates` is the user's choice, if any."""
    coccos = dict(_files(installation.TEMPLATES))
    own = dict(_files(templates or templates_folder(content, None)))
    figures = {f"figures/{name}": path for name, path in _files(content / FIGURES_FOLDER)}
    require_current_bundles()
    found = coccos | bundled_scripts() | figures | own
    for name in (name for name in own if name in coccos and name.endswith((".html", ".xml"))):
        if not os.path.samefile(own[name], coccos[name]):
            found[f"{OVERRIDDEN}{name}"] = coccos[name]
    paths = dict(sorted(found.items()))
    try:
        theme = Theme(paths, {name: Path(path).read_bytes() for name, path in paths.items()})
    except OSError as error:
        message = f"can't read the file ({error.strerror}); check its permissions"
        raise ContentError(error.filename, 1, "unreadable", message) from error
    for name in theme.own_names:
        if name.endswith(TEXT_FILES):
            refuse_conflicts(theme.text(name), theme.paths[name])
        elif name.endswith(".svg"):  # it may state another encoding, but the marks are ASCII
            refuse_conflicts(theme.contents[name].decode("latin-1"), theme.paths[name])
    return theme


def overridable_files() -> dict[str, Path]:
    """Returns the files of Cocco's that a site may replace, by name."""
    files = sorted(_files(installation.TEMPLATES))
    return {name: Path(path) for name, path in files if not name.startswith(FIXED)}


def _files(root: Path) -> Iterator[tuple[str, str]]:
    """Yields the name and the path of each file under `root`, but for the makings of bundles."""
    for folder, subfolders, names in os.walk(root):
        is_coccos = os.path.exists(f"{folder}/bundled/sources.json")  # or a copy of it
        skipped = MAKINGS if is_coccos else ("node_modules",)
        subfolders[:] = [name for name in subfolders if not (is_ignored(name) or name in skipped)]
        prefix = "".join(f"{part}/" for part in Path(folder).relative_to(root).parts)
        yield from ((prefix + n, os.path.join(folder, n)) for n in names if not is_ignored(n))
