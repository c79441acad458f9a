from argparse import Namespace

from generator.build import BuildOptions, BuildResult, build_once
from generator.cli.console import ProgressLine, print_problems, say, tally
from generator.model.problems import counted
from generator.theme import templates_folder


def run(options: Namespace) -> int:
    templates = templates_folder(options.content, options.templates)
    wanted = BuildOptions(
        options.content, templates, options.output, options.strict, base_url=options.base_url
    )
    result = build_once(wanted, not options.no_cache, ProgressLine("Rendering"))
    print_build_result(result)
    return int(result.report.failed)


def print_build_result(result: BuildResult) -> None:
    print_problems(result.report)
    ending = (
        f"{counted(result.written, 'file')} written, {tally(result.report)}, {result.seconds:.2f} s"
    )
    if result.report.failed:
        say(f"Build failed: {counted(result.pages, 'page')}, {ending}")
    else:
        print(f"Built {counted(result.pages, 'page')}, {ending}", flush=True)
