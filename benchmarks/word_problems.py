"""The samples' word problems, and what `cocco check` says of them as puzzle files."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

SOURCE = "en"
# The lines whose translation is wrong, as the samples' README lists them.
KNOWN_FAULTS = {("fr", 85), ("ja", 58), ("ja", 78), ("ja", 112)}
HEAD = "---\ntitle: Abc\n---\n\n# --description--\n\n"


class Text(NamedTuple):
    """A problem in one language. `line` is its place in the samples' file."""

    language: str
    line: int
    source: str
    translation: str

    @property
    def is_right(self) -> bool:
        return (self.language, self.line) not in KNOWN_FAULTS


def translations(samples: Path) -> list[Text]:
    problems = {
        path.stem: [row.partition("\t")[0] for row in path.read_text("utf-8").splitlines()]
        for path in sorted((samples / "word-problems").glob("*.tsv"))
    }
    sources = problems.pop(SOURCE, [])
    return [
        Text(language, line, *pair)
        for language, own in problems.items()
        for line, pair in enumerate(zip(sources, own, strict=True), 1)
    ]


def warnings_of(texts: Sequence[Text], *, in_one_file: bool = False) -> dict[Text, list[str]]:
    """Returns all that is reported of each text or its source.

    Each is a puzzle of one paragraph, or with `in_one_file` a paragraph of its language's puzzle.
    """
    files: dict[str, list[str]] = {}
    places: dict[Text, list[tuple[str, int]]] = {text: [] for text in texts}
    for text in texts:
        name = f"all-{text.language}" if in_one_file else f"problem-{text.line}"
        for language, paragraph in ((SOURCE, text.source), (text.language, text.translation)):
            lines = files.setdefault(path := f"{language}/{name}.md", HEAD.splitlines())
            if paragraph not in lines:
                lines += [paragraph, ""]
            places[text].append((path, lines.index(paragraph) + 1))
    found = _checked(files)
    warnings = {text: [w for at in places[text] for w in found.get(at, [])] for text in texts}
    if stray := found.keys() - {at for own in places.values() for at in own}:
        raise RuntimeError(f"These warnings are of no text: {[found[at] for at in stray]}")
    return warnings


def _checked(files: dict[str, list[str]]) -> dict[tuple[str, int], list[str]]:
    """Runs `cocco check` on a site of these files, and returns its warnings by file and line."""
    with tempfile.TemporaryDirectory() as root:
        for name, lines in files.items():
            path = Path(root, "content", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("\n".join(lines), encoding="utf-8")
        command = [sys.executable, "-m", "generator", "check", "--json"]
        run = subprocess.run(command, cwd=root, stdout=subprocess.PIPE, check=False)
    found: dict[tuple[str, int], list[str]] = {}
    for problem in json.loads(run.stdout):
        if problem["code"] != "message-missing":  # the site's buttons have no translation
            place = Path(problem["path"]).relative_to("content").as_posix(), problem["line"]
            found.setdefault(place, []).append(f"{problem['message']} [{problem['code']}]")
    return found
