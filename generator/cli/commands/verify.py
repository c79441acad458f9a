import sys
from argparse import Namespace
from collections import Counter
from dataclasses import asdict, replace
from importlib.util import find_spec

from generator.cli.console import ProgressLine, print_json, print_problems, tally
from generator.cli.names import choose_puzzles
from generator.model.problems import Report, UsageError, counted
from generator.read import read_site
from generator.solve import solve_site
from generator.system.terminal import quoted
from generator.theme import load_theme
from generator.verify import verify_puzzles
from generator.verify.engine import EngineError, engine_script


def run(options: Namespace) -> int:
    if not find_spec("py_mini_racer"):
        install = f"{quoted(sys.executable)} -m pip install mini-racer"
        raise UsageError(f"this needs Cocco's 'verify' extra; run: {install}")
    report = Report()
    site = read_site(options.content, report)
    if report.failed and options.slugs:
        print_problems(report)  # a file that can't be read may be the very one that was named
        return 1
    puzzles = choose_puzzles(site, options.slugs) or [
        p for p in site.puzzles if p.source.kind == "puzzle"
    ]
    solved = solve_site(replace(site, puzzles=tuple(puzzles)), report)
    script = engine_script(load_theme(options.content))

    progress, verdicts = ProgressLine("Verified"), {}
    try:
        for verdict in verify_puzzles(puzzles, solved, script):
            verdicts[verdict.slug] = verdict
            report.extend(verdict.problems)
            progress(len(verdicts), len(puzzles))
    except EngineError as error:
        raise UsageError(f"the engine that runs solutions could not start ({error})") from error

    print_problems(report)
    if options.json:
        print_json([asdict(verdicts[puzzle.slug]) for puzzle in puzzles])
    else:
        counts = Counter(verdict.verdict for verdict in verdicts.values())
        parts = [f"{count} {name}" for name, count in counts.most_common()]
        print(f"Verified {counted(len(puzzles), 'puzzle')}: {', '.join([*parts, tally(report)])}")
    return int(report.failed or any(verdict.has_fault for verdict in verdicts.values()))
