"""pandoc's divisions, which stand between lines of `:::`."""

import html
from itertools import chain
from xml.etree.ElementTree import Element

from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor

from generator.markup.boxes import ALERTS, BOX_TITLES, look_of
from generator.markup.extensions.attributes import is_hidden_by, parsed_attributes
from generator.markup.extensions.lines import DIVISION, Lines
from generator.markup.tree import raw_html

# These get a box with their name for its title. Any other only lays its text out.
NAMED_BOXES = {*chain(*ALERTS.values()), *map(str.lower, BOX_TITLES)}


class Division(BlockProcessor):
    def __init__(self, parser: BlockParser, closers: list[str]) -> None:
        super().__init__(parser)
        self.closers = closers  # of those that are open

    def test(self, parent: Element, block: str) -> bool:
        line = DIVISION.match(block)
        return bool(line and (line[1] or self.closers))

    def run(self, parent: Element, blocks: list[str]) -> None:
        with Lines(blocks) as lines:
            line = DIVISION.match(lines.take())
        assert line
        if not line[1]:
            parent.append(raw_html(self.closers.pop()))
            return
        first, _, words = line[1].partition(" ")
        attributes = parsed_attributes(line[1] if first[0] == "{" else f"{{.{first}}}")
        names = [name.removeprefix("callout-") for name in attributes["class"].lower().split()]
        name = next((name for name in names if name in NAMED_BOXES), "")
        own_title = attributes.get("title", "" if first[0] == "{" else words)
        # A name that has translations stays, since "Solution" is what a sealed page looks for.
        is_named = name.capitalize() in BOX_TITLES or not own_title
        title = ": ".join(filter(None, (name.capitalize() * is_named, own_title)))
        is_fold = name == "spoiler" or "details" in names or attributes.get("collapse") == "true"
        self._open(parent, attributes, look_of(name), title or "Spoiler" * is_fold, is_fold)

    def _open(
        self, parent: Element, attributes: dict[str, str], look: str, title: str, is_fold: bool
    ) -> None:
        tag = "details" if is_fold else "div"
        own: dict[str, str] = {
            name: attributes[name] for name in ("id", "style") if name in attributes
        }
        own |= {"hidden": ""} if is_hidden_by(attributes) else {}
        own |= {"class": look if is_fold else f"admonition {look}"} if title else {}
        typed = "".join(f' {name}="{html.escape(value)}"' for name, value in own.items())
        parent.append(raw_html(f"<{tag}{typed}>"))
        if title:
            parent.append(
                Element("summary") if is_fold else Element("p", {"class": "admonition-title"})
            )
            parent[-1].text = title
        self.closers.append(f"</{tag}>")
