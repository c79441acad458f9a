"""Step three: a `Site` and its solved cases become files, in memory."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from generator.model.pages import Card, RenderedPage, SiteFiles
from generator.model.problems import Report
from generator.render import assets, site_checks
from generator.render.attachments import attachments_of, with_static
from generator.render.editions import Edition, edition_of
from generator.render.frame import frame_of
from generator.render.games import game_scripts
from generator.render.labels import Labels
from generator.render.link_check import check_links
from generator.render.links import Linker, linker_of, page_path
from generator.render.pages.feed import feed_pages
from generator.render.pages.front import front_page
from generator.render.pages.index import index_page
from generator.render.pages.not_found import not_found_page
from generator.render.pages.puzzle import puzzle_pages
from generator.render.pages.redirect import aliases_of, old_path_pages, redirect_pages
from generator.render.pages.runner import runner_page
from generator.render.pages.set import set_pages
from generator.render.pages.sitemap import sitemap_page
from generator.render.previews import previews
from generator.render.queue import RenderQueue
from generator.render.renderer import Page, Renderer
from generator.render.sources import Sources
from generator.render.upgrades import upgrades_needed
from generator.system.cache import Cache

Editions = Mapping[str, Sequence[Edition]]  # by language


def render_site(sources: Sources, queue: RenderQueue, report: Report) -> SiteFiles:
    site, theme = sources.site, sources.theme
    upgrades = list(upgrades_needed(theme, sources.solved))
    report.extend(upgrades)
    if upgrades or not site.folders:
        return {}
    editions, aliases = _choose_editions(sources, report), aliases_of(site.puzzles, report)
    linker = linker_of(site)
    frames = {code: frame_of(sources, code, own, linker, report) for code, own in editions.items()}
    renderer = replace(Renderer.of(site, theme, linker), frames=frames)
    labels = {
        code: Labels(own, renderer.words(code), linker.sets) for code, own in editions.items()
    }
    # These come first, since a worker may still be getting ready.
    site_checks.check_words(site, sources.solved, labels, theme, queue.cache, report)
    site_checks.check_puzzles(site, sources.solved, theme, report)

    own_pages = puzzle_pages(editions, sources.solved, labels, theme)
    pages = queue.render(renderer, [*_site_pages(sources, editions, aliases, linker), *own_pages])
    listed = {code: _cards_of(pages, code, sources.slugs) for code in site.folders}
    pages |= queue.render(renderer, _lists(sources, listed, labels))

    report.extend(problem for page in pages.values() for problem in page.problems)
    check_links(pages, report)
    files = {
        **_assets(sources, aliases, listed, labels, queue.cache),
        **attachments_of(pages.values(), site.root),
        **{path: page.data for path, page in pages.items() if page.data is not None},
    }
    if site.settings.base_url:
        files.update(previews(site, sources.slugs, theme, queue.cache, report))
    redirects = queue.render(renderer, old_path_pages(site.puzzles, [*files, *site.static], report))
    report.extend(problem for page in redirects.values() for problem in page.problems)
    files |= {path: page.data for path, page in redirects.items() if page.data is not None}
    return with_static(files, site.static, report)


def _choose_editions(sources: Sources, report: Report) -> Editions:
    site = sources.site
    return {
        code: [edition_of(puzzle, code, sources, report) for puzzle in site.puzzles]
        for code in site.folders
    }


def _site_pages(
    sources: Sources, editions: Editions, aliases: Mapping[str, str], linker: Linker
) -> Iterator[Page]:
    """Yields the pages that show no puzzle's text, such as the redirects."""
    language, base_url = next(iter(editions)), sources.site.settings.base_url
    yield runner_page(language, sources.theme)
    yield from redirect_pages(aliases, editions)
    if base_url:
        yield not_found_page(language, base_url)
        yield sitemap_page(language, editions, linker.sets.values())


def _cards_of(
    pages: Mapping[str, RenderedPage], code: str, slugs: Sequence[str]
) -> dict[Card, str]:
    """Returns a language's cards with their text to search, but for those whose solver failed."""
    own = (pages.get(page_path(code, slug)) for slug in slugs)
    return {page.card: page.search_text for page in own if page and page.card}


def _lists(
    sources: Sources, listed: Mapping[str, Mapping[Card, str]], labels: Mapping[str, Labels]
) -> Iterator[Page]:
    """Yields the pages that list puzzles."""
    settings = sources.site.settings
    yield front_page(sources.site, listed)
    documents = {puzzle.slug: puzzle.source for puzzle in sources.site.puzzles}
    for code, cards in listed.items():
        yield index_page(cards, labels[code], settings.featured)
        yield from set_pages(cards, labels[code])
        yield from feed_pages(code, cards, documents, settings, sources.today)


def _assets(
    sources: Sources,
    aliases: Mapping[str, str],
    listed: Mapping[str, Mapping[Card, str]],
    labels: Mapping[str, Labels],
    cache: Cache,
) -> dict[str, bytes | Path]:
    theme = sources.theme
    copied = assets.copied_files(theme, set(sources.slugs), sources.site.settings)
    files: dict[str, bytes | Path] = {**copied}
    if sources.needs_python:
        files |= assets.python_files(theme)
    languages = (own.words for own in labels.values())
    files.update(assets.words_scripts(theme, copied, languages, aliases))
    for code, cards in listed.items():
        files[f"assets/search/{code}.js"] = assets.search_script(cards, labels[code])
        files[f"assets/search/{code}.stemmer.js"] = assets.stemmer_script(code)
    addresses = {slug: slug for slug in sources.slugs} | dict(aliases)
    for address, slug in addresses.items():
        if solved := sources.public_cases.get(slug):
            files.update(game_scripts(slug, solved))
            data = assets.answers_json(slug, solved, cache)
            files |= {f"{code}/{address}/answers.json": data for code in listed}
    return files
