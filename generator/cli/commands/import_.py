from argparse import Namespace

from generator.authoring.importing import import_file
from generator.authoring.plans import editing
from generator.cli.console import reporting
from generator.cli.names import target_language
from generator.model.problems import counted
from generator.read import read_whole_site
from generator.system.terminal import command

MAX_NAMED = 10


def run(options: Namespace) -> int:
    code = target_language(options.language)
    with reporting() as report, editing(options.content, report):
        site = read_whole_site(options.content)
        done = import_file(site, code, options.file, report)
        report.extend(left_out := done.left_out.problems)
    for slug in done.puzzles:
        print(f"{slug}{' (draft)' if slug in done.drafts else ''}")
    print(f"Imported {counted(done.texts, 'text')} into '{code}'; {len(left_out):,} left out")
    if done.removed:
        count = counted(done.removed, "translation")
        print(f"{count} left the site after the export. To put one back, delete its comments.")
    if ready := [slug for slug in done.puzzles if slug not in done.drafts]:
        accept = command(site.root, "accept", code, *(ready if len(ready) <= MAX_NAMED else ()))
        print(f"When you have reviewed them, run: {accept}")
    return int(report.failed or bool(left_out))
