from argparse import Namespace

from generator.authoring.accept import accept
from generator.authoring.plans import editing
from generator.check.findings import open_findings
from generator.cli.console import print_problems, reporting
from generator.cli.names import choose_puzzles, target_language
from generator.i18n.changes import changes_of
from generator.model.problems import Report, counted
from generator.read import read_whole_site
from generator.system.workers import Workers


def run(options: Namespace) -> int:
    code = target_language(options.language)
    with reporting() as report, editing(options.content, report):
        site = read_whole_site(options.content)
        done = accept(site, code, choose_puzzles(site, options.slugs))
    puzzles = {puzzle.slug: puzzle for puzzle in site.puzzles}
    for slug, state in done.states_before.items():
        if state != "current":
            print(f"{slug}: was {state}, is current")
        for change in changes_of(puzzles[slug], code):
            print(f"    {change.section}: {change.diff}")
    with Workers() as workers:
        findings = open_findings(
            site, code, [puzzles[slug] for slug in done.states_before], workers
        )
    print_problems(Report({*done.refusals.found, *findings}))
    still_open = f", with {counted(len(findings), 'finding')} still open" if findings else ""
    print(f"Accepted {counted(len(done.states_before), 'translation')} in '{code}'{still_open}")
    return int(done.refusals.failed)
