"""A pack of worksheets, or its answer key, as one file that needs no other."""

import base64
import datetime
import hashlib
import mimetypes
import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, urljoin, urlsplit

from markupsafe import Markup

from generator.model.pages import Reference, RenderedPage, Target
from generator.model.problems import Report
from generator.model.site import Puzzle, Site
from generator.model.text_file import read_file
from generator.render import Sources, assets
from generator.render.editions import edition_of
from generator.render.links import Linker, check_links, linker_of, page_path
from generator.render.pages.puzzle import PuzzlePage
from generator.render.queue import RenderQueue
from generator.render.renderer import Page, Renderer
from generator.theme import Theme

MARK = b'<body class="pack"'
STYLES = ("prose", "puzzle", "written", "solution", "grid", "print", "pack")
FONT = re.compile(r'url\("\.\./(vendor/[\w.-]+)"\)')
TYPES = mimetypes.MimeTypes()


@dataclass(frozen=True)
class PackOptions:
    language: str
    is_key: bool
    with_task: bool
    today: datetime.date


@dataclass(frozen=True)
class _Embedder(Linker):
    """A linker that embeds images, and points links at the published site, if there is one."""

    base_url: str

    def resolve(self, reference: Reference) -> Target:
        target = super().resolve(reference)
        if not target.href or urlsplit(target.href).scheme:
            return target
        if reference.is_image and (name := target.attachment or target.static):
            return Target(data_address(name, (self.root / name).read_bytes()))
        page = self.base_url + quote(reference.page)
        is_useful = self.base_url and not target.href.startswith("#")
        return Target(urljoin(page, target.href) if is_useful else None)


@dataclass(frozen=True)
class _Sheet(PuzzlePage):
    def render(self, renderer: Renderer, report: Report) -> RenderedPage:
        from generator.render.puzzle_view import PuzzleView

        view = PuzzleView(self.edition, self.solved, renderer, report, with_ids=False)
        return RenderedPage(renderer.fill_template(self, puzzle=view), links=view.links)


def render_pack(
    sources: Sources,
    puzzles: Sequence[Puzzle],
    options: PackOptions,
    queue: RenderQueue,
    report: Report,
) -> bytes:
    site, theme, code = sources.site, sources.theme, options.language
    linker = _Embedder(**vars(linker_of(site)), base_url=site.settings.base_url)
    renderer = Renderer(site.settings, tuple(site.folders), site.catalogs, theme, linker)
    sheets = []
    for puzzle in puzzles:
        edition = edition_of(puzzle, code, site.root, sources.today, report)
        figure = theme.figure(puzzle.slug, "svg")
        illustration = figure and data_address(figure, theme.contents[figure])
        variables = {
            "is_key": options.is_key,
            "with_task": options.with_task,
            "illustration": illustration,
        }
        path, solved = page_path(code, puzzle.slug), sources.solved.get(puzzle.slug)
        sheets.append(_Sheet(path, "parts/sheet.html", code, variables, edition, solved))
    pages = queue.render(renderer, sheets)
    body = b"".join(page.data or b"" for page in pages.values()).decode()
    script = theme.text("assets/scripts/fitting.js")
    whole = {
        "script": Markup(script),
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "sheets": Markup(body),
        "styles": _styles(site, theme, "<math" in body),
        "is_key": options.is_key,
    }
    pages |= queue.render(renderer, [Page("pack.html", "pack.html", code, whole)])
    report.extend(problem for page in pages.values() for problem in page.problems)
    check_links(pages, report)
    return pages["pack.html"].data or b""


def data_address(name: str, data: bytes) -> str:
    kind = (
        TYPES.guess_type(name)[0]
        or f"{'font' if 'woff' in name else 'image'}/{name.rpartition('.')[2]}"
    )
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _styles(site: Site, theme: Theme, has_formulae: bool) -> Markup:
    def embedded(font: re.Match[str]) -> str:
        is_needed = has_formulae or "math" not in font[1]
        data = theme.contents.get(f"assets/{font[1]}", b"") if is_needed else b""
        return f'url("{data_address(font[1], data)}")'

    texts = [assets.base_styles(theme, site.settings)]
    texts += [theme.text(f"assets/styles/{name}.css") for name in STYLES]
    if own := site.settings.stylesheet:
        texts.append(read_file(site.static[own]).text)
    return Markup(FONT.sub(embedded, "\n".join(texts)).replace("</", "<\\/"))
