"""Edits a scratch copy of a collection, and makes a larger one from it."""

import re
import shutil
from pathlib import Path

from generator.markup.blocks import fences
from generator.model.documents import JAVASCRIPT, PYTHON, Document
from generator.model.passages import Passage
from generator.model.site import FIGURES_FOLDER, Puzzle, Site, solver_path
from generator.model.text_file import read_file
from generator.read.catalogs import FILE_NAME

COMMENT_MARKS = {JAVASCRIPT: "//", PYTHON: "#"}
# The fields, with any further lines, that no two puzzles may share.
OWN_FIELDS = re.compile(r"(?m)^(?:id|dashedName|slug|aliases|permalink|url):.*\n(?: .*\n)*")


def write_file(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def edit(document: Document, word: str, file: Path) -> None:
    """Starts its description with a new paragraph, which changes the index and the search too."""
    lines = read_file(file).text.split("\n")
    lines.insert(document.sections["description"][0].line - 1, f"{word}\n")
    write_file(file, "\n".join(lines))


def multiply(site: Site, factor: int, root: Path) -> None:
    """Copies a site, and has each puzzle in it `factor` times. Other pages stay as they are."""
    shutil.copytree(site.root, root, dirs_exist_ok=True)
    for puzzle in site.puzzles:
        for number in range(1, factor) if puzzle.source.kind == "puzzle" else ():
            _add_copy(site, puzzle, f"take{number}", root)


def _add_copy(site: Site, puzzle: Puzzle, word: str, root: Path) -> None:
    """Adds a puzzle again, with its solver, its figures and its messages."""
    slug = f"{puzzle.slug}-{word}"
    for document in puzzle.documents:
        folder = root.joinpath(site.folders[document.language].name, *document.folders)
        write_file(folder / f"{slug}.md", _distinct(read_file(document.path).text, word))
    if (solver := solver_path(site.root, puzzle.slug)).exists():
        shutil.copy(solver, solver_path(root, slug))
    for figure in (site.root / FIGURES_FOLDER).glob(f"{puzzle.slug}.*"):
        shutil.copy(figure, root / FIGURES_FOLDER / f"{slug}{figure.suffix}")
    for code, folder in site.folders.items():
        if site.catalogs[code][0].keys_in(puzzle.slug):
            _copy_messages(folder / FILE_NAME, puzzle.slug, slug, root / folder.name / FILE_NAME)


def _copy_messages(catalog: Path, slug: str, new_slug: str, target: Path) -> None:
    own = re.findall(rf'(?m)^msgctxt "{re.escape(slug)}"\n((?:.+\n)+)', read_file(catalog).text)
    with target.open("a", encoding="utf-8") as file:
        file.writelines(f'\nmsgctxt "{new_slug}"\n{entry}' for entry in own)


def _distinct(text: str, word: str) -> str:
    """Puts a word in every sentence and every program, so that no cache can help."""
    lines = text.split("\n")
    for code in (fence.code for fence in fences(Passage(text, 0))):
        if code.text and code.language in COMMENT_MARKS:
            lines[code.line] += f" {COMMENT_MARKS[code.language]} {word}"
    return re.sub(r"(?m)(?<=[\w`$])(?=[.?]$)", f" {word}", OWN_FIELDS.sub("", "\n".join(lines)))
