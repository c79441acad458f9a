from argparse import Namespace

from generator.authoring.plans import carry_out, editing
from generator.authoring.rename import is_renamed, renaming
from generator.cli.console import reporting
from generator.cli.names import choose_puzzles
from generator.read import read_whole_site


def run(options: Namespace) -> int:
    old, new = options.old, options.new
    job = f"cocco rename {old} {new}"
    with reporting() as report, editing(options.content, report) as finished:
        written = finished.written
        if finished.job != job:
            site = read_whole_site(options.content, refusing="half-renamed")
            if not is_renamed(site, old, new):
                (puzzle,) = choose_puzzles(site, [old])
                old, written = puzzle.slug, carry_out(site.root, job, renaming(site, puzzle, new))
    print(*written, f"Renamed '{old}' to '{new}'. Its old address redirects.", sep="\n")
    return 0
