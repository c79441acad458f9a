import os
from argparse import Namespace
from pathlib import Path

from generator.authoring import saving
from generator.authoring.catalog_update import add_entries, blank_entries, needed_entries
from generator.authoring.drafts import draft_of
from generator.cli.commands import choose_puzzles, read_whole_site, target_language
from generator.cli.console import print_problems
from generator.model.problems import Report, counted
from generator.read.catalogs import read_catalogs
from generator.solve import solve_site
from generator.theme import load_theme, templates_folder


def run(options: Namespace) -> int:
    site = read_whole_site(options.content)
    code = target_language(options.language)
    puzzles = choose_puzzles(site, options.slugs)
    folder = site.folders.get(code, site.root / code)
    report = Report()
    theme = load_theme(templates_folder(site.root, None))
    entries = needed_entries(site, solve_site(site, report), theme)

    saving.record_source_language(site.root, site.settings.source_language)
    catalogs = read_catalogs(code, folder, report)
    added = add_entries(catalogs[0], code, blank_entries(entries, catalogs))
    drafts = 0
    for source in (puzzle.source for puzzle in puzzles if code not in puzzle.translations):
        path = folder.joinpath(*source.folders, Path(source.path).name)
        if source.language == code:
            continue
        if os.path.lexists(path):
            message = f"this file is in the way of the draft of '{source.slug}'; rename it"
            report.error(path, 1, "in-the-way", message)
            continue
        saving.create(path, draft_of(source))
        print(path)
        drafts += 1
    print_problems(report)
    print(f"Started {counted(drafts, 'draft')}")
    print(f"Added {counted(added, 'message')} to {catalogs[0].path}")
    if drafts:
        print(f"Translate each file, remove its 'draft: true', then run 'cocco accept {code}'.")
    return int(report.failed)
