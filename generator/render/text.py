"""A rendered passage, as templates take it."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from generator.i18n.languages import Language

BLOCK_TAG = re.compile(r"<(/?)(p|pre|div|figure|figcaption)(?=[ >])")
ID = re.compile(r'(<\w+[^<>]*?) id="[^"]*"')


@dataclass(frozen=True)
class Text:
    html: Markup
    language: Language

    @property
    def inline(self) -> "Text":
        """The same text with spans that are styled as its blocks, since a label may hold none."""
        html = BLOCK_TAG.sub(lambda t: "</span" if t[1] else f'<span data-as="{t[2]}"', self.html)
        return Text(Markup(html), self.language)

    @property
    def repeated(self) -> "Text":
        """The same text with no ids, to stand on its page a second time."""
        return Text(Markup(ID.sub(r"\1", str(self.html))), self.language)
