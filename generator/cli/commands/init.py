from argparse import Namespace

from generator.authoring.install_source import install_source
from generator.authoring.scaffold import init_site, time_zone
from generator.cli.console import reporting
from generator.system.terminal import quoted


def run(options: Namespace) -> int:
    with reporting() as report:
        print(*init_site(options.folder, report), sep="\n")
    print(f"Next: cd {quoted(str(options.folder))}, then 'cocco serve' or 'cocco build'.")
    print(f"The workflow for GitHub Pages publishes each night, in the time zone {time_zone()}.")
    if not install_source():
        print("To use it, first fill in COCCO_SOURCE there.")
    return 0
