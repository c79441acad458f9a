"""Step four: puts the rendered files in the output folder, and touches nothing else there."""

from collections.abc import Iterable
from pathlib import Path

from generator.model.pages import SiteFiles
from generator.model.problems import ContentError, Report
from generator.publish import manifest
from generator.publish.folder import OutputFolder, folders_above
from generator.system.paths import folded

# Every build writes this file, so it marks a folder as Cocco's when the manifest is gone.
LANDMARK = "assets/runner.html"


def publish(files: SiteFiles, output: Path, report: Report) -> int:
    """Brings the output folder up to date with `files`, and returns how many it wrote."""
    folder, written = OutputFolder(output), 0
    if _is_up_to_date(folder, files):
        return 0
    with report.catching(), folder.writing():
        changed = {name for name, contents in files.items() if not folder.holds(name, contents)}
        listed = _earlier_files(folder, report, must_know=any(map(folder.has, changed)))
        # On a disk that ignores case, a stale name may be the very file that a new name needs.
        spellings = {folded(name): name for name in files}
        respelt = {name for name in listed - files.keys() if folded(name) in spellings}
        renamed = {spellings[folded(name)] for name in respelt}
        _check_way(changed, listed | renamed, folder, report)
        if report.failed:
            return 0

        _write_manifest(folder, listed | files.keys())
        for name in respelt:
            folder.remove(name)
        for name in sorted(changed | renamed, key=_assets_first):
            folder.write(name, files[name])
            written += 1
        for name in listed - files.keys() - respelt:
            folder.remove(name)
        _write_manifest(folder, files)
    return written


def clean(output: Path, report: Report) -> None:
    """Removes all that builds have written."""
    folder = OutputFolder(output)
    if output.is_dir():
        with report.catching(), folder.writing():
            for name in (*_earlier_files(folder, report, must_know=True), manifest.NAME):
                folder.remove(name)


def _is_up_to_date(folder: OutputFolder, files: SiteFiles) -> bool:
    if not folder.is_at_rest or not folder.holds(manifest.NAME, manifest.format_manifest(files)):
        return False
    return all(folder.holds(name, contents) for name, contents in files.items())


def _assets_first(name: str) -> tuple[bool, int, str]:
    """Returns a sort key that puts assets before pages, and puzzles before their index."""
    is_page = name.endswith(".html") and not name.startswith("assets/")
    return is_page, -name.count("/"), name


def _earlier_files(folder: OutputFolder, report: Report, *, must_know: bool) -> set[str]:
    """Returns the files of earlier builds. With `must_know`, a lost list is an error."""
    stored = folder.read(manifest.NAME)
    if stored is None and not folder.has(LANDMARK):
        return set()
    if stored is not None and (names := manifest.parse_manifest(stored)) is not None:
        return names
    path = folder.root / manifest.NAME
    trouble = (
        f"this list of the files that Cocco wrote is {'lost' if stored is None else 'damaged'}"
    )
    mend = f"rename the folder '{folder.root}', build again, and copy back any file of your own"
    if must_know:
        message = f"{trouble}, so they can't be told from yours; {mend}"
        raise ContentError(path, 1, "manifest", message)
    message = f"{trouble}, and is written anew; pages that you have removed may linger, so {mend}"
    report.warn(path, 1, "manifest", message)
    return set()


def _check_way(
    changed: set[str], replaceable: set[str], folder: OutputFolder, report: Report
) -> None:
    for name in filter(folder.has, changed - replaceable):
        message = "Cocco did not write this file and won't replace it; move it away"
        report.error(folder.root / name, 1, "foreign-file", message)
    needed = {above for name in changed for above in folders_above(name)}
    for name in filter(folder.is_blocked, needed):
        message = "the site needs a real folder here, not a file or a link; move it away"
        report.error(folder.root / name, 1, "foreign-file", message)


def _write_manifest(folder: OutputFolder, names: Iterable[str]) -> None:
    if not folder.holds(manifest.NAME, data := manifest.format_manifest(names)):
        folder.write(manifest.NAME, data)
