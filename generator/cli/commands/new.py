from argparse import Namespace

from generator.authoring.scaffold import new_puzzle
from generator.cli.console import reporting
from generator.system.terminal import command


def run(options: Namespace) -> int:
    with reporting() as report:
        print(*new_puzzle(options.content, options.slug, report, play=options.play), sep="\n")
    serve = command(options.content, "serve")
    print(f"It builds as it is. Edit these files while '{serve}' shows the page.")
    return 0
