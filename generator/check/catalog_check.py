"""Checks each entry of a language's `messages.po`."""

from collections.abc import Iterator

from generator.i18n.words import placeholders
from generator.model.messages import Catalog, Message, MessageId
from generator.model.problems import Problem, excerpt
from generator.model.site import Site


def check_catalog(site: Site, code: str) -> Iterator[Problem]:
    catalog = site.catalogs[code][0]
    for key, message in catalog.messages.items():
        if not any(message.forms):
            continue  # if a page needs it, the build says so
        for name, text in _faults(message, catalog, _wanted(site, code, key, message)):
            described = f"the message '{excerpt(key.text, 40)}' {text}"
            yield Problem(catalog.path, message.line, "warning", name, described)


def _wanted(site: Site, code: str, key: MessageId, message: Message) -> set[str] | None:
    """A puzzle's message goes by a short key, so its model is the source language's text."""
    if not key.context:
        return placeholders(key.text + message.plural)
    source = site.settings.source_language
    models = (*site.catalogs.get(source, ()), *site.catalogs["en"]) if code != source else ()
    texts = (" ".join(model.messages[key].forms) for model in models if key in model.messages)
    return next((placeholders(text) for text in texts if text.strip()), None)


def _faults(
    message: Message, catalog: Catalog, wanted: set[str] | None
) -> Iterator[tuple[str, str]]:
    if message.fuzzy:
        yield "po-fuzzy", "is marked fuzzy, so it is not used; review it and remove the mark"
    filled = sum(bool(form.strip()) for form in message.forms)
    if message.plural and filled != catalog.plural_count:
        yield "po-plural", f"has {filled} of {catalog.plural_count} plural forms; fill in them all"
    # One plural form may spell its number out, so the forms count together.
    used = placeholders(" ".join(message.forms))
    if wanted is not None and used != wanted:
        mends = [f"add %({name})s" for name in sorted(wanted - used)]
        mends += [f"remove %({name})s" for name in sorted(used - wanted)]
        yield "po-placeholder", f"has other placeholders than its source; {', '.join(mends)}"
