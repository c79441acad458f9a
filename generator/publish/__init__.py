"""Step four: puts the rendered files in the output folder, and touches nothing else there."""

import contextlib
import fcntl
import json
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from generator.model.problems import ContentError, Report

MANIFEST = ".cocco-manifest.json"
# Files are written one at a time under this name, so a killed build leaves one stray at most.
SCRATCH = ".cocco-writing"
FORMAT = 1


def publish(files: Mapping[str, bytes], output: Path, report: Report) -> int:
    """Returns how many files it wrote."""
    written = 0
    with report.catching(), _locked(output):
        written_before = _read_manifest(output)
        changed = [name for name, data in files.items() if read_published(output, name) != data]
        _check_way(changed, written_before, output, report)
        if report.failed:
            return 0
        _write_manifest(output, written_before | files.keys())
        # Assets go first, so that no page is ever there without what it needs.
        for name in sorted(changed, key=lambda name: (name.endswith(".html"), -name.count("/"))):
            _write(output, name, files[name])
            written += 1
        _remove(output, written_before - files.keys())
        _write_manifest(output, files)
    return written


def clean(output: Path, report: Report) -> None:
    """Removes all that builds have written."""
    if output.is_dir():
        with report.catching(), _locked(output):
            _remove(output, _read_manifest(output))
            (output / MANIFEST).unlink(missing_ok=True)


def read_published(output: Path, name: str) -> bytes | None:
    try:
        with open(f"{output}/{name}", "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return None


@contextlib.contextmanager
def _locked(output: Path) -> Iterator[None]:
    try:
        output.mkdir(parents=True, exist_ok=True)
        with contextlib.ExitStack() as stack:
            folder = os.open(output, os.O_RDONLY)
            stack.callback(os.close, folder)
            fcntl.flock(folder, fcntl.LOCK_EX)  # the system frees it if the build is killed
            (output / SCRATCH).unlink(missing_ok=True)
            stack.callback((output / SCRATCH).unlink, missing_ok=True)
            yield
    except OSError as error:
        message = f"can't write the site ({error.strerror}); mend that and build again"
        raise ContentError(error.filename2 or output, 1, "unwritable", message) from error


def _check_way(
    changed: Iterable[str], written_before: Collection[str], output: Path, report: Report
) -> None:
    folders: set[str] = set()
    for name in changed:
        if name not in written_before and os.path.lexists(f"{output}/{name}"):
            message = "Cocco did not write this file and won't replace it; move it away"
            report.error(output / name, 1, "foreign-file", message)
        folders.update(_folders_above(name))
    for folder in folders:
        path = f"{output}/{folder}"
        if os.path.lexists(path) and (os.path.islink(path) or not os.path.isdir(path)):
            message = "the site needs a real folder here, not a file or a link; move it away"
            report.error(path, 1, "foreign-file", message)


def _folders_above(name: str) -> Iterator[str]:
    """The nearest first."""
    while name := os.path.dirname(name):
        yield name


def _write(output: Path, name: str, data: bytes) -> None:
    scratch, target = f"{output}/{SCRATCH}", f"{output}/{name}"
    with open(scratch, "xb") as file:
        file.write(data)
    os.makedirs(os.path.dirname(target), exist_ok=True)
    os.replace(scratch, target)


def _remove(output: Path, names: Iterable[str]) -> None:
    for name in names:
        folders = [output / folder for folder in _folders_above(name)]
        if any(folder.is_symlink() for folder in folders):
            continue
        if not (output / name).is_dir():
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                (output / name).unlink()
        for folder in folders:
            with contextlib.suppress(OSError):  # it still holds something
                folder.rmdir()


def _read_manifest(output: Path) -> set[str]:
    if (stored := read_published(output, MANIFEST)) is None:
        return set()
    try:
        names = set(json.loads(stored)["files"])
        if all(not {"", ".", ".."} & set(name.split("/")) for name in names):
            return names
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    message = "this list of the site's files is damaged; delete it and the built pages, and rebuild"
    raise ContentError(output / MANIFEST, 1, "manifest", message)


def _write_manifest(output: Path, names: Iterable[str]) -> None:
    data = json.dumps({"format": FORMAT, "files": sorted(names)}, indent=0).encode() + b"\n"
    if read_published(output, MANIFEST) != data:
        _write(output, MANIFEST, data)
