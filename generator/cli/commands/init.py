from argparse import Namespace

from generator.authoring.install_source import install_source
from generator.authoring.scaffold import init_site
from generator.cli.console import reporting
from generator.system.terminal import quoted


def run(options: Namespace) -> int:
    with reporting() as report:
        print(*init_site(options.folder, report), sep="\n")
    print(f"Next: cd {quoted(str(options.folder))}, then 'cocco serve' or 'cocco build'.")
    if not install_source():
        print("To publish on GitHub Pages, first fill in COCCO_SOURCE in the workflow.")
    return 0
