"""Jinja as Cocco sets it up, and the templates that the install compiles, as it does modules.

The build hook imports this, so it needs no library but Jinja.
"""

from collections.abc import Callable, Mapping, MutableMapping
from functools import cache, lru_cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

import jinja2

from generator.system import installation
from generator.system.fingerprints import fingerprint, state_of_path

COMPILED = installation.BUNDLED / "templates"


class Environment(jinja2.Environment):
    def __init__(self, number: Callable[..., str] = str, day: Callable[..., str] = str) -> None:
        """Takes the two filters that differ by language. Compiling needs only their names."""
        super().__init__(
            extensions=["jinja2.ext.i18n"],
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self.newstyle_gettext = True
        self.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
        # Without the context, Jinja would apply them to a constant as it compiles.
        self.filters["number"] = jinja2.pass_context(lambda _, *values: number(*values))
        self.filters["day"] = jinja2.pass_context(lambda _, *values: day(*values))

    def make_globals(self, extra: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Returns a plain dict, since Jinja copies its own ChainMap, slowly, at every include."""
        return {**self.globals, **(extra or {})}


@lru_cache(maxsize=256)  # all languages share it, and so do the preview's builds
def code_of(name: str, text: str, path: str) -> CodeType:
    """Compiles a template, unless the install has compiled this very text."""
    module = _module_of(name, text)
    if module.exists() and (code := SourceFileLoader(name, str(module)).get_code(name)):
        return code.replace(co_filename=path)
    return Environment().compile(text, name, path)


def compile_templates(texts: Mapping[str, str]) -> None:
    """Writes a Python module for each template, given their texts by name."""
    COMPILED.mkdir(exist_ok=True)
    for name, text in texts.items():
        _module_of(name, text).write_text(Environment().compile(text, name, raw=True), "utf-8")


def _module_of(name: str, text: str) -> Path:
    return COMPILED / f"{fingerprint(name, text, _compiler())}.py"


@cache
def _compiler() -> tuple[str, str]:
    """Returns all else that decides what a template compiles to."""
    return jinja2.__version__, state_of_path(__file__)
