"""What differs among consoles and shells."""

import errno
import io
import re
import shlex
import signal
import sys


def tolerate_any_code_page() -> None:
    """A character that the console lacks is shown as an escape, as on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def quoted(argument: str) -> str:
    """As it must be typed in this system's shell."""
    if sys.platform == "win32":
        return argument if re.fullmatch(r"[\w.:/\\-]+", argument) else f'"{argument}"'
    return shlex.quote(argument)


def interrupt_on_stop_signals() -> None:
    """Each of them then raises `KeyboardInterrupt`, so that temporary files are cleared away."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)


def is_closed_pipe(error: OSError) -> bool:
    """As in `cocco solve … | head -1`."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows
