import datetime
from argparse import Namespace

from generator.authoring.bilingual import export, unpublished_in
from generator.cli.console import print_files, print_problems
from generator.cli.names import target_language
from generator.model.problems import Report, counted
from generator.read import read_whole_site
from generator.system.terminal import command


def run(options: Namespace) -> int:
    site, report = read_whole_site(options.content), Report()
    code = target_language(options.language)
    entries = export(site, code, options.output, report)
    print_problems(report)
    fuzzy, done = sum(e.fuzzy for e in entries), sum(e.translated() for e in entries)
    counts = f"{done:,} translated, {fuzzy:,} to review, {len(entries) - done - fuzzy:,} to do"
    print(f"Exported {counted(len(entries), 'text')} to {options.output}: {counts}")
    secrets = unpublished_in(entries, site, code, datetime.date.today())
    print_files("It holds text that is not published, so mind whom you send it to:", secrets)
    print(f"Take it back with: {command(site.root, 'import', code, str(options.output))}")
    return int(report.failed)
