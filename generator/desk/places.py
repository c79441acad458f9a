"""Groups the messages that all pages share by where readers see them."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.i18n.grid_words import CELL_LABELS
from generator.i18n.puzzle_words import DRAG_LABEL, PLACE_LABEL, TAP_LABEL
from generator.markup.decorations import HELD_FOLD, LABELS
from generator.model.messages import FOLDER, SETTING, SHARED_CONTEXTS, TAG, MessageId
from generator.model.site import Site
from generator.model.solved import Solved
from generator.theme import Theme
from generator.theme.messages import script_messages, template_messages


class Place(NamedTuple):
    title: str
    files: str = ""  # the templates and scripts whose messages show there, by their bare names
    is_used: bool = True  # by some page of this site


EVERY_PAGE = Place("On every page", "base")
INDEX = Place("The index and the sets", "index front set")
PUZZLE = Place("A puzzle's page", "puzzle assignment clues explanation macros start")
ANSWERS = Place(
    "Answers and worked steps", "answer asking questions right-answers solution page judge"
)
GAMES = Place("Games", "board play")
CODING = Place("Coding", "task hints workbench")
OWN = Place("This site's own templates and figures")
PROSE = Place("Boxes and lists within a text")
NOTICES = Place("Notices", "notice sealed cards core presenting")
WORK = Place("The reader's saved work", "work")
PAPER = Place("On paper", "pack booklet key paper sheet")
RARE = Place("The feed, and pages that have moved", "feed 404 redirect")
# The most seen first.
PLACES = (EVERY_PAGE, INDEX, PUZZLE, ANSWERS, GAMES, CODING, OWN, PROSE, NOTICES, WORK, PAPER, RARE)

BY_CONTEXT = {SETTING: EVERY_PAGE, TAG: INDEX, FOLDER: INDEX}
# The messages that no template or script names.
BY_TEXT = {
    **dict.fromkeys(LABELS, PROSE),
    **dict.fromkeys((*CELL_LABELS.values(), PLACE_LABEL, TAP_LABEL, DRAG_LABEL), GAMES),
    HELD_FOLD: NOTICES,
}


def places_of(
    keys: Iterable[MessageId], site: Site, solved: Mapping[str, Solved | None], theme: Theme
) -> dict[MessageId, Place]:
    """Returns each shared message's place, the most seen first. Those of no page are last."""
    named = _named_in_files(theme)
    is_used = {
        GAMES: any(case.game for own in solved.values() if own for case in own.cases),
        CODING: any(puzzle.source.code.hints for puzzle in site.puzzles),
    }
    found = {
        key: BY_CONTEXT.get(key.context) or named.get(key) or BY_TEXT.get(key.text, ANSWERS)
        for key in keys
        if key.context in SHARED_CONTEXTS
    }
    ranked = sorted(PLACES, key=lambda place: not is_used.get(place, True))
    return {
        key: place._replace(is_used=is_used.get(place, True))
        for key, place in sorted(found.items(), key=lambda pair: ranked.index(pair[1]))
    }


def _named_in_files(theme: Theme) -> dict[MessageId, Place]:
    """Returns, for each message of the theme, the most seen of the places that show it."""
    found: dict[MessageId, Place] = {}
    for name in sorted(theme.paths, key=lambda name: PLACES.index(_place_of_file(name))):
        in_scripts = (MessageId("", text) for text in script_messages(theme, [name]))
        for key in (*template_messages(theme, [name]), *in_scripts):
            found.setdefault(key, _place_of_file(name))
    return found


def _place_of_file(name: str) -> Place:
    bare = re.sub(r"\A(?:cocco/)?(?:parts/|assets/scripts/(?:late/)?)?|\.\w+\Z", "", name)
    return next((place for place in PLACES if bare in place.files.split()), OWN)
