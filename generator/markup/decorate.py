"""The last touches on sanitised HTML: addresses, headings and boxes for wide content."""

import html
import re
from collections.abc import Callable

# Sanitised HTML is regular: lower-case names, and each value in double quotes.
TAG = re.compile(r'<(/?)([a-z][a-z0-9]*+)((?:[^">]++|"[^"]*+")*+)>')
ATTRIBUTE = re.compile(r' ([a-z-]++)="([^"]*+)"')
HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>")
TO_DECORATE = re.compile(r"<(?:a |img|table|pre|h[1-6])")
FIRST_HEADING_LEVEL = 3  # under the page's title and the section's

# Takes an address and whether it is an image's; gives the one to publish, or None if it is broken.
Resolve = Callable[[str, bool], str | None]


def decorate(markup: str, resolve: Resolve, anchors: set[str]) -> str:
    if not TO_DECORATE.search(markup):
        return markup
    markup = HEADING.sub(lambda heading: _with_anchor(heading, anchors), markup)
    levels = sorted({name for _, name, _ in TAG.findall(markup) if re.fullmatch(r"h\d", name)})

    def decorate_tag(tag: re.Match[str]) -> str:
        closes, name, attributes = tag.groups()
        if name in levels:
            return f"<{closes}h{min(6, FIRST_HEADING_LEVEL + levels.index(name))}{attributes}>"
        if name == "table":
            return "</table></div>" if closes else f'<div class="scroll">{tag[0]}'
        if name == "pre" and not closes:
            return f'<pre class="scroll"{attributes}>'
        if name in ("a", "img") and not closes:
            return _with_address(name, dict(ATTRIBUTE.findall(attributes)), resolve)
        return tag[0]

    return TAG.sub(decorate_tag, markup)


def _with_anchor(heading: re.Match[str], anchors: set[str]) -> str:
    words = re.findall(r"\w+", html.unescape(TAG.sub("", heading[2])).lower())
    if not words:
        return heading[0]
    anchor = "-".join(words)
    while anchor in anchors:
        anchor += f"-{len(anchors)}"
    anchors.add(anchor)
    return f'<h{heading[1]} id="{anchor}">{heading[2]}</h{heading[1]}>'


def _with_address(name: str, attributes: dict[str, str], resolve: Resolve) -> str:
    key = "src" if name == "img" else "href"
    address = resolve(html.unescape(attributes[key]), name == "img") if key in attributes else None
    if address is not None:
        attributes[key] = html.escape(address)
    elif name == "img":
        description = attributes.get("alt", "").replace("<", "&lt;")
        return f'<span class="broken">{description}</span>'
    else:
        attributes.pop(key, None)
    if name == "img":
        attributes = {"alt": "", **attributes, "loading": "lazy"}
    return f"<{name}" + "".join(f' {key}="{value}"' for key, value in attributes.items()) + ">"
