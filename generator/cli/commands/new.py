from argparse import Namespace

from generator.authoring.scaffold import new_puzzle
from generator.cli.console import reporting
from generator.system.terminal import command


def run(options: Namespace) -> int:
    with reporting() as report:
        files = new_puzzle(options.content, options.slug, report, options.sample or "")
        print(*files, sep="\n")
    serve, what = command(options.content, "serve"), "these files" if files[1:] else "this file"
    print(f"It builds as it is. Edit {what} while '{serve}' shows the page.")
    return 0
