import shlex
from argparse import Namespace

from generator import defaults
from generator.commands import read_whole_site
from generator.problems import UsageError
from generator.scaffold import add_puzzle, start_site


def run(options: Namespace) -> int:
    root = options.folder / "content"
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        raise UsageError(f"'{root}' is there already; add a puzzle to it with 'cocco new SLUG'")
    start_site(root, defaults.LANGUAGES)
    print(*add_puzzle(read_whole_site(root), "handshakes", defaults.LANGUAGES), sep="\n")
    print(f"Next: cd {shlex.quote(str(options.folder))}, then 'cocco serve' or 'cocco build'.")
    return 0
