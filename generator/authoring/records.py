"""Records the source that a translation is made from."""

from dataclasses import replace
from pathlib import Path

from generator.i18n.records import Record, format_record, record_path
from generator.i18n.states import puzzle_messages
from generator.markup.wording import wording_of
from generator.model.documents import Document
from generator.model.problems import Report
from generator.model.site import Site, Wording
from generator.read.records import read_records, record_of
from generator.system.files import Transaction


def record_source(
    site: Site, source: Document, folder: Path, changes: Transaction, *, is_accepted: bool
) -> None:
    messages = puzzle_messages(site.catalogs[source.language]).get(source.slug, {})
    record = Record(source.meta("id"), wording_of(source), messages, is_accepted)
    path, data = record_path(folder, source.slug), format_record(record).encode()
    if not path.exists() or path.read_bytes().replace(b"\r\n", b"\n") != data:
        changes.write(path, data)


def revise_record(
    site: Site, source: Document, folder: Path, sections: Wording, changes: Transaction
) -> None:
    """Notes what some sections now translate, or by an empty one that it translates nothing yet.

    The translation then has to be accepted again.
    """
    if not (record := record_of(source, read_records(folder, site.root, Report()))):
        return
    wording = {name: texts for name, texts in {**record.wording, **sections}.items() if texts}
    revised = replace(record, wording=wording, is_accepted=False)
    changes.write(record_path(folder, source.slug), format_record(revised).encode())
