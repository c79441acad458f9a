"""What a translator can do at a desk. Each action starts from the files as they are on disk."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from generator.authoring.catalog_update import add_entries, blank_entries
from generator.authoring.language_folder import LanguageFolder, OpenPuzzle
from generator.authoring.plans import editing
from generator.authoring.settings import record_source_language
from generator.authoring.units import MESSAGES, Refused, Unit, checked_text
from generator.check.findings import silencer
from generator.desk.last_build import LastBuild
from generator.desk.papers import Desk, Papers
from generator.desk.sheet import SECONDS, Row, place_findings, rows_of
from generator.i18n.languages import language_code
from generator.model.problems import ContentError, Report, counted, excerpt
from generator.model.text_file import TextFile
from generator.read.catalogs import read_catalogs
from generator.system.files import Transaction
from generator.system.fingerprints import digest
from generator.system.limits import Place, time_limit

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
    html: str = ""  # of that row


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
    edited = _with_text(papers, unit, request.text)
    _write(papers, edited)
    now = edited.units.get(request.unit)
    is_a_copy = now and now.is_untranslated and unit.section != MESSAGES
    return Reply("Saved. It reads as its source does." if is_a_copy else "Saved.")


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
    edited = _with_text(papers, _requested_unit(request, papers), request.text)
    if not (unit := edited.units.get(request.unit)):
        return Reply()
    with time_limit(SECONDS, Place(str(papers.desk.path), 1, "prose")):
        (row,) = rows_of(edited, {request.unit: unit}, report := Report())
    findings = edited.message_findings() if unit.section == MESSAGES else edited.prose_findings()
    # Until the text is saved, there is nothing to silence.
    place_findings([row], edited, [], [*findings, *report.problems])
    return Reply(row=row)


def _silence(request: Request, papers: Papers) -> Reply:
    row = Row(request.unit, _requested_unit(request, papers))
    place_findings([row], papers, [*papers.prose_findings(), *papers.message_findings()], [])
    if not (finding := next((f for f in row.findings if (f.message,) == request.seen), None)):
        raise Conflict("that finding is gone")
    comment = silencer(finding, row.findings)
    if papers.messages and row.unit.section == MESSAGES:
        edited = replace(papers, messages=papers.messages.with_comment(row.unit, comment))
    else:
        opened = _require_opened(papers)
        prose = opened.prose.with_comment(row.unit, comment)
        edited = replace(papers, opened=replace(opened, prose=prose))
    _write(papers, edited)
    return Reply("Silenced, by a comment in the file.")


def _finish(_: Request, papers: Papers) -> Reply:
    opened = _require_opened(papers)
    if opened.data is None:
        raise Refused("nothing is translated yet; save a text first")
    _write(papers, replace(papers, opened=replace(opened, prose=opened.prose.without_draft_mark())))
    return Reply("It is no longer a draft, so readers will see it.")


def _accept(request: Request, papers: Papers) -> Reply:
    opened = _require_opened(papers)
    if opened.prose.document.draft:
        raise Refused("a draft can't be accepted; finish it first")
    if request.seen != (papers.source_stamp,):
        raise Conflict("the source has just changed; look at it again")
    with Transaction() as changes:
        papers.desk.folder.record(opened.prose.source, changes, is_accepted=True)
    count = len(papers.prose_findings()) + len(papers.message_findings())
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
    "finish": _finish,
    "accept": _accept,
    "set-record-aside": _set_record_aside,
}


def _require_opened(papers: Papers) -> OpenPuzzle:
    if not papers.opened:
        raise Refused("a file has errors; mend those first")
    return papers.opened


def _requested_unit(request: Request, papers: Papers) -> Unit:
    if unit := papers.units.get(request.unit):
        return unit
    if papers.errors:
        raise Refused("a file has errors; mend those first")
    raise Conflict("the source of this text has just changed; look at it again")


def _with_text(papers: Papers, unit: Unit, text: tuple[str, ...]) -> Papers:
    with time_limit(SECONDS, Place(str(papers.desk.path), 1, "prose")):
        if papers.messages and unit.section == MESSAGES:
            return replace(papers, messages=papers.messages.with_forms([(unit, text)]))
        opened = _require_opened(papers)
        prose = opened.prose.with_text(unit, "".join(text))
        return replace(papers, opened=replace(opened, prose=prose))


def _write(before: Papers, after: Papers) -> None:
    folder = before.desk.folder
    with Transaction() as changes:
        if before.opened and after.opened and after.opened is not before.opened:
            folder.write_prose(before.opened, after.opened.prose, changes)
        if before.messages and after.messages and after.messages is not before.messages:
            if before.opened and folder.needs_draft(before.opened):
                folder.write_prose(before.opened, before.opened.prose, changes)
            path = Path(before.messages.catalogs[0].path)
            folder.write(path, before.messages.data, after.messages.data, changes)


def start_language(latest: LastBuild, name: str) -> str:
    """Makes a language's folder and catalog, and returns its code. It starts no draft."""
    if not (code := language_code(name.strip())):
        raise Refused(f"'{excerpt(name)}' is not a language; use a code such as de or pt-BR")
    if not (site := latest.site) or not site.settings.source_language:
        raise Refused("the site has errors; mend those first")
    if code in site.folders:
        raise Refused(f"the site has '{code}' already")
    folder, report = LanguageFolder(site, code), Report()
    catalogs = read_catalogs(code, folder.path, report)
    folder.require_own(Path(catalogs[0].path))
    with editing(site.root, report), Transaction() as changes:
        if site.settings.source_language != "en":  # English is inferred, whatever is added
            record_source_language(site.root, site.settings.source_language, changes)
        add_entries(catalogs[0], code, blank_entries(latest.needed, catalogs), changes, report)
    return code
