"""Records that translations match today's source."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.authoring.records import record_source
from generator.i18n.states import state_of
from generator.model.problems import Report, UsageError
from generator.model.site import Puzzle, Site, State
from generator.system.files import Transaction
from generator.system.terminal import command


@dataclass
class Acceptance:
    states_before: dict[str, State] = field(default_factory=dict)  # by slug, of those accepted
    refusals: Report = field(default_factory=Report)


def accept(site: Site, code: str, named: Sequence[Puzzle] = ()) -> Acceptance:
    """Accepts the named puzzles' translations, or else all that the language has."""
    if code not in site.folders:
        start = command(site.root, "translate", code)
        raise UsageError(f"there is no '{code}' yet; start it with '{start}'")
    if site.puzzles and all(puzzle.source.language == code for puzzle in site.puzzles):
        raise UsageError(f"'{code}' is the source language; name one that is translated from it")
    done = Acceptance()
    with Transaction() as changes:
        for puzzle in named or [p for p in site.puzzles if code in p.translations]:
            if not _is_acceptable(puzzle, code, site.root, done.refusals):
                continue
            done.states_before[puzzle.slug] = state_of(puzzle, code)
            record_source(site, puzzle.source, site.folders[code], changes, is_accepted=True)
    # Among many, a draft is just passed over. Named, or with nothing else to accept, it fails.
    if named or not done.states_before:
        done.refusals.make_strict()
    return done


def _is_acceptable(puzzle: Puzzle, code: str, root: Path, refusals: Report) -> bool:
    translation = puzzle.translations.get(code)
    if not translation:
        mend = f"start one with '{command(root, 'translate', code, puzzle.slug)}'"
        refusals.warn(puzzle.source.path, 1, "missing", f"it has no translation; {mend}")
        return False
    if translation.draft:
        message = "a draft can't be accepted; when it is ready, remove this line"
        line = translation.line_of(translation.front.draft_marks[0])
        refusals.warn(translation.path, line, "draft", message)
    return not translation.draft
