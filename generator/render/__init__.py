"""Step three: a `Site` and its solved cases become files, in memory."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence

from generator.model.messages import MessageId
from generator.model.problems import Report, counted, excerpt
from generator.model.site import Puzzle, Site
from generator.model.solved import Solved
from generator.render import assets, plan
from generator.render.batch import Batch
from generator.render.editions import edition_of
from generator.render.jobs import Renderer
from generator.render.links import Linker, follow_links, page_path
from generator.system.cache import Cache
from generator.system.workers import Progress
from generator.theme import Theme

MAX_WORDS_NAMED = 5


def render_site(
    site: Site,
    solved: Mapping[str, Solved | None],
    theme: Theme,
    report: Report,
    *,
    drafts: bool,
    cache: Cache,
    published: Callable[[str], bytes | None],
    progress: Progress | None,
) -> dict[str, bytes]:
    """The contents of each file, by its path in the site."""
    languages = tuple(site.folders)
    if not languages:
        return {}
    puzzles = [puzzle for puzzle in site.puzzles if drafts or not puzzle.source.draft]
    slugs = [puzzle.slug for puzzle in puzzles]
    renderer = Renderer(site.settings, languages, site.catalogs, theme, _linker(site, puzzles))
    editions = {code: [edition_of(p, code, drafts, report) for p in puzzles] for code in languages}

    batch = Batch(renderer, cache, published)
    # These go first, so that forked workers inherit Jinja and the compiled base template.
    batch.run(list(plan.site_jobs(site.settings, languages[0], slugs, theme)))
    batch.run(list(plan.puzzle_jobs(editions, solved)), progress)

    files = assets.copied_files(theme, set(slugs))
    words = {code: renderer.words(code) for code in languages}
    script_messages = theme.script_messages()
    indexes = []
    for code in languages:
        pages = [notes for job, notes in batch.done if job.language == code]
        indexes.append(plan.index_job([page.card for page in pages if page.card], words[code]))
        files[f"assets/search/{code}.js"] = assets.search_script(pages)
        files[f"assets/words/{code}.js"] = assets.words_script(script_messages, words[code])
    batch.run(indexes)
    for slug in slugs:
        if cases := solved.get(slug):
            data = assets.answers_json(slug, cases)
            files |= {f"{code}/{slug}/answers.json": data for code in languages}

    for job, notes in batch.done:
        report.extend(notes.problems)
        # An untranslated puzzle has its notice; its own messages are missing as a matter of course.
        if not job.edition or job.edition.state != "missing":
            words[job.language].missing |= notes.missing_words
    for code in languages:
        for key in site.catalogs["en"][-1].messages:
            if not key.context:
                words[code].text(key)  # also those that no page happens to show today
        _report_missing_words(site, code, words[code].missing, report)
    links = (link for _, notes in batch.done for link in notes.links.items())
    return files | batch.files | follow_links(links, batch.files, site.root, report)


def _linker(site: Site, puzzles: Sequence[Puzzle]) -> Linker:
    slugs = {
        os.path.abspath(document.path): puzzle.slug
        for puzzle in puzzles
        for document in (puzzle.source, *puzzle.translations.values())
    }
    pages = {page_path(code, slug) for code in site.folders for slug in {"", *slugs.values()}}
    return Linker(site.root, slugs, frozenset({"index.html", *pages}))


def _report_missing_words(
    site: Site, code: str, missing: Collection[MessageId], report: Report
) -> None:
    catalog = site.catalogs[code][0]
    mend = f"fill in each empty msgstr; 'cocco translate {code}' adds the entries that are absent"
    keys = sorted(missing)
    if len(keys) > MAX_WORDS_NAMED:
        some = ", ".join(f"'{excerpt(key.text, 24)}'" for key in keys[:MAX_WORDS_NAMED])
        count = counted(len(keys), "interface message")
        message = f"{count} fall back to another language ({some}, …); {mend}"
        report.warn(catalog.path, 1, "message-missing", message)
        return
    for key in keys:
        line = entry.line if (entry := catalog.messages.get(key)) else 1
        name = f"'{excerpt(key.text)}'" + f" of {key.context}" * bool(key.context)
        message = f"the message {name} falls back to another language; {mend}"
        report.warn(catalog.path, line, "message-missing", message)
