"""Step three: a `Site` and its solved cases become files, in memory."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.i18n.puzzle_words import PuzzleWords
from generator.model.documents import PYTHON
from generator.model.pages import RenderedPage, SiteFiles
from generator.model.problems import Report, excerpt
from generator.model.site import Puzzle, Site
from generator.model.solved import Solved, use_one_of
from generator.render import assets, missing_words
from generator.render.attachments import attachments_of
from generator.render.editions import Edition, edition_of
from generator.render.helper_check import check_helpers
from generator.render.links import check_links, linker_of, page_path
from generator.render.message_check import check_placeholders
from generator.render.pages import Page
from generator.render.pages.front import front_page
from generator.render.pages.index import index_page
from generator.render.pages.not_found import not_found_page
from generator.render.pages.puzzle import puzzle_pages
from generator.render.pages.runner import runner_page
from generator.render.pages.sitemap import sitemap_page
from generator.render.queue import RenderQueue
from generator.render.renderer import Renderer
from generator.system.cache import Cache
from generator.theme import Theme


@dataclass(frozen=True)
class Sources:
    """What one build of a site is made from."""

    site: Site
    solved: Mapping[str, Solved | None]
    theme: Theme
    with_drafts: bool

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        return [p for p in self.site.puzzles if self.with_drafts or not p.source.draft]

    @cached_property
    def slugs(self) -> list[str]:
        return [puzzle.slug for puzzle in self.puzzles]


Editions = Mapping[str, Sequence[Edition]]  # by language


def render_site(sources: Sources, queue: RenderQueue, report: Report) -> SiteFiles:
    site = sources.site
    if not site.folders:
        return {}
    linker = linker_of(site, sources.puzzles)
    renderer = Renderer(site.settings, tuple(site.folders), site.catalogs, sources.theme, linker)
    editions = _choose_editions(sources, report)

    pages = queue.render(renderer, [*_site_pages(sources), *puzzle_pages(editions, sources.solved)])
    listed = {code: _listed(pages, code, sources.slugs) for code in site.folders}
    pages |= queue.render(renderer, (index_page(listed[c], renderer.words(c)) for c in listed))

    report.extend(problem for page in pages.values() for problem in page.problems)
    _check_words(sources, editions, renderer, queue.cache, report)
    _check_featured_cases(sources, report)
    if not sources.theme.overrides("runner/"):  # a site's own may have other helpers
        for puzzle in sources.puzzles:
            check_helpers(puzzle.source, report)
    check_links(pages, report)
    return {
        **_assets(sources, listed, renderer),
        **attachments_of(pages.values(), site.root),
        **{path: page.data for path, page in pages.items() if page.data is not None},
    }


def _choose_editions(sources: Sources, report: Report) -> Editions:
    return {
        code: [
            edition_of(puzzle, code, sources.site.root, sources.with_drafts, report)
            for puzzle in sources.puzzles
        ]
        for code in sources.site.folders
    }


def _site_pages(sources: Sources) -> Iterator[Page]:
    """Those that belong to no one language."""
    language, base_url = next(iter(sources.site.folders)), sources.site.settings.base_url
    yield front_page(language, len(sources.slugs))
    yield runner_page(language, sources.theme)
    if base_url:
        yield not_found_page(language, base_url)
        yield sitemap_page(language, sources.slugs)


def _listed(
    pages: Mapping[str, RenderedPage], code: str, slugs: Iterable[str]
) -> list[RenderedPage]:
    """A language's puzzles, but for those whose solver failed."""
    return [pages[path] for slug in slugs if (path := page_path(code, slug)) in pages]


def _check_words(
    sources: Sources, editions: Editions, renderer: Renderer, cache: Cache, report: Report
) -> None:
    interface = missing_words.interface_messages(sources.site, sources.theme, cache)
    for code, shown in editions.items():
        words = renderer.words(code)
        needed = interface.union(missing_words.puzzle_messages(shown, sources.solved, words))
        own = sources.site.catalogs[code][0]
        for slug, solved in sources.solved.items():
            if solved:
                check_placeholders(PuzzleWords(slug, solved, words), own, report)
        if not report.has_error_in(own.path):
            missing_words.report_missing(needed, words, own, sources.site.root, report)


def _check_featured_cases(sources: Sources, report: Report) -> None:
    for source in (puzzle.source for puzzle in sources.puzzles):
        solved, featured = sources.solved.get(source.slug), source.meta("case")
        if solved and featured and not solved.case_for(featured):
            message = f"the solver has no case '{excerpt(featured)}'; {use_one_of(solved)}"
            report.warn(source.path, source.line_of("case"), "unknown-case", message)


def _assets(
    sources: Sources, listed: Mapping[str, Sequence[RenderedPage]], renderer: Renderer
) -> SiteFiles:
    files: dict[str, bytes | Path] = {**assets.copied_files(sources.theme, set(sources.slugs))}
    if any(PYTHON in puzzle.source.coding_languages for puzzle in sources.puzzles):
        files |= assets.python_files(sources.theme)
    files.update(assets.words_scripts(sources.theme, map(renderer.words, listed)))
    for code, pages in listed.items():
        files[f"assets/search/{code}.js"] = assets.search_script(pages)
    for slug in sources.slugs:
        if solved := sources.solved.get(slug):
            files.update(assets.game_scripts(slug, solved))
            data = assets.answers_json(slug, solved)
            files |= {f"{code}/{slug}/answers.json": data for code in listed}
    return files
