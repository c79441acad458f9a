"""Spots the copies that file managers and synced folders leave beside a puzzle."""

import os
import re
from collections.abc import Sequence
from functools import lru_cache

from generator.model.documents import Document
from generator.model.problems import Report

# "a copy 2", "a - Copia", "a (1)", "Copy of a", and a sync program's "a (… conflicted copy …)".
COPY = r"(?:copy|copia|cópia|copie|kopie|kopia|копия|копія|のコピー|コピー|副本)"
COPY_NAME = re.compile(
    rf"(?:{COPY} (?:of|di|de|von) (.+)|(.+?)(?:[ _-]*\(?{COPY}[ _-]*\(?\d*\)?| ?\(\d+\)"
    r"| \(.*conflict.*\)|\.sync-conflict-.*))\.md",
    re.IGNORECASE,
)


def without_copies(documents: Sequence[Document], report: Report) -> list[Document]:
    by_path = {document.path: document for document in documents}
    kept = []
    for document in documents:
        original = by_path.get(_path_of_original(document.path))
        if original and not _is_its_own(document, original):
            mend = "delete it, or give it a title, an id and a dashedName of its own"
            message = f"this looks like a stray copy of {original.path}, so it is left out; {mend}"
            report.warn(document.path, 1, "stray-copy", message)
        else:
            kept.append(document)
    return kept


@lru_cache(maxsize=16_384)  # the preview asks again after every save
def _path_of_original(path: str) -> str:
    """Returns the path of the file that this is named as a copy of; empty if it is not."""
    folder, name = os.path.split(path)
    copy = COPY_NAME.fullmatch(name)
    return os.path.join(folder, f"{copy[1] or copy[2]}{name[-3:]}") if copy else ""


def _is_its_own(document: Document, original: Document) -> bool:
    """Tells whether a file named like a copy is another puzzle, as "carbon-copy" may be."""
    if document.meta("dashedName"):
        return document.slug != original.slug
    shares_id = document.meta("id") and document.meta("id") == original.meta("id")
    return document.title.text != original.title.text and not shares_id
