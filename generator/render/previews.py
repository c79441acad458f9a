"""The pictures that show with a shared link. The services that show them take no SVG."""

import base64
import mimetypes
import re
from collections.abc import Iterable, Iterator

from generator.model.problems import Report, excerpt
from generator.model.site import Site
from generator.system import installation
from generator.system.cache import Cache
from generator.system.fingerprints import digest
from generator.theme import Theme

SITE_PREVIEW = "assets/preview.png"
WIDTH = 1200
PAPER = "#faf5ea"
FONT = "Fraunces"
NAMES_ANOTHER_FILE = re.compile(rb"""href\s*=\s*["'](?!#|data:)""")
# No words: a title may be in any script, and a machine's own fonts would make each build differ.
EMBLEM = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 630">
<path d="M0 0h1200v28H0zM0 602h1200v28H0z" fill="{accent}"/>
<image x="300" y="135" width="600" height="360" href="data:{kind};base64,{logo}"/></svg>"""


def preview_path(slug: str, theme: Theme) -> str:
    return f"assets/previews/{slug}.png" if theme.figure(slug, "svg") else SITE_PREVIEW


def previews(
    site: Site, slugs: Iterable[str], theme: Theme, cache: Cache, report: Report
) -> Iterator[tuple[str, bytes]]:
    logo = site.settings.logo
    emblem = EMBLEM.format(
        accent=site.settings.accent or "#a53d17",
        kind=mimetypes.MimeTypes().guess_type(logo or "favicon.svg")[0] or "image/webp",
        logo=base64.b64encode(
            site.static[logo].read_bytes() if logo else theme.contents["assets/favicon.svg"]
        ).decode(),
    )
    yield SITE_PREVIEW, (fallback := _png(cache, digest(emblem.encode()), svg_string=emblem))
    for slug in slugs:
        if name := theme.figure(slug, "svg"):
            memory = Cache() if NAMES_ANOTHER_FILE.search(theme.contents[name]) else cache
            try:
                data = _png(memory, digest(theme.contents[name]), svg_path=theme.paths[name])
            except ValueError as error:
                message = (
                    f"no preview can be drawn from this ({excerpt(str(error))}); export it again"
                )
                report.warn(theme.paths[name], 1, "preview-image", message)
                data = fallback
            yield preview_path(slug, theme), data


def _png(
    cache: Cache, stamp: str, svg_string: str | None = None, svg_path: str | None = None
) -> bytes:
    def drawn() -> bytes:
        from resvg_py import svg_to_bytes  # few builds need it

        data = svg_to_bytes(
            svg_string,
            svg_path,
            background=PAPER,
            width=WIDTH,
            height=WIDTH,  # at most
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(installation.BUNDLED / "preview.ttf")],
            font_family=FONT,
            serif_family=FONT,
            sans_serif_family=FONT,
            monospace_family=FONT,
        )
        return bytes(data)

    return cache.get(f"preview {stamp}", drawn)
