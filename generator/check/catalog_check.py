"""Checks each entry of a language's `messages.po`."""

import gettext
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generator.check.copies import is_only_copied
from generator.check.facts import GAP, Statement
from generator.check.paragraph_check import Comparison
from generator.i18n.words import PLACEHOLDER, placeholders
from generator.markup.silencers import stamp_of
from generator.model.messages import SETTING, Catalog, Message, MessageId
from generator.model.problems import Problem, excerpt
from generator.model.site import Site

Fault = tuple[str, str]  # a code, and what to say of the message

ENGLISH_RULE = "(n != 1)"
FEW = 2  # a plural form for no more numbers than this may say them in words
BROKEN_PLACEHOLDER = re.compile(r"[%％]\s*[(（]\s*\w+\s*[)）]?\w?|\(\w+\)[sd]\b|%\w+\)[sd]")


class _Original(NamedTuple):
    """The text that a message translates."""

    language: str
    forms: tuple[str, ...]
    plural_rule: str

    def form_for(self, number: int) -> str:
        index = gettext.c2py(self.plural_rule)(number) if len(self.forms) > 1 else 0
        return self.forms[min(index, len(self.forms) - 1)]


def check_catalog(site: Site, code: str) -> Iterator[Problem]:
    catalog = site.catalogs[code][0]
    for key, message in catalog.messages.items():
        if not any(message.forms):
            continue  # if a page needs it, the build says so
        faults = list(_unfinished(message, catalog))
        original = _original(site, code, key, message)
        if is_only_copied(key, message.forms, code, _sources(site, key, original)):
            faults.append(("untranslated", "is still the source's text; translate it"))
        elif original:
            faults += _placeholder_faults(message, catalog, original)
            faults += _number_faults(message, catalog, original, code)
        for name, text in dict.fromkeys(faults):
            noun = "comment" if key.is_comment else "message"
            described = f"the {noun} '{excerpt(key.wording or key.text, 40)}' {text}"
            stamp = stamp_of(key, original.forms if original else (), message.forms)
            yield Problem(catalog.path, message.line, "warning", name, described, stamp=stamp)


def _sources(
    site: Site, key: MessageId, original: _Original | None
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yields each text that a translator may have copied, after its language."""
    source = site.settings.source_language
    if original and not (key.context == SETTING and _may_be_a_name(key.text)):
        yield original.language, original.forms
    if not original and not _may_be_a_name(key.text):
        yield source, (key.text,)
    for catalog in site.catalogs.get(source, ()) if not key.context else ():
        if key in catalog.messages:
            yield source, catalog.messages[key].forms


def _may_be_a_name(text: str) -> bool:
    return " " not in text and not text.islower()


def _original(site: Site, code: str, key: MessageId, message: Message) -> _Original | None:
    """Returns the text that a message translates: its msgid, or the source language's text."""
    if not key.context:
        return _Original("en", tuple(filter(None, (key.text, message.plural))), ENGLISH_RULE)
    source = site.settings.source_language
    if code == source:
        return None
    if key.wording:
        return _Original(source, (key.wording,), ENGLISH_RULE)
    for language in (source, "en"):
        for catalog in site.catalogs.get(language, ()):
            if (found := catalog.messages.get(key)) and "".join(found.forms).strip():
                return _Original(language, found.forms, catalog.plural_rule)
    return None


def _unfinished(message: Message, catalog: Catalog) -> Iterator[Fault]:
    if message.fuzzy:
        yield "po-fuzzy", "is marked fuzzy, so it is not used; review it and remove the mark"
    filled = sum(bool(form.strip()) for form in message.forms)
    if message.plural and filled != catalog.plural_count:
        yield "po-plural", f"has {filled} of {catalog.plural_count} plural forms; fill in them all"


def _placeholder_faults(message: Message, catalog: Catalog, original: _Original) -> Iterator[Fault]:
    text, model = " ".join(message.forms), " ".join(original.forms)
    wanted, used = placeholders(model), placeholders(text)
    if used != wanted:
        mends = [f"add %({name})s" for name in sorted(wanted - used)]
        mends += [f"remove %({name})s" for name in sorted(used - wanted)]
        yield "po-placeholder", f"has other placeholders than its source; {', '.join(mends)}"
    elif (broken := _broken_placeholder(text)) and not _broken_placeholder(model):
        yield "po-placeholder", f"has a broken placeholder, {broken}; copy it from the source"
    elif message.plural:
        for form, numbers in _forms(message, catalog):
            lost = placeholders(original.form_for(numbers[-1])) - placeholders(form)
            if len(numbers) <= FEW and (lost == {"num"} or ("num" not in wanted and len(lost) < 2)):
                continue
            for name in sorted(lost):
                examples = ", ".join(map(str, numbers[:3])) + ("…" if len(numbers) > 3 else "")
                yield "po-placeholder", f"lacks %({name})s in its form for {examples}; add it"


def _broken_placeholder(text: str) -> str | None:
    found = BROKEN_PLACEHOLDER.search(PLACEHOLDER.sub(GAP, text))
    return found[0] if found else None


def _number_faults(
    message: Message, catalog: Catalog, original: _Original, language: str
) -> Iterator[Fault]:
    for form, numbers in _forms(message, catalog):
        model = original.form_for(numbers[-1])
        if message.plural and len(numbers) <= FEW:
            # Either text may say this form's number outright.
            count = f" {numbers[-1]} "
            model, form = model.replace("%(num)s", count), form.replace("%(num)s", count)
        comparison = Comparison(_statement(model), _statement(form), original.language, language)
        for _, code, text in comparison.findings(message.line):
            yield code, f"differs from its source: {text}"


def _statement(text: str) -> Statement:
    """Reads a message as plain text, in which `$` and `<` mark nothing."""
    words = " ".join(PLACEHOLDER.sub(GAP, text).split())
    return Statement(words=words, typed=text, lines=[1])


def _forms(message: Message, catalog: Catalog) -> Iterator[tuple[str, list[int]]]:
    """Yields each form that is filled in, with the numbers that it serves."""
    served = _numbers_by_form(catalog.plural_rule) if message.plural else {0: [1]}
    for index, form in enumerate(message.forms):
        if form.strip() and index in served:
            yield form, served[index]


@cache
def _numbers_by_form(rule: str) -> dict[int, list[int]]:
    form_of = gettext.c2py(rule)
    served: dict[int, list[int]] = {}
    for number in range(200):
        served.setdefault(form_of(number), []).append(number)
    return served
