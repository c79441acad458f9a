"""Changes to a content folder: one command at a time, and each one whole.

A *plan* says what each of several files is to hold. It is stored before the first is touched, so
if the command is killed, the next one finishes the job.
"""

import base64
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from generator.model.builds import templates_folder
from generator.model.problems import ContentError, Report
from generator.model.site import PLAN_FILE
from generator.read import require_content
from generator.system.files import LOCK, SCRATCH_FILES, Transaction, locked
from generator.system.fingerprints import digest, state_of_path
from generator.system.paths import is_inside

FORMAT = 1
# What `init` writes outside the content folder, each with its sample in `templates/scaffold`.
BESIDE_CONTENT = {
    ".gitignore": "gitignore",
    "README.md": "readme.md",
    ".github/workflows/pages.yml": "pages.yml",
}

Plan = Mapping[Path, bytes | None]  # None removes the file


class Change(NamedTuple):
    path: Path
    before: str  # the file's state when the plan was made
    after: bytes | None


class Finished(NamedTuple):
    """What a killed command had left undone."""

    job: str
    written: list[Path]


@contextmanager
def editing(root: Path, report: Report) -> Iterator[Finished]:
    """Waits for any other command that writes there, and finishes the job of a killed one."""
    require_content(root)
    with locked(root / LOCK):
        _remove_scratch(root)
        yield _finish(root, report) if os.path.lexists(root / PLAN_FILE) else Finished("", [])


def carry_out(root: Path, job: str, plan: Plan) -> list[Path]:
    """Carries out a plan, and returns the files written. If one fails, all is undone."""
    files = [
        {
            "path": Path(os.path.relpath(path, root)).as_posix(),
            "before": state_of_path(str(path)),
            "after": None if data is None else base64.b64encode(data).decode(),
        }
        for path, data in plan.items()
    ]
    stored = json.dumps({"format": FORMAT, "job": job, "files": files}, indent=2)
    with Transaction() as changes:
        changes.create(root / PLAN_FILE, stored.encode())
        return _apply(plan, root, changes)


def _apply(plan: Plan, root: Path, changes: Transaction) -> list[Path]:
    """Writes the plan's files, and removes last, so that every text is always in some file."""
    written = {path: data for path, data in plan.items() if data is not None}
    for path, data in written.items():
        changes.write(path, data)
    removed = [path for path in plan if path not in written]
    for path in (*removed, root / PLAN_FILE):
        changes.remove(path)
    return list(written)


def _finish(root: Path, report: Report) -> Finished:
    job, planned = _stored_plan(root)
    rest: dict[Path, bytes | None] = {}
    for path, before, after in planned:
        _remove_scratch(path.parent)
        if (state := state_of_path(str(path))) == ("" if after is None else digest(after)):
            continue
        if state == before:
            rest[path] = after
            continue
        outcome = "it is not removed"
        if after is not None:
            aside = path.with_name(f"{path.name}.{digest(after)[:8]}.bak")
            rest[aside], outcome = after, f"the planned text is in {aside.name}"
        message = f"this was edited after '{job}' was stopped, so {outcome}; compare the two"
        report.warn(path, 1, "unfinished", message)
    with Transaction() as changes:
        _apply(rest, root, changes)
    return Finished(job, [change.path for change in planned if change.after is not None])


def _stored_plan(root: Path) -> tuple[str, list[Change]]:
    path = root / PLAN_FILE
    try:
        stored = json.loads(path.read_bytes())
        planned = [
            Change(
                Path(os.path.normpath(root / file["path"])),
                file["before"],
                None if file["after"] is None else base64.b64decode(file["after"], validate=True),
            )
            for file in stored["files"]
        ]
        if stored["format"] == FORMAT and all(_is_ours(c.path, root) for c in planned):
            return str(stored["job"]), planned
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    mend = "delete it, and mend what 'cocco check' then reports"
    raise ContentError(path, 1, "unfinished", f"this plan is damaged, or not this site's; {mend}")


def _is_ours(path: Path, root: Path) -> bool:
    """Tells whether a plan may touch the path. A stored plan may be someone else's."""
    templates = templates_folder(root, None)
    beside = {Path(os.path.realpath(templates.parent), name) for name in BESIDE_CONTENT}
    is_within = is_inside(path, root) or is_inside(path, templates)
    return (is_within and ".git" not in path.parts) or Path(os.path.realpath(path)) in beside


def _remove_scratch(folder: Path) -> None:
    for path in folder.glob(SCRATCH_FILES):
        path.unlink()
