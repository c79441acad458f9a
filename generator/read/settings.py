"""Reads `site.toml`."""

import re
import tomllib
from dataclasses import fields
from pathlib import Path

from generator.i18n.languages import language_code
from generator.model.problems import ContentError, Report, excerpt, suggest
from generator.model.site import Settings
from generator.model.text_file import composed, read_file

FILE_NAME = "site.toml"
NAMES = [setting.name for setting in fields(Settings)]
BASE_URL = re.compile(r"https?://[^\s/?#\"'<>]+(/[^\s?#\"'<>]*)?")


def read_settings(root: Path, report: Report) -> Settings:
    path = root / FILE_NAME
    values: dict[str, str] = {}
    if path.exists():
        with report.catching():
            text = read_file(path).text
            for name, value in parse_toml(text, path).items():
                try:
                    values[name] = _checked(name, value)
                except ValueError as error:
                    report.error(path, setting_line(text, name), "setting", str(error))
    return Settings(**values)


def setting_line(text: str, name: str) -> int:
    match = re.search(rf"""(?m)^[ \t\["']*+{re.escape(name)}\b""", text)
    return text.count("\n", 0, match.start()) + 1 if match else 1


def parse_toml(text: str, path: Path) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        reason, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        number = int(line[1]) if line else text.rstrip().count("\n") + 1
        message = f'this is not valid TOML ({reason}); write each setting once, as name = "value"'
        raise ContentError(path, number, "toml", message) from error


def _checked(name: str, value: object) -> str:
    if name not in NAMES:
        raise ValueError(f"unknown setting '{excerpt(name)}'; {suggest(name, NAMES)}")
    if not isinstance(value, str):
        raise ValueError(f'{name} must be text; put it in quotes: {name} = "…"')
    value = composed(value.strip())
    if name == "title" and not value:
        raise ValueError("the title is empty; write one, or remove the line")
    if name == "source_language":
        if code := language_code(value):
            return code
        raise ValueError(f"'{excerpt(value)}' is not a language; use a code such as en or pt-BR")
    if name == "base_url" and value:
        if BASE_URL.fullmatch(value):
            return value.rstrip("/") + "/"
        raise ValueError("base_url is not a web address; write it as https://example.org/puzzles/")
    return value
