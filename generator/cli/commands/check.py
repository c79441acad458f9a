from argparse import Namespace
from dataclasses import asdict

from generator.build import Options, build
from generator.check.findings import site_findings
from generator.cli.console import ProgressLine, print_json, print_problems, tally
from generator.model.problems import counted
from generator.system.cache import Cache
from generator.theme import templates_folder


def run(options: Namespace) -> int:
    templates = templates_folder(options.content, options.templates)
    outcome = build(Options(options.content, templates, None), Cache(), ProgressLine("Checked"))
    report = outcome.report
    assert outcome.site
    report.extend(site_findings(outcome.site))
    if options.json:
        print_json([asdict(problem) for problem in report.problems])
    else:
        print_problems(report)
        print(f"Checked {counted(outcome.pages, 'page')}: {tally(report)}")
    return int(bool(report.found))
