"""Tells an author's HTML tag from a `<` that is only text, as in "x<a and y>b" or "List<int>"."""

import re

import nh3

SAFE_TAGS = nh3.ALLOWED_TAGS - {"area", "map"} | {"big", "tfoot", "address", "section", "font"}
ACTIVE_TAGS = {
    *("script", "style", "iframe", "frame", "frameset", "object", "embed", "applet", "form"),
    *("input", "button", "select", "textarea", "link", "meta", "base", "template", "noscript"),
    *("svg", "math", "video", "audio", "canvas"),
}
# These go, and leave their contents.
WRAPPER_TAGS = {"html", "head", "body", "main", "label", "picture", "source", "area", "map", "nobr"}
NEVER_CLOSED = {"br", "hr", "img", "wbr", "col", "p", "li", "dt", "dd", "tr", "td", "th"}
VALUELESS_ATTRIBUTES = {
    *("allowfullscreen", "alt", "async", "autoplay", "border", "checked", "compact", "controls"),
    *("defer", "disabled", "download", "hidden", "loop", "markdown", "muted", "noshade", "nowrap"),
    *("open", "readonly", "required", "reversed", "selected"),
}
ASSIGNMENT = r"""[^\s<>="']++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>"'][^\s<>]*+)"""
TAG = re.compile(
    rf"<(?P<closes>/?)(?P<name>[A-Za-z][A-Za-z0-9]*+)(?P<rest>(?:[\s/](?:{ASSIGNMENT}|[^<>=])*+)?)>"
)
TAG_OR_COMMENT = re.compile(rf"<!--(?:-?>|.*?-->)|{TAG.pattern}", re.DOTALL)
LESS_THAN = re.compile(f"{TAG_OR_COMMENT.pattern}|<", re.DOTALL)


def stray_words(tag: re.Match[str]) -> list[str]:
    """Returns what stands in a tag and is no attribute."""
    words = re.findall(r"[^\W_]+", re.sub(ASSIGNMENT, " ", tag["rest"])) if tag["rest"] else []
    return [word for word in words if word.lower() not in VALUELESS_ATTRIBUTES]


def is_markup(found: re.Match[str]) -> bool:
    """Tells whether a match of `TAG_OR_COMMENT` is HTML, and not text that looks like it."""
    if not found["name"]:
        return found[0] != "<"
    name, rest = found["name"].lower(), found["rest"]
    if not (name in SAFE_TAGS or name in ACTIVE_TAGS or name in WRAPPER_TAGS):
        return False
    if re.search("=\\s*[\"']", rest) or (found["closes"] and not rest.strip()):
        return True
    if stray_words(found) or re.search(r"[^\w\s/]", re.sub(ASSIGNMENT, "", rest)):
        return False
    if rest or name in NEVER_CLOSED:
        return True
    could_be_a_type = (
        found.string[found.start() - 1 : found.start()].isalnum() or name in WRAPPER_TAGS
    )
    closer = re.compile(f"</{name}", re.IGNORECASE)
    return not could_be_a_type or closer.search(found.string, found.end()) is not None


def with_text_escaped(markup: str) -> str:
    """Escapes each `<` that is only text in a block of HTML, where a browser would see a tag."""

    def escaped(found: re.Match[str]) -> str:
        return found[0] if is_markup(found) else found[0].replace("<", "&lt;")

    return LESS_THAN.sub(escaped, markup)
