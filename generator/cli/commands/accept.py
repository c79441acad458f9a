from argparse import Namespace

from generator.authoring import saving
from generator.cli.commands import choose_puzzles, read_whole_site, target_language
from generator.cli.console import print_problems
from generator.i18n.records import Record, format_record, record_path
from generator.i18n.states import state_of
from generator.markup.wording import wording_of
from generator.model.problems import Report, UsageError, counted


def run(options: Namespace) -> int:
    site = read_whole_site(options.content)
    code = target_language(options.language)
    if code not in site.folders:
        raise UsageError(f"there is no '{code}' yet; start it with 'cocco translate {code}'")
    if site.puzzles and all(puzzle.source.language == code for puzzle in site.puzzles):
        raise UsageError(f"'{code}' is the source language; name one that is translated from it")
    refused, accepted = Report(), 0
    for puzzle in choose_puzzles(site, options.slugs):
        if translation := puzzle.translations.get(code):
            if translation.draft:
                message = "a draft can't be accepted; when it is ready, remove this line"
                refused.warn(translation.path, translation.line_of("draft"), "draft", message)
                continue
            if (state := state_of(puzzle, code)) != "current":
                record = Record(puzzle.source.meta("id"), wording_of(puzzle.source))
                saving.replace(record_path(site.folders[code], puzzle.slug), format_record(record))
                print(f"{puzzle.slug}: was {state}, is current")
            accepted += 1
        elif options.slugs:
            mend = f"start one with 'cocco translate {code} {puzzle.slug}'"
            refused.warn(puzzle.source.path, 1, "missing", f"it has no translation; {mend}")
    # Among many, a draft is just passed over. Named, or with nothing else to accept, it fails.
    if options.slugs or not accepted:
        refused.make_strict()
    print_problems(refused)
    print(f"Accepted {counted(accepted, 'translation')} in '{code}'")
    return int(refused.failed)
