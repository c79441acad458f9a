from argparse import Namespace

from generator.cli.console import ProgressLine, print_build_result
from generator.desk.pages import REVIEW
from generator.model.builds import BuildOptions, templates_folder
from generator.preview import serve
from generator.system.terminal import interrupt_on_stop_signals


def run(options: Namespace) -> int:
    interrupt_on_stop_signals()
    templates = templates_folder(options.content, options.templates)
    serve(
        BuildOptions(options.content, templates, None, drafts=True, today=options.today),
        options.port,
        progress=ProgressLine("Rendering"),
        on_build=print_build_result,
        on_ready=_print_addresses,
    )
    return 0


def _print_addresses(address: str) -> None:
    print(f"Preview:      {address}/")
    print(f"Translations: {address}{REVIEW}")
    print("Ctrl-C stops it.", flush=True)
