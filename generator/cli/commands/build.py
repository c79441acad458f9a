import time
from argparse import Namespace

from generator.build import Options, Outcome, build
from generator.cli.console import ProgressLine, print_problems, say, tally
from generator.model.problems import counted
from generator.system.cache import Cache, cache_path
from generator.theme import templates_folder


def run(options: Namespace) -> int:
    started = time.monotonic()
    templates = templates_folder(options.content, options.templates)
    stored = cache_path(options.output)
    cache = Cache() if options.no_cache else Cache.load(stored)
    outcome = build(
        Options(options.content, templates, options.output, options.strict),
        cache,
        ProgressLine("Rendering"),
    )
    if not options.no_cache and not outcome.report.failed:
        cache.save(stored)
    print_outcome(outcome, time.monotonic() - started)
    return int(outcome.report.failed)


def print_outcome(outcome: Outcome, seconds: float) -> None:
    print_problems(outcome.report)
    ending = f"{counted(outcome.written, 'file')} written, {tally(outcome.report)}, {seconds:.2f} s"
    if outcome.report.failed:
        say(f"Build failed: {counted(outcome.pages, 'page')}, {ending}")
    else:
        print(f"Built {counted(outcome.pages, 'page')}, {ending}", flush=True)
