"""Records that translations match today's source."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.i18n.records import Record, format_record, record_path
from generator.i18n.states import state_of
from generator.markup.wording import wording_of
from generator.model.problems import Report, UsageError
from generator.model.site import Puzzle, Site, State
from generator.system.files import Transaction


@dataclass
class Acceptance:
    states_before: dict[str, State] = field(default_factory=dict)  # by slug, of those accepted
    refusals: Report = field(default_factory=Report)


def accept(site: Site, code: str, named: Sequence[Puzzle] = ()) -> Acceptance:
    """Accepts the named puzzles' translations, or else all that the language has."""
    if code not in site.folders:
        raise UsageError(f"there is no '{code}' yet; start it with 'cocco translate {code}'")
    if site.puzzles and all(puzzle.source.language == code for puzzle in site.puzzles):
        raise UsageError(f"'{code}' is the source language; name one that is translated from it")
    done = Acceptance()
    with Transaction() as changes:
        for puzzle in named or [p for p in site.puzzles if code in p.translations]:
            if not _is_acceptable(puzzle, code, done.refusals):
                continue
            done.states_before[puzzle.slug] = state_of(puzzle, code)
            if done.states_before[puzzle.slug] != "current":
                record = Record(puzzle.source.meta("id"), wording_of(puzzle.source))
                path = record_path(site.folders[code], puzzle.slug)
                changes.write(path, format_record(record).encode())
    # Among many, a draft is just passed over. Named, or with nothing else to accept, it fails.
    if named or not done.states_before:
        done.refusals.make_strict()
    return done


def _is_acceptable(puzzle: Puzzle, code: str, refusals: Report) -> bool:
    translation = puzzle.translations.get(code)
    if not translation:
        mend = f"start one with 'cocco translate {code} {puzzle.slug}'"
        refusals.warn(puzzle.source.path, 1, "missing", f"it has no translation; {mend}")
        return False
    if translation.draft:
        message = "a draft can't be accepted; when it is ready, remove this line"
        refusals.warn(translation.path, translation.line_of("draft"), "draft", message)
    return not translation.draft
