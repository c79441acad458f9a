from argparse import Namespace
from collections import Counter
from typing import Any, get_args

from generator.cli.console import print_json, print_problems
from generator.i18n.changes import changes_of
from generator.i18n.states import state_of
from generator.model.problems import Report
from generator.model.site import Puzzle, State
from generator.read import read_site

MAX_LISTED = 20  # of the unreviewed, and of the missing


def run(options: Namespace) -> int:
    report = Report()
    site = read_site(options.content, report)
    print_problems(report)
    entries = {
        code: [_entry(puzzle, code) for puzzle in site.puzzles if puzzle.source.language != code]
        for code in site.folders
    }
    if options.json:
        print_json([entry for listed in entries.values() for entry in listed])
    elif not any(entries.values()):
        print("There are no translations yet; start one with 'cocco translate LANG'.")
    else:
        for code, listed in entries.items():
            if listed:
                _print_language(code, listed)
    return int(report.failed)


def _entry(puzzle: Puzzle, code: str) -> dict[str, Any]:
    translation, state = puzzle.translations.get(code), state_of(puzzle, code)
    changes = changes_of(puzzle, code) if state == "outdated" else ()
    return {
        "language": code,
        "slug": puzzle.slug,
        "state": state,
        "path": translation and translation.path,
        "draft": bool(translation and translation.draft),
        "changes": [{"section": change.section, "diff": change.diff} for change in changes],
    }


def _print_language(code: str, entries: list[dict[str, Any]]) -> None:
    counts = Counter(entry["state"] for entry in entries)
    print(f"{code}: " + ", ".join(f"{counts[state]} {state}" for state in get_args(State)))
    for state in ("outdated", "missing", "unreviewed"):
        listed = [entry for entry in entries if entry["state"] == state]
        shown = listed if state == "outdated" else listed[:MAX_LISTED]
        for entry in shown:
            remark = " (draft)" if entry["draft"] else ""
            print(f"  {state:10}  {entry['slug']}{remark}")
            for change in entry["changes"]:
                print(f"      {change['section']}: {change['diff']}")
        if len(listed) > len(shown):
            print(f"  {state:10}  and {len(listed) - len(shown)} more; --json lists them all")
