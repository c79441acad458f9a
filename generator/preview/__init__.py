"""`cocco serve`. The main thread watches and builds; another serves, so a build blocks no page."""

import contextlib
from collections.abc import Callable

from generator.build import BuildResult
from generator.desk import Desks
from generator.model.builds import BuildOptions
from generator.preview.days import Days
from generator.preview.server import Server, lasting_token, listen
from generator.preview.session import Session
from generator.read import require_content
from generator.system import installation
from generator.system.watcher import Watcher
from generator.system.workers import Progress, Workers


def serve(
    options: BuildOptions,
    port: int,
    *,
    progress: Progress,
    on_build: Callable[[BuildResult], None],
    on_ready: Callable[[str], None],
) -> None:
    """Runs until it is interrupted. `on_ready` is given the preview's address."""
    require_content(options.content)
    sockets = listen(port)
    with (
        contextlib.suppress(KeyboardInterrupt),
        Workers() as builders,
        Workers() as clerks,
        Workers() as checkers,
        Workers() as day_builders,
    ):
        session = Session(options, builders)
        watcher = Watcher([options.content, options.templates, installation.TEMPLATES])
        on_build(session.rebuild(progress))
        desks = Desks(clerks, checkers, lasting_token(options.content))
        with Server(sockets, session, desks, Days(options, day_builders)) as server:
            session.on_change = server.reload_browsers
            on_ready(server.address)
            while True:
                watcher.wait()
                on_build(session.rebuild(progress))
