from argparse import Namespace
from collections import Counter
from typing import Any, get_args

from generator.cli.console import print_json, print_problems
from generator.i18n.changes import changes_of
from generator.i18n.states import state_of
from generator.model.problems import Report
from generator.model.site import Puzzle, Site, State
from generator.read import read_site
from generator.system.terminal import command

MAX_LISTED = 20  # of each state, beside those whose source has changed


def run(options: Namespace) -> int:
    report = Report()
    site = read_site(options.content, report)
    print_problems(report)
    entries = {
        code: [
            _entry(site, puzzle, code) for puzzle in site.puzzles if puzzle.source.language != code
        ]
        for code in site.folders
    }
    if options.json:
        print_json([entry for listed in entries.values() for entry in listed])
    elif not any(entries.values()):
        start = command(site.root, "translate", "LANG")
        print(f"There are no translations yet; start one with '{start}'.")
    else:
        for code, listed in entries.items():
            if listed:
                _print_language(code, listed)
    return int(report.failed)


def _entry(site: Site, puzzle: Puzzle, code: str) -> dict[str, Any]:
    translation, state = puzzle.translations.get(code), state_of(puzzle, code)
    changes = changes_of(puzzle, code)
    broken = site.broken_file(puzzle, code)
    return {
        "language": code,
        "slug": puzzle.slug,
        "state": state,
        "path": translation.path if translation else broken,
        "draft": bool(translation and translation.draft),
        "broken": bool(broken),
        "changes": [{"section": change.section, "diff": change.diff} for change in changes],
    }


def _print_language(code: str, entries: list[dict[str, Any]]) -> None:
    def shown_state(entry: dict[str, Any]) -> str:
        return "broken" if entry["broken"] else str(entry["state"])

    counts = Counter(map(shown_state, entries))
    states = [*get_args(State), *(["broken"] if counts["broken"] else [])]
    print(f"{code}: " + ", ".join(f"{counts[state]} {state}" for state in states))
    for state in ("broken", "outdated", "missing", "unreviewed"):
        listed = [entry for entry in entries if shown_state(entry) == state]
        shown = [e for index, e in enumerate(listed) if index < MAX_LISTED or e["changes"]]
        for entry in shown:
            remark = " (draft)" if entry["draft"] else ""
            print(f"  {state:10}  {entry['slug']}{remark}")
            for change in entry["changes"]:
                print(f"      {change['section']}: {change['diff']}")
        if len(listed) > len(shown):
            print(f"  {state:10}  and {len(listed) - len(shown)} more; --json lists them all")
