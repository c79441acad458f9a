from argparse import Namespace

from generator.cache import cache_path
from generator.console import print_problems
from generator.problems import Report
from generator.publish import clean


def run(options: Namespace) -> int:
    report = Report()
    clean(options.output, report)
    cache_path(options.output).unlink(missing_ok=True)
    print_problems(report)
    return int(report.failed)
