from argparse import Namespace

from generator.authoring.rename import rename
from generator.cli.names import choose_puzzles
from generator.read import read_whole_site


def run(options: Namespace) -> int:
    site = read_whole_site(options.content, refusing="half-renamed")
    (puzzle,) = choose_puzzles(site, [options.old])
    print(*rename(site, puzzle, options.new), sep="\n")
    print(f"Renamed '{puzzle.slug}' to '{options.new}'. Its old address redirects.")
    return 0
