"""A language's list of puzzles."""

import re
from collections.abc import Iterable
from itertools import groupby

from generator.i18n.words import Words
from generator.model.messages import MessageId
from generator.model.pages import RenderedPage
from generator.render.links import page_path
from generator.render.pages import Page


def index_page(puzzles: Iterable[RenderedPage], words: Words) -> Page:
    cards = [puzzle.card for puzzle in puzzles if puzzle.card]
    groups = [
        ([_folder_title(name, words) for name in folders], list(group))
        for folders, group in groupby(cards, lambda card: card.folders)
    ]
    variables = {"groups": groups, "count": len(cards)}
    return Page(page_path(words.language), "index.html", words.language, variables)


def _folder_title(name: str, words: Words) -> str:
    plain = re.sub(r"[-_]+", " ", re.sub(r"^\d+[-_](?=.)", "", name))
    title = re.sub(r"^\w|\b\w(?=\w{3})", lambda initial: initial[0].upper(), plain)
    return words.optional(MessageId("folder", name)) or title
