import sys
from argparse import Namespace

from generator.model.problems import UsageError, suggest
from generator.theme import overridable_files


def run(options: Namespace) -> int:
    files = overridable_files()
    if not options.name:
        print(*files, sep="\n")
    elif options.name in files:
        sys.stdout.write(files[options.name].read_text("utf-8"))
    else:
        raise UsageError(f"Cocco has no template '{options.name}'; {suggest(options.name, files)}")
    return 0
