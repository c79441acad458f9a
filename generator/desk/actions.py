"""What a translator can do at a desk. Each action starts from the files as they are on disk."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from generator.authoring.code_blocks import TranslatedBlocks
from generator.authoring.moved_choices import MovedChoices
from generator.authoring.plans import editing
from generator.authoring.units import MESSAGES, Refused, Unit, checked_text
from generator.desk import silencing
from generator.desk.papers import MEND_FIRST, Desk, Papers
from generator.desk.rows import Row, rows_of, take_own
from generator.markup.wording import wording_of
from generator.model.problems import ContentError, Problem, Report, counted
from generator.model.sections import question_kind
from generator.model.site import Wording
from generator.model.text_file import TextFile
from generator.system.files import Transaction
from generator.system.fingerprints import digest

WHOLE_FILE = "file"  # in place of a unit's name


@dataclass(frozen=True)
class Request:
    """What a page asks for."""

    action: str
    unit: str
    seen: tuple[str, ...]  # what the page showed of the thing that it asks to change
    text: tuple[str, ...]


@dataclass(frozen=True)
class Reply:
    said: str = ""
    status: int = 200
    row: Row | None = None  # as it would be, for a text that is only tried
    html: str = ""  # of that row, or of another part of a page that was asked for
    address: str = ""  # of the page to go on to


class Conflict(Refused):
    pass


def perform(job: tuple[Desk, Request]) -> Reply:
    """Takes an action, and turns each refusal into a reply that says why."""
    desk, request = job
    try:
        is_reading = request.action == "try"
        with nullcontext() if is_reading else editing(desk.folder.site.root, Report()):
            return ACTIONS[request.action](request, Papers.of(desk))
    except Refused as refusal:
        return Reply(str(refusal), 409 if isinstance(refusal, Conflict) else 422)
    except ContentError as error:
        return Reply(error.problem.message, 422)
    except OSError as error:
        return Reply(f"can't write {error.filename} ({error.strerror}); check the disk", 422)


def _save(request: Request, papers: Papers) -> Reply:
    if request.unit == WHOLE_FILE:
        return _save_whole_file(request, papers.desk)
    unit = _requested_unit(request, papers)
    if unit.text not in (request.seen, request.text):
        raise Conflict("this text has changed on disk; choose between the two")
    edited = _with_text(papers, request.unit, request.text)
    if (copy := _copy_of_its_source(edited, request.unit)) is not None:
        edited = silencing.with_name_kept(edited, copy)
    _write(papers, edited, _now_translated(papers, unit, request.text))
    if _copy_of_its_source(edited, request.unit):
        return Reply("Saved, but it is still the source's text.")
    return Reply("Saved.")


def _now_translated(papers: Papers, unit: Unit, text: tuple[str, ...]) -> Wording:
    """Returns a changed choice's source, so that its new text is not moved as if it were old."""
    is_mended = unit.was is not None and text != unit.text
    if not is_mended or question_kind(unit.section) not in ("choice", "feedback"):
        return {}
    is_whole = sum(other.section == unit.section for other in papers.prose.pairs) == 1
    return {unit.section: wording_of(papers.prose.source).get(unit.section, ())} if is_whole else {}


def _copy_of_its_source(papers: Papers, name: str) -> Unit | None:
    """Returns a paragraph that is still to do though it has just been saved."""
    unit = papers.units.get(name)
    return unit if unit and unit.is_untranslated and unit.section != MESSAGES else None


def _save_whole_file(request: Request, desk: Desk) -> Reply:
    file = desk.whole_file()
    if not file or (file.text,) not in (request.seen, request.text):
        raise Conflict("the file has changed on disk; choose between the two")
    edited = file.replaced(0, len(file.text), TextFile("".join(request.text)).text)
    checked_text(edited)
    with Transaction() as changes:
        desk.folder.write(desk.path, file.data, edited.data, changes)
    return Reply("Saved.")


def _try(request: Request, papers: Papers) -> Reply:
    _requested_unit(request, papers)
    edited = _with_text(papers, request.unit, request.text)
    if not (unit := edited.units.get(request.unit)):
        return Reply()
    with papers.desk.time_limit():
        (row,) = rows_of(edited, {request.unit: unit}, report := Report())
    # Until the text is saved, there is nothing to silence.
    row.warnings = take_own(row, [*edited.findings.open, *report.problems], edited)
    return Reply(row=row)


