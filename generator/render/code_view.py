"""A puzzle's code as its page shows it. With two languages, the reader's choice hides one."""

from collections.abc import Collection, Iterable

from markupsafe import Markup

from generator.markup.highlight import highlight
from generator.model.documents import LANGUAGE_NAMES, Code


def shown(code: Code, language: str, choices: Collection[str]) -> Markup:
    """Returns a block's HTML. `language` is the reader's, which a test's own may not be."""
    block = highlight(code.text, code.language)
    if sum(name in choices for name in LANGUAGE_NAMES) < 2 or language not in LANGUAGE_NAMES:
        return block
    labelled = Markup('<div data-coding="{}"><p class="eyebrow">{}</p>{}</div>')
    return labelled.format(language, LANGUAGE_NAMES[language], block)


def shown_together(blocks: Iterable[tuple[str, Code]], choices: Collection[str]) -> Markup:
    return Markup().join(shown(code, language, choices) for language, code in blocks)
