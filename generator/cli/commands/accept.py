from argparse import Namespace

from generator.authoring.accept import accept
from generator.cli.console import print_problems
from generator.cli.names import choose_puzzles, target_language
from generator.model.problems import counted
from generator.read import read_whole_site


def run(options: Namespace) -> int:
    site = read_whole_site(options.content)
    code = target_language(options.language)
    done = accept(site, code, choose_puzzles(site, options.slugs))
    for slug, state in done.states_before.items():
        if state != "current":
            print(f"{slug}: was {state}, is current")
    print_problems(done.refusals)
    print(f"Accepted {counted(len(done.states_before), 'translation')} in '{code}'")
    return int(done.refusals.failed)
