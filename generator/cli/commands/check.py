from argparse import Namespace
from dataclasses import asdict

from generator.build import BuildOptions, build
from generator.check.findings import site_findings
from generator.cli.console import ProgressLine, print_json, print_problems, tally
from generator.model.problems import counted
from generator.system.cache import Cache
from generator.theme import templates_folder


def run(options: Namespace) -> int:
    templates = templates_folder(options.content, options.templates)
    result = build(BuildOptions(options.content, templates, None), Cache(), ProgressLine("Checked"))
    report = result.report
    assert result.site
    report.extend(site_findings(result.site))
    if options.json:
        print_json([asdict(problem) for problem in report.problems])
    else:
        print_problems(report)
        print(f"Checked {counted(result.pages, 'page')}: {tally(report)}")
    return int(bool(report.found))
