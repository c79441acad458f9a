"""Edits a scratch copy of a collection, and makes a larger one from it."""

import re
import shutil
from pathlib import Path

from generator.markup.blocks import fences
from generator.model.documents import Document
from generator.model.passages import Passage
from generator.model.site import Site, solver_path
from generator.model.text_file import read_file


def write_file(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def edit(document: Document, word: str, file: Path) -> None:
    """Starts its description with a new paragraph, which changes the index and the search too."""
    lines = read_file(file).text.split("\n")
    lines.insert(document.sections["description"][0].line - 1, f"{word}\n")
    write_file(file, "\n".join(lines))


def multiply(site: Site, factor: int, root: Path) -> None:
    """Each copy has a word of its own in every sentence and code block, so no cache can help."""
    write_file(root / "site.toml", f'source_language = "{site.settings.source_language}"')
    for copy in range(factor):
        for puzzle in site.puzzles:
            slug = f"{puzzle.slug}-{copy}"
            for document in puzzle.documents:
                path = root.joinpath(document.language, *document.folders, f"{slug}.md")
                write_file(path, _distinct(read_file(document.path).text, f"copy{copy}"))
            if (solver := solver_path(site.root, puzzle.slug)).exists():
                solver_path(root, slug).parent.mkdir(exist_ok=True)
                shutil.copy(solver, solver_path(root, slug))


def _distinct(text: str, word: str) -> str:
    lines = text.split("\n")
    for fence in fences(Passage(text, 0)):
        if fence.code.text:
            lines[fence.code.line] += f" // {word}"
    text = re.sub(r"(?m)^(?:id|dashedName):.*\n(?: .*\n)*", "", "\n".join(lines))
    return re.sub(r"(?m)(?<=[\w`$])(?=[.?]$)", f" {word}", text)
