from argparse import Namespace

from generator.authoring.recode import codec_named, recode
from generator.cli.console import print_problems
from generator.model.problems import Report, UsageError, excerpt


def run(options: Namespace) -> int:
    codec, report = codec_named(options.encoding), Report()
    if missing := [path for path in options.files if not path.is_file()]:
        raise UsageError(f"there is no file at '{missing[0]}'")
    for path in options.files:
        with report.catching():
            if done := recode(path, codec):
                print(
                    f"{path} is now UTF-8, and the original is {done.backup}. Does this look right?"
                )
                print(f"  {done.sample.line}: {excerpt(done.sample.text, 100)}")
            else:
                print(f"{path} is UTF-8 already")
    print_problems(report)
    return int(report.failed)
