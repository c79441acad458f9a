import time
from argparse import Namespace

from generator.build import BuildOptions, BuildResult, build
from generator.cli.console import ProgressLine, print_problems, say, tally
from generator.model.problems import counted
from generator.system.cache import Cache, cache_path
from generator.theme import templates_folder


def run(options: Namespace) -> int:
    started = time.monotonic()
    templates = templates_folder(options.content, options.templates)
    stored = cache_path(options.output)
    cache = Cache() if options.no_cache else Cache.load(stored)
    result = build(
        BuildOptions(options.content, templates, options.output, options.strict),
        cache,
        ProgressLine("Rendering"),
    )
    if not options.no_cache and not result.report.failed:
        cache.save(stored)
    print_build_result(result, time.monotonic() - started)
    return int(result.report.failed)


def print_build_result(result: BuildResult, seconds: float) -> None:
    print_problems(result.report)
    ending = f"{counted(result.written, 'file')} written, {tally(result.report)}, {seconds:.2f} s"
    if result.report.failed:
        say(f"Build failed: {counted(result.pages, 'page')}, {ending}")
    else:
        print(f"Built {counted(result.pages, 'page')}, {ending}", flush=True)
