"""Reads `site.toml`."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.i18n.languages import language_code
from generator.i18n.words import Words
from generator.model.messages import Catalog
from generator.model.problems import ContentError, Report, excerpt, suggest
from generator.model.site import SETTINGS_FILE, STATIC_FOLDER, TRANSLATED, Settings
from generator.model.text_file import composed, escaped_control, read_file
from generator.read.addresses import pattern_trouble

FILES = {"logo": (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"), "stylesheet": (".css",)}
NAMES = (
    *("id", "source_language", "base_url", "accent", "featured", "old_addresses"),
    *TRANSLATED,
    *FILES,
)
BASE_URL = re.compile(r"https?://[^\s/?#\"'<>]+(/[^\s?#\"'<>]*)?")
COLOUR = re.compile(r"#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})")


def read_settings(root: Path, static: Mapping[str, Path], report: Report) -> Settings:
    path = root / SETTINGS_FILE
    values: dict[str, Any] = {"translated": {}}
    if path.exists():
        with report.catching():
            text = read_file(path).text
            values["lines"] = {name: setting_line(text, name) for name in NAMES}
            for name, value in parse_toml(text, path).items():
                try:
                    if name in TRANSLATED and isinstance(value, dict):
                        values["translated"][name] = _by_language(name, value)
                    else:
                        values[name] = _checked(name, value, static)
                except ValueError as error:
                    report.error(path, setting_line(text, name), "setting", str(error))
    return Settings(**values)


def with_translations(settings: Settings, catalogs: Mapping[str, tuple[Catalog, ...]]) -> Settings:
    """Adds the title and the footer that each language's messages give. Those win."""
    source = settings.source_language
    translated = {name: dict(texts) for name, texts in settings.translated.items()}
    for code in sorted(catalogs.keys() - {source}):
        for name, key in settings.message_keys.items():
            if text := Words(code, source, catalogs).own(key):
                own = translated.setdefault(name, {source: key.text})
                own[code] = " ".join(text.split())
    return replace(settings, translated=translated)


def setting_line(text: str, name: str) -> int:
    match = re.search(rf"""(?m)^[ \t\["']*+{re.escape(name)}\b""", text)
    return text.count("\n", 0, match.start()) + 1 if match else 1


def parse_toml(text: str, path: Path) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        reason, _, place = str(error).partition(" (at ")
        line, culprit = text.rstrip().count("\n") + 1, ""
        if at := re.match(r"line (\d+), column (\d+)", place):
            line = int(at[1])
            culprit = text.split("\n")[line - 1][int(at[2]) - 1 :][:1]
        mend = 'write each name once, as name = "value"'
        if not culprit.isascii():  # such as a curly quotation mark, or a space that looks plain
            reason = f"it has a {unicodedata.name(culprit, 'control character').lower()}"
            mend = 'type plain spaces and straight quotation marks, as name = "value"'
        message = f"this is not valid TOML ({reason}); {mend}"
        raise ContentError(path, line, "toml", message) from error


def checked_base_url(address: str) -> str:
    if not BASE_URL.fullmatch(address):
        raise ValueError("base_url is not a web address; write it as https://example.org/puzzles/")
    return address.rstrip("/") + "/"


def _by_language(name: str, table: Mapping[str, object]) -> dict[str, str]:
    if stray := next((key for key in table if key in NAMES), None):
        raise ValueError(f"'{stray}' counts as part of [{name}]; move its line above this one")
    if not table:
        raise ValueError(f'{name} has no language; write {name}.en = "…"')
    return {_language(key): _checked(name, text, {}) for key, text in table.items()}


def _language(name: str) -> str:
    if code := language_code(name):
        return code
    raise ValueError(f"'{excerpt(name)}' is not a language; use a code such as en or pt-BR")


def _checked(name: str, value: object, static: Mapping[str, Path]) -> str:
    if name not in NAMES:
        raise ValueError(f"unknown setting '{excerpt(name)}'; {suggest(name, NAMES)}")
    if not isinstance(value, str):
        raise ValueError(f'{name} must be text; put it in quotes: {name} = "…"')
    if trouble := escaped_control(value):
        raise ValueError(trouble)
    value = composed(value.strip())
    if name == "title" and not value:
        raise ValueError("the title is empty; write one, or remove the line")
    if name == "old_addresses" and (trouble := pattern_trouble(value)):
        raise ValueError(trouble)
    if name == "source_language":
        return _language(value)
    if name == "base_url" and value:
        return checked_base_url(value)
    if name == "accent" and value:
        if not (colour := COLOUR.fullmatch(value)):
            raise ValueError(f"'{excerpt(value)}' is not a colour; write it as \"#14626a\"")
        return "#" + (colour[1] if len(colour[1]) == 6 else re.sub("(.)", r"\1\1", colour[1]))
    return _static_file(name, value, static) if name in FILES and value else value


def _static_file(setting: str, typed: str, static: Mapping[str, Path]) -> str:
    name = re.sub(rf"^[./]*(?:(?:content/)?{STATIC_FOLDER}/)?", "", typed.replace("\\", "/"))
    if not name.lower().endswith(FILES[setting]):
        raise ValueError(f"the {setting} must be one of {', '.join(FILES[setting])}")
    if name not in static:
        raise ValueError(f"there is no {STATIC_FOLDER}/{excerpt(name)}; put the {setting} there")
    return name
