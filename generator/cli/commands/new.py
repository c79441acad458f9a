from argparse import Namespace

from generator.authoring.scaffold import new_puzzle


def run(options: Namespace) -> int:
    print(*new_puzzle(options.content, options.slug, play=options.play), sep="\n")
    print("It builds as it is. Edit these files while 'cocco serve' shows the page.")
    return 0
