"""What a site publishes of its games: a graph for each case, or the rules of a live game."""

import json
from collections.abc import Iterator

from generator.model.solved import Game, Solved
from generator.render.assets import exporting
from generator.system import installation
from generator.system.fingerprints import fingerprint

# The modules of Cocco's that play a live game in the browser: `solve/live.py` and its imports.
ENGINE = (
    *(f"model/{name}.py" for name in ("grids", "steps", "values")),
    *(f"solve/{name}.py" for name in ("conversion", "grids", "live", "rules", "search", "views")),
)


def game_scripts(slug: str, solved: Solved) -> Iterator[tuple[str, bytes]]:
    """Yields the scripts that the pages of all languages load at the first move."""
    if files := solved.live_files:
        engine = {name: (installation.PACKAGE / name).read_text("utf-8") for name in ENGINE}
        rules = {"solver": next(iter(files)), "files": files, "engine": engine}
        yield f"assets/games/{slug}/live.js", exporting(json.dumps(rules))
    for case in solved.cases:
        if case.game and case.game.graph:
            yield f"assets/games/{slug}/{case.key}.js", exporting(case.game.graph)


def game_for_scripts(game: Game, solved: Solved) -> dict[str, object]:
    """Returns what a page knows of a game before it loads anything, as `types.js` describes it."""
    return {
        "opening": game.opening,
        "least": game.least,
        "isSolvable": game.is_solvable,
        "isLive": not game.graph,
        "stamp": fingerprint(game.graph or list(solved.live_files.values()))[:8],
    }
