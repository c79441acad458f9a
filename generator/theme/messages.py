"""Finds the messages that a theme's templates and scripts ask for."""

import contextlib
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

import webencodings

from generator.model.messages import MessageId
from generator.theme import Theme, is_copied

# A minifier may choose any of the three kinds of quotation mark.
SCRIPT_MESSAGE = re.compile(
    r"""Cocco(?<!\wCocco)\.t\(\s*+(["'`])((?:(?!\1|\$\{)[^\\\n]|\\["'`\\n])*+)\1"""
)


def script_messages(theme: Theme, names: Iterable[str] | None = None) -> list[str]:
    """Returns the English texts that the named scripts, or else all, pass to `Cocco.t`."""
    found: set[str] = set()
    for name in theme.paths if names is None else names:
        if name.startswith(("assets/scripts/", "figures/")) and name.endswith(".js"):
            found |= _messages_in(theme.contents[name])
    return sorted(found)


@lru_cache(maxsize=256)
def _messages_in(script: bytes) -> set[str]:
    calls = SCRIPT_MESSAGE.findall(webencodings.decode(script, "utf-8")[0])
    return {
        re.sub(r"\\(.)", lambda escape: escape[1].replace("n", "\n"), text) for _, text in calls
    }


def template_messages(theme: Theme, names: Iterable[str]) -> dict[MessageId, str]:
    """Returns each message of the named templates, with its English plural if it has one."""
    messages: dict[MessageId, str] = {}
    for name in names:
        if name.endswith((".html", ".xml")) and not is_copied(name):
            messages.update(_messages_of(theme.text(name)))
    return messages


@lru_cache(maxsize=256)  # the desk asks after each build
def _messages_of(template: str) -> dict[MessageId, str]:
    return dict(_extracted(template))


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
