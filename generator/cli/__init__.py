"""The command line. Each command is a module of `commands`, imported only when it is run."""

import atexit
import gc
import importlib
import keyword
import os
import sys
from collections.abc import Sequence

from generator import __version__ as __version__
from generator.cli.arguments import parser
from generator.cli.console import print_problems, say
from generator.model.problems import ContentError, UnreadableSite, UsageError
from generator.system.terminal import is_closed_pipe, tolerate_any_code_page

INTERRUPTED = 130
# A build makes many objects and few cycles, so the collector may run far less often.
GC_THRESHOLD = 100_000


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(GC_THRESHOLD)
    atexit.register(gc.freeze)  # which spares the last collection, when all is freed anyway
    tolerate_any_code_page()
    options = parser().parse_args(arguments)
    name = f"{options.command}_" if keyword.iskeyword(options.command) else options.command
    command = importlib.import_module(f"generator.cli.commands.{name}")
    try:
        status: int = command.run(options)
        sys.stdout.flush()
        return status
    except UsageError as error:
        say(f"cocco {options.command}: {error}")
        return 2
    except ContentError as error:
        say(str(error.problem))
        return 1
    except UnreadableSite as error:
        print_problems(error.report)
        say(f"cocco {options.command}: nothing was written; mend the problems above first")
        return 1
    except OSError as error:
        if is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        message = f"{error.strerror or error}; mend that and run the command again"
        say(str(ContentError(error.filename or ".", 1, "system", message).problem))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
