"""What differs among consoles and shells."""

import errno
import io
import os
import re
import shlex
import shutil
import signal
import sys
from pathlib import Path


def tolerate_any_code_page() -> None:
    """Makes standard output show a character that the console lacks as an escape."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def quoted(argument: str) -> str:
    """Returns an argument as it must be typed in this system's shell."""
    if sys.platform == "win32":
        return argument if re.fullmatch(r"[\w.:/\\-]+", argument) else f'"{argument}"'
    return shlex.quote(argument)


def program() -> str:
    """Returns how this user can call Cocco. `make` calls one that is not on their PATH."""
    called = sys.argv[0]
    if Path(called).stem != "cocco":
        is_module = Path(called).name == "__main__.py" and not shutil.which("cocco")
        return f"{quoted(sys.executable)} -m generator" if is_module else "cocco"
    found = shutil.which("cocco")
    is_on_path = os.path.isabs(called) and found and Path(found).parent == Path(called).parent
    return "cocco" if is_on_path else quoted(called)


def command(content: Path | str, *words: str) -> str:
    """Returns a command on that content folder, which works from where Cocco was started."""
    folder = () if Path(content) == Path("content") else ("--content", str(content))
    return " ".join([program(), *map(quoted, (*words, *folder))])


def interrupt_on_stop_signals() -> None:
    """Makes each stop signal raise `KeyboardInterrupt`, so that temporary files are cleared."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)


def is_closed_pipe(error: OSError) -> bool:
    """Tells whether the output's reader has gone, as in `cocco solve … | head -1`."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows
