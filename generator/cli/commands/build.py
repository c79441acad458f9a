from argparse import Namespace

from generator.build import build
from generator.cli.console import ProgressLine, print_build_result
from generator.model.builds import BuildOptions, templates_folder
from generator.render.queue import RenderQueue, load_libraries
from generator.system.cache import Cache, cache_path
from generator.system.workers import Workers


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
    with Workers() as workers:
        workers.prepare(load_libraries)
        cache = Cache() if options.no_cache else Cache.load(cache_path(options.output))
        result = build(wanted, RenderQueue(cache, workers, ProgressLine("Rendering")))
    if not (options.no_cache or result.report.failed):
        cache.save(cache_path(options.output))
    print_build_result(result)
    return int(result.report.failed)
