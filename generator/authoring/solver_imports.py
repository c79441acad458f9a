"""Points the solvers that import one another at a solver's new name."""

import ast
import keyword
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from generator.model.problems import ContentError

LOADERS = ("import_module", "__import__", "run_module")


def with_new_import(path: Path, old: str, new: str) -> bytes:
    """Returns a solver's bytes with the module `new` imported for `old`, under the old name."""
    data = path.read_bytes()
    if old.encode() not in data or old in sys.stdlib_module_names:  # which is found first
        return data
    try:
        nodes = list(ast.walk(ast.parse(data)))
    except (SyntaxError, ValueError) as error:
        line, mend = getattr(error, "lineno", None) or 1, "mend it, then rename again"
        message = f"this is not valid Python, so its imports can't be followed; {mend}"
        raise ContentError(path, line, "rename-import", message) from None
    for line in _named_in_text(nodes, old):
        message = f"this loads '{old}' by its name in a text; write 'import {old}' instead"
        raise ContentError(path, line, "rename-import", f"{message}, then rename again")
    lines = data.splitlines(keepends=True)
    for line, column, replacement in sorted(_imports(nodes, old, new), reverse=True):
        if not new.isidentifier() or keyword.iskeyword(new) or new in sys.stdlib_module_names:
            message = f"this imports '{old}', and Python can't import a solver called '{new}'"
            raise ContentError(path, line, "rename-import", f"{message}; choose another slug")
        start, rest = lines[line - 1][:column], lines[line - 1][column:]
        name = rb"\b%s\b" % re.escape(old.encode())
        lines[line - 1] = start + re.sub(name, replacement.encode(), rest, count=1)
    return b"".join(lines)


def _imports(nodes: list[ast.AST], old: str, new: str) -> Iterator[tuple[int, int, str]]:
    """Yields the line and the column of each, with what is to stand for the name."""
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == old and not node.level:
            yield node.lineno, node.col_offset, new
        elif isinstance(node, ast.Import):
            for alias in (alias for alias in node.names if alias.name == old):
                yield alias.lineno, alias.col_offset, new if alias.asname else f"{new} as {old}"


def _named_in_text(nodes: list[ast.AST], old: str) -> Iterator[int]:
    for node in nodes:
        if isinstance(node, ast.Constant) and str(node.value).rpartition("/")[2] == f"{old}.py":
            yield node.lineno
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(LOADERS):
            yield from (name.lineno for name in node.args if ast.unparse(name) == repr(old))
