from argparse import Namespace

from generator.cli.console import print_problems
from generator.model.problems import Report
from generator.publish import clean
from generator.system.cache import cache_path, receipt_path


def run(options: Namespace) -> int:
    report = Report()
    clean(options.output, report)
    for path in (cache_path(options.output), receipt_path(options.output)):
        path.unlink(missing_ok=True)
    print_problems(report)
    return int(report.failed)