def _silence(request: Request, papers: Papers) -> Reply:
    finding = _requested_finding(request, papers, papers.findings.open)
    _write(papers, silencing.silenced(papers, finding))
    return Reply("Silenced, until this text or its source changes.")


def _unsilence(request: Request, papers: Papers) -> Reply:
    finding = _requested_finding(request, papers, papers.findings.silenced)
    _write(papers, silencing.unsilenced(papers, finding))
    return Reply("The finding is open again.")


def _move_choices(request: Request, papers: Papers) -> Reply:
    moved = MovedChoices(papers.prose)
    if request.seen != (papers.source_stamp,) or not moved.questions:
        raise Conflict("the choices have just changed; look at them again")
    _write(papers, papers.with_prose(moved.followed()), moved.recorded_anew())
    return Reply("Each translation is with its choice again.")


def _finish(_: Request, papers: Papers) -> Reply:
    if papers.opened and papers.opened.data is None:
        raise Refused("nothing is translated yet; save a text first")
    finished = papers.prose.without_draft_mark()
    _write(papers, papers.with_prose(finished))
    return Reply("It is no longer a draft, so readers will see it.")


def _accept(request: Request, papers: Papers) -> Reply:
    if papers.prose.document.draft:
        raise Refused("a draft can't be accepted; finish it first")
    if request.seen != (papers.source_stamp,):
        raise Conflict("the source has just changed; look at it again")
    with Transaction() as changes:
        papers.desk.folder.record(papers.prose.source, changes, is_accepted=True)
    count = len(papers.findings.open)
    return Reply(
        f"Accepted, with {counted(count, 'finding')} still open." if count else "Accepted."
    )


def _set_record_aside(_: Request, papers: Papers) -> Reply:
    if not (path := papers.damaged_record):
        raise Conflict("the record has just been mended or removed")
    data = papers.desk.folder.read(path) or b""
    kept = path.with_suffix(f".damaged-{digest(data)[:8]}")
    with Transaction() as changes:
        changes.write(kept, data)
        changes.remove(path)
    return Reply(f"It is kept as {kept.name}. Read the translation through, then accept it.")


ACTIONS: Mapping[str, Callable[[Request, Papers], Reply]] = {
    "save": _save,
    "try": _try,
    "silence": _silence,
    "unsilence": _unsilence,
    "move-choices": _move_choices,
    "finish": _finish,
    "accept": _accept,
    "set-record-aside": _set_record_aside,
}


def _requested_unit(request: Request, papers: Papers) -> Unit:
    if unit := papers.units.get(request.unit):
        return unit
    if papers.errors:
        raise Refused(MEND_FIRST)
    raise Conflict("the source of this text has just changed; look at it again")


def _requested_finding(request: Request, papers: Papers, among: Iterable[Problem]) -> Problem:
    unit = papers.units.get(request.unit)
    for finding in among:
        is_its_own = not unit or papers.is_about(unit, finding)
        if is_its_own and (finding.message, finding.stamp) == request.seen:
            return finding
    raise Conflict("that finding has just changed; look at it again")


def _with_text(papers: Papers, name: str, text: tuple[str, ...]) -> Papers:
    if text != papers.units[name].text:
        papers = silencing.without_silencers_of(papers, papers.units[name])
    unit = papers.units[name]
    with papers.desk.time_limit():
        if papers.messages and unit.section == MESSAGES:
            return papers.with_messages(papers.messages.with_forms([(unit, text)]))
        part = TranslatedBlocks(papers.prose) if unit.is_code else papers.prose
        return papers.with_prose(part.with_text(unit, "".join(text)))


def _write(before: Papers, after: Papers, recorded: Wording | None = None) -> None:
    folder = before.desk.folder
    with Transaction() as changes:
        if recorded:
            folder.revise_record(before.prose.source, recorded, changes)
        if before.opened and after.opened and after.opened is not before.opened:
            folder.write_prose(before.opened, after.opened.prose, changes)
        if before.messages and after.messages and after.messages is not before.messages:
            if before.opened and folder.needs_draft(before.opened):
                folder.write_prose(before.opened, before.opened.prose, changes)
            path = Path(before.messages.catalogs[0].path)
            folder.write(path, before.messages.data, after.messages.data, changes)
