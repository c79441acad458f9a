from argparse import Namespace

from generator.cli.console import print_problems
from generator.model.problems import Report
from generator.publish import clean
from generator.system.cache import cache_path


def run(options: Namespace) -> int:
    report = Report()
    clean(options.output, report)
    cache_path(options.output).unlink(missing_ok=True)
    print_problems(report)
    return int(report.failed)
