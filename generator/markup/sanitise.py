"""Reduces contributors' HTML to what can do no harm."""

import re
from collections import Counter
from functools import cache

import nh3

from generator.markup.styles import readable_style

MAX_DEPTH = 100
TAGS = nh3.ALLOWED_TAGS - {"area", "map"} | {"big", "tfoot", "address", "section", "font"}
ACTIVE_TAGS = {
    *("script", "style", "iframe", "frame", "frameset", "object", "embed", "applet", "form"),
    *("input", "button", "select", "textarea", "link", "meta", "base", "template", "noscript"),
    *("svg", "math", "video", "audio", "canvas"),
}
SILENT_TAGS = {"html", "head", "body", "main", "label", "picture", "source", "area", "map", "nobr"}
SELF_CLOSING = {"br", "hr", "img", "wbr", "col", "p", "li", "dt", "dd", "tr", "td", "th"}
CELL = {"colspan", "rowspan", "scope", "align", "width"}
ATTRIBUTES = {
    "*": {"style", "title", "id", "lang", "dir"},
    "a": {"href", "name"},
    "img": {"src", "alt", "width", "height"},
    "ol": {"start", "type", "reversed"},
    "li": {"value"},
    "td": CELL,
    "th": CELL,
    "div": {"align"},
    "p": {"align"},
    "details": {"open"},
}
TAG_START = re.compile(r"<(/?)([A-Za-z][^\s/<>]*+)")
ACTIVE_ATTRIBUTE = re.compile(r"""(?i)\s(on[a-z]++(?=\s*+=))|=["']?\s*+(javascript:)""")


class TooDeep(Exception):
    pass


def sanitise(markup: str) -> tuple[str, tuple[str, ...]]:
    """The safe HTML, and the names of the active parts that were taken out of it."""
    removed: set[str] = set()
    open_tags: Counter[str] = Counter()

    closed = {name.lower() for closes, name in TAG_START.findall(markup) if closes}

    def is_markup(tag: re.Match[str]) -> bool:
        return tag[2].lower() in closed or not tag.string.startswith(">", tag.end())

    def inspect(tag: re.Match[str]) -> str:
        closes, name = tag[1], tag[2].lower()
        if name in ACTIVE_TAGS:
            removed.add(f"<{name}")
        elif name not in TAGS and not (name in SILENT_TAGS and is_markup(tag)):
            return "&lt;" + tag[0][1:]  # "List<int>" is text, and must not vanish
        if name not in SELF_CLOSING:
            open_tags[name] = max(0, open_tags[name] + (-1 if closes else 1))
            if open_tags.total() > MAX_DEPTH:  # the parser is native code, and quadratic in depth
                raise TooDeep
        return tag[0]

    markup = TAG_START.sub(inspect, markup)
    for tag in re.findall(r"<[A-Za-z][^<>=]*+=[^<>]*+", markup):
        removed.update("".join(found) for found in ACTIVE_ATTRIBUTE.findall(tag))
    return _cleaner().clean(markup), tuple(sorted(removed))


def _attribute(tag: str, name: str, value: str) -> str | None:
    if name == "style":
        return readable_style(value) or None
    is_data = name in ("href", "src") and re.sub(r"[\s\x00-\x20]", "", value).lower()[:5] == "data:"
    return None if is_data and tag != "img" else value


@cache
def _cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=TAGS,
        attributes=ATTRIBUTES,
        attribute_filter=_attribute,
        url_schemes={"http", "https", "mailto", "data"},
        link_rel=None,
    )
