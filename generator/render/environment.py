"""Jinja, set up for one language."""

import datetime
from collections.abc import Callable, Mapping, MutableMapping
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup, escape

from generator.i18n.languages import language, locale_of
from generator.i18n.words import Words
from generator.model.messages import MessageId
from generator.model.problems import ContentError, last_frame
from generator.system.jinja import Environment, code_of
from generator.system.limits import Place, time_limit
from generator.theme import OVERRIDDEN, Theme, is_copied

TEMPLATE_SECONDS = 20


class _Loader(jinja2.BaseLoader):
    def __init__(self, theme: Theme) -> None:
        self._theme = theme

    def load(
        self,
        environment: jinja2.Environment,
        name: str,
        globals: MutableMapping[str, Any] | None = None,
    ) -> jinja2.Template:
        if name not in self._theme.paths or is_copied(name):
            raise jinja2.TemplateNotFound(name)
        code = code_of(name, self._theme.text(name), self._theme.paths[name])
        return environment.template_class.from_code(environment, code, globals or {})


class _Environment(Environment):
    def join_path(self, template: str, parent: str) -> str:
        """Resolves a template's name. A site's template that names itself means Cocco's."""
        return f"{OVERRIDDEN}{template}" if template == parent else template


class Templates:
    def __init__(self, theme: Theme, words: Words, shared: Mapping[str, object]) -> None:
        self.theme = theme
        self.environment = _Environment(
            number=words.number, day=lambda iso, *length: _day(iso, words.language, *length)
        )
        self.environment.loader = _Loader(theme)
        self.environment.globals.update(shared, **gettext_functions(words), language_of=language)

    def render(self, name: str, variables: Mapping[str, object]) -> str:
        try:
            with time_limit(TEMPLATE_SECONDS, Place(self.theme.paths[name], 1, "template")):
                return self.environment.get_template(name).render(variables)
        except Exception as error:
            paths = self.theme.paths
            path, line = last_frame(error, paths.values()) or (paths[name], 1)
            reason = f"{type(error).__name__}: {getattr(error, 'message', None) or error}"
            message = f"the template raised {reason}; mend it at this line"
            raise ContentError(path, line, "template", message) from error


def _day(iso: str, code: str, length: str = "full") -> Markup:
    """Writes a day as the language does. `length` is "full", "long" or "medium"."""
    from babel.dates import format_date  # slow to import, and few sites have days

    text = format_date(datetime.date.fromisoformat(iso), length, locale_of(code))
    return Markup('<time datetime="{}">{}</time>').format(iso, text)


def gettext_functions(words: Words) -> dict[str, Callable[..., Markup]]:
    """Returns gettext's functions for templates. Unlike Jinja's, they escape a message's HTML."""

    @cache  # every page asks for the same few dozen
    def looked_up(context: str, text: str, plural: str, num: int) -> Markup:
        return escape(words.text(MessageId(context, text), num, plural))

    def npgettext(context: str, text: str, plural: str, num: int, /, **values: object) -> Markup:
        message = looked_up(context, text, plural, num)
        if "%" not in message:
            return message
        return Markup(words.fill(str(message), {"num": num, **values}, escape))

    def pgettext(context: str, text: str, /, **values: object) -> Markup:
        return npgettext(context, text, "", 1, **values)

    def ngettext(text: str, plural: str, num: int, /, **values: object) -> Markup:
        return npgettext("", text, plural, num, **values)

    def gettext(text: str, /, **values: object) -> Markup:
        return npgettext("", text, "", 1, **values)

    functions = (npgettext, pgettext, ngettext, gettext)
    return {"_": gettext} | {function.__name__: function for function in functions}
