"""Step one: a content folder becomes a `Site`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from generator.i18n import records
from generator.i18n.states import puzzle_messages, versions_of
from generator.markup.wording import wording_of
from generator.model.documents import Document
from generator.model.problems import ContentError, Report, UnreadableSite, UsageError, suggest
from generator.model.site import PLAN_FILE, SETTINGS_FILE, Puzzle, Settings, Site, Wording
from generator.model.text_file import read_file
from generator.read import settings as settings_file
from generator.read.addresses import with_old_paths
from generator.read.catalogs import read_catalogs
from generator.read.copies import without_copies
from generator.read.days import with_days
from generator.read.documents import read_documents
from generator.read.files import language_folders, puzzle_files, static_files
from generator.read.folders import Originals
from generator.read.half_renamed import Traces
from generator.read.hint_check import check_tests
from generator.read.introductions import check_holds_meant_for_sets, introduction_slug
from generator.read.macros import read_macros
from generator.read.matching import in_reading_order, match_translations
from generator.read.question_check import check_questions
from generator.read.records import read_records, record_of
from generator.read.strays import without_empty
from generator.system.cache import Cache
from generator.system.paths import is_inside
from generator.system.workers import Workers


def read_site(
    root: Path, report: Report, cache: Cache | None = None, workers: Workers | None = None
) -> Site:
    """Reads a site. Files with errors are reported and left out, so later steps can go on."""
    require_content(root)
    if (root / PLAN_FILE).exists():
        message = "'cocco rename', 'new' or 'init' was stopped halfway; run it again to finish it"
        report.error(root / PLAN_FILE, 1, "unfinished", message)
        return Site(root, Settings(), {}, {}, ())
    cache = cache or Cache()
    folders = language_folders(root, report)
    settings, static = Settings(), dict(static_files(root, report))
    if is_inside(root / SETTINGS_FILE, root):
        settings = settings_file.read_settings(root, static, report)
    settings = replace(settings, macros=read_macros(root, report))
    # Unreadable settings may well name the source language, so then its lack is no second error.
    are_unreadable = report.has_error_in(root / SETTINGS_FILE) and not settings.source_language
    with (Report() if are_unreadable else report).catching():
        source = _source_language(root, settings, folders)
        settings = replace(settings, source_language=source).in_language(source)
    folders = dict(sorted(folders.items(), key=lambda f: (f[0] != settings.source_language, f[0])))

    files = (
        file
        for code, folder in folders.items()
        for file in puzzle_files(folder, code, root, report)
    )
    read = read_documents(files, cache, workers, report)
    found = without_copies([document for document in read.values() if document], report)
    sources = [
        document for file, document in read.items() if file.language == settings.source_language
    ]
    all_sources_read = settings.source_language in folders and all(sources)
    accepted = {code: read_records(folder, root, report) for code, folder in folders.items()}
    # English is every language's last resort, with a folder or without.
    codes = dict.fromkeys([*folders, "en"])
    catalogs = {code: read_catalogs(code, folders.get(code), report, cache) for code in codes}
    settings = settings_file.with_translations(settings, catalogs)
    messages = {code: puzzle_messages(found) for code, found in catalogs.items()}
    own_messages = puzzle_messages(catalogs.get(settings.source_language, ())[:1])
    traces = Traces(root, settings.source_language, accepted, own_messages)

    def is_translation(document: Document) -> bool:
        is_source = document.language == settings.source_language
        return not is_source and bool(record_of(document, accepted[document.language]))

    groups = _groups(found, is_translation, settings, traces if all_sources_read else None, report)
    puzzles = [
        _puzzle(group, accepted, messages[group[0].language], settings, cache, report)
        for group in groups
        # A translation whose source can't be read is not a puzzle of its own.
        if all_sources_read or group[0].language == settings.source_language
    ]
    puzzles = list(with_days(puzzles, report))
    check_holds_meant_for_sets(puzzles, report)
    left_out = {file.path for file in read} - {d.path for p in puzzles for d in p.documents}
    return Site(
        root,
        settings,
        folders,
        catalogs,
        tuple(puzzles),
        tuple(sorted(left_out)) if report.failed else (),
        static,
    )


def read_whole_site(root: Path, refusing: str = "") -> Site:
    """Reads a site or raises `UnreadableSite`, for commands that must not act on half of it.

    `refusing` is the code of a warning that stops them too.
    """
    report = Report()
    site = read_site(root, report)
    if report.failed or any(problem.code == refusing for problem in report.found):
        raise UnreadableSite(report)
    return site


def require_content(root: Path) -> None:
    if not root.is_dir():
        mend = "name it with --content, or start a site with 'cocco init DIR'"
        raise UsageError(f"there is no content folder at '{root}'; {mend}")


def _source_language(root: Path, settings: Settings, folders: Mapping[str, Path]) -> str:
    path, configured = root / SETTINGS_FILE, settings.source_language
    if configured in folders:
        return configured
    if configured:
        line = settings_file.setting_line(read_file(path).text, "source_language")
        message = f"the source language '{configured}' has no folder; "
        raise ContentError(path, line, "source-language", message + suggest(configured, folders))
    if "en" in folders or len(folders) == 1:
        return "en" if "en" in folders else next(iter(folders))
    if not folders:
        message = "there is no language folder; put the puzzles in one, such as en/"
        raise ContentError(root, 1, "no-language", message)
    mend = f'add source_language = "{min(folders)}" (or another) to this file'
    message = f"can't tell which of {', '.join(folders)} is the source language; {mend}"
    raise ContentError(path, 1, "source-language", message)


def _groups(
    found: Sequence[Document],
    is_translation: Callable[[Document], bool],
    settings: Settings,
    traces: Traces | None,
    report: Report,
) -> list[list[Document]]:
    """Groups each source with its translations. `found` has the source language's first."""
    with_pages = [document for document in found if document.kind != "introduction"]
    groups = match_translations(with_pages, is_translation, report)
    groups = traces.rejoin(groups, report) if traces else groups
    groups = list(without_empty(groups, report))
    originals = Originals(groups, settings.source_language)
    introductions = [
        replace(document, slug=introduction_slug(originals.folders_of(document)))
        for document in found
        if document.kind == "introduction"
    ]

    def in_place(matched: list[list[Document]]) -> list[list[Document]]:
        return in_reading_order([originals.placed(source), *others] for source, *others in matched)

    return in_place(match_translations(introductions, is_translation, report)) + in_place(groups)


def _puzzle(
    group: list[Document],
    accepted: Mapping[str, Mapping[str, records.Record]],
    messages: Mapping[str, Wording],
    settings: Settings,
    cache: Cache,
    report: Report,
) -> Puzzle:
    source = with_old_paths(group[0], settings.old_addresses, report)
    translations = [with_old_paths(file, "", report) for file in group[1:]]
    check_tests(source, translations, settings, report)
    check_questions(source, translations, report)
    versions = {
        code: versions_of(
            record,
            cache.get(f"wording {source.fingerprint}", lambda: wording_of(source)),
            messages.get(source.slug, {}),
        )
        for code, found in accepted.items()
        if (record := record_of(source, found))
    }
    return Puzzle(source, {document.language: document for document in translations}, versions)
