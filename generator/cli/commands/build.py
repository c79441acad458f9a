from argparse import Namespace

from generator.cli.console import ProgressLine, print_build_result
from generator.model.builds import BuildOptions, templates_folder
from generator.rebuild import rebuild


def run(options: Namespace) -> int:
    templates = templates_folder(options.content, options.templates)
    wanted = BuildOptions(
        options.content,
        templates,
        options.output,
        options.strict,
        base_url=options.base_url,
        today=options.today,
    )
    result = rebuild(wanted, not options.no_cache, ProgressLine("Rendering"))
    print_build_result(result)
    return int(result.report.failed)
