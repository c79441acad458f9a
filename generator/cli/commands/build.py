from argparse import Namespace

from generator.cli.console import ProgressLine, print_problems, say, tally
from generator.model.builds import BuildOptions, Summary, templates_folder
from generator.model.problems import counted
from generator.rebuild import rebuild


def run(options: Namespace) -> int:
    templates = templates_folder(options.content, options.templates)
    wanted = BuildOptions(
        options.content, templates, options.output, options.strict, base_url=options.base_url
    )
    result = rebuild(wanted, not options.no_cache, ProgressLine("Rendering"))
    print_build_result(result)
    return int(result.report.failed)


def print_build_result(result: Summary) -> None:
    print_problems(result.report)
    ending = (
        f"{counted(result.written, 'file')} written, {tally(result.report)}, {result.seconds:.2f} s"
    )
    if result.report.failed:
        say(f"Build failed: {counted(result.pages, 'page')}, {ending}")
    else:
        print(f"Built {counted(result.pages, 'page')}, {ending}", flush=True)
