import shlex
from argparse import Namespace

from generator.authoring.scaffold import add_puzzle, start_site
from generator.cli.commands import read_whole_site
from generator.model.problems import UsageError
from generator.system import installation


def run(options: Namespace) -> int:
    root = options.folder / "content"
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        raise UsageError(f"'{root}' is there already; add a puzzle to it with 'cocco new SLUG'")
    start_site(root, installation.LANGUAGES)
    print(*add_puzzle(read_whole_site(root), "handshakes", installation.LANGUAGES), sep="\n")
    print(f"Next: cd {shlex.quote(str(options.folder))}, then 'cocco serve' or 'cocco build'.")
    return 0
