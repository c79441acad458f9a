import shlex
from argparse import Namespace

from generator.authoring.scaffold import init_site


def run(options: Namespace) -> int:
    print(*init_site(options.folder), sep="\n")
    print(f"Next: cd {shlex.quote(str(options.folder))}, then 'cocco serve' or 'cocco build'.")
    return 0
