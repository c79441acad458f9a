"""Finds the messages that a theme's templates and scripts ask for."""

import contextlib
import json
import re
from collections.abc import Collection, Iterable, Iterator

from generator.model.messages import MessageId
from generator.theme import Theme, is_copied

SCRIPT_MESSAGE = re.compile(r"""Cocco(?<!\wCocco)\.t\(\s*+("(?:[^"\\\n]|\\["\\n])*+")""")


def script_messages(theme: Theme, leaving_out: Collection[str] = ()) -> list[str]:
    """The English texts that scripts pass to `Cocco.t`."""
    scripts = [
        name
        for name in theme.paths
        if name.startswith(("assets/scripts/", "figures/")) and name not in leaving_out
    ]
    calls = (SCRIPT_MESSAGE.findall(theme.text(name)) for name in scripts if name.endswith(".js"))
    return sorted({json.loads(text, strict=False) for texts in calls for text in texts})


def template_messages(theme: Theme, names: Iterable[str]) -> dict[MessageId, str]:
    """Each message of the named templates, with its English plural if it counts something."""
    messages: dict[MessageId, str] = {}
    for name in names:
        if name.endswith(".html") and not is_copied(name):
            messages.update(_extracted(theme.text(name)))
    return messages


def _extracted(template: str) -> Iterator[tuple[MessageId, str]]:
    import jinja2  # slow to import, and not needed by a build with nothing to do
    from jinja2.ext import extract_from_ast

    parser = jinja2.Environment(extensions=["jinja2.ext.i18n"])
    with contextlib.suppress(jinja2.TemplateSyntaxError):  # rendering reports it
        for _, function, found in extract_from_ast(parser.parse(template)):
            texts = list(found) if isinstance(found, tuple) else [found]
            context = texts.pop(0) if "pgettext" in function and len(texts) > 1 else ""
            plural = texts[1] if function.startswith("n") and len(texts) > 1 else ""
            if texts and texts[0] and context is not None:
                yield MessageId(context, texts[0]), plural or ""


def theme_messages(theme: Theme) -> dict[MessageId, str]:
    scripts = {MessageId("", text): "" for text in script_messages(theme)}
    return template_messages(theme, theme.paths) | scripts
