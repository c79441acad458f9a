import contextlib
import signal
import tempfile
import time
from argparse import Namespace
from pathlib import Path

from generator.build import BuildOptions
from generator.cli.commands.build import print_build_result
from generator.cli.console import ProgressLine
from generator.preview.pages import PREFIX
from generator.preview.server import Server, listen
from generator.preview.session import Session
from generator.preview.watcher import Watcher
from generator.read import require_content
from generator.system import installation
from generator.theme import templates_folder


def run(options: Namespace) -> int:
    require_content(options.content)
    templates = templates_folder(options.content, options.templates)
    sockets = listen(options.port)
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    with (
        tempfile.TemporaryDirectory(prefix="cocco-") as output,
        contextlib.suppress(KeyboardInterrupt),
    ):
        session = Session(BuildOptions(options.content, templates, Path(output), drafts=True))
        watcher = Watcher([options.content, templates, installation.TEMPLATES])
        _rebuild(session)
        with Server(sockets, session) as server:
            print(f"Preview:      {server.address}/", flush=True)
            print(f"Translations: {server.address}{PREFIX}/review/", flush=True)
            print("Ctrl-C stops it.", flush=True)
            while True:
                watcher.wait()
                _rebuild(session)
                server.reload_browsers()
    return 0


def _rebuild(session: Session) -> None:
    started = time.monotonic()
    print_build_result(session.rebuild(ProgressLine("Rendering")), time.monotonic() - started)
