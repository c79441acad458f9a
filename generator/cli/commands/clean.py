from argparse import Namespace

from generator.cli.console import print_problems
from generator.model.problems import Report
from generator.publish import clean
from generator.system.cache import remove_cache


def run(options: Namespace) -> int:
    report = Report()
    clean(options.output, report)
    remove_cache(options.output)
    print_problems(report)
    return int(report.failed)
