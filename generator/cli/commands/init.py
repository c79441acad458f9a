from argparse import Namespace

from generator.authoring.scaffold import init_site
from generator.system.terminal import quoted


def run(options: Namespace) -> int:
    print(*init_site(options.folder), sep="\n")
    print(f"Next: cd {quoted(str(options.folder))}, then 'cocco serve' or 'cocco build'.")
    return 0
