"""Follows the imports of a live solver, and refuses those that would fail in a browser."""

import ast
import sys
from collections.abc import Collection, Iterator
from importlib.util import resolve_name
from itertools import accumulate
from pathlib import Path

from generator.model.problems import ContentError
from generator.solve.hosting import located

# The modules of the standard library that the browser's Python can't import.
LACKING = {
    *("aifc", "asynchat", "asyncore", "audioop", "cgi", "cgitb", "chunk", "crypt", "curses"),
    *("dbm", "distutils", "ensurepip", "grp", "idlelib", "imghdr", "imp", "lib2to3", "mailcap"),
    *("msilib", "msvcrt", "nis", "nntplib", "nt", "ossaudiodev", "pipes", "pwd", "pydoc_data"),
    *("readline", "resource", "smtpd", "sndhdr", "spwd", "sunau", "syslog", "telnetlib"),
    *("tkinter", "turtle", "turtledemo", "uu", "venv", "winreg", "winsound", "xdrlib"),
}
BUILD_ONLY = ("answer", "trace")  # functions that no page calls
NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")
LOADERS = ("import_module", "__import__")


def is_written_as_live(solver: Path) -> bool:
    """Tells, without running it, whether a solver assigns PLAY a dictionary with "live": True."""
    file = located(solver)
    statements = ast.parse(file.read_bytes(), file).body
    assigned = {ast.unparse(s.targets[0]): s.value for s in statements if isinstance(s, ast.Assign)}
    return "PLAY" in assigned and "'live': True" in ast.unparse(assigned["PLAY"])


def live_modules(solver: Path) -> list[Path]:
    """Lists a solver and the modules beside it that it needs."""
    needed = [solver]
    for path in needed:
        file = located(solver).parent / path.relative_to(solver.parent)
        tree = ast.parse(file.read_bytes(), file)
        package = ".".join(path.relative_to(solver.parent).parts[:-1])
        for written, line, is_optional in _imports(tree, BUILD_ONLY if path == solver else ()):
            name = resolve_name(written, package) if package else written
            top = name.partition(".")[0]
            if not (is_optional or _is_importable(top, located(solver).parent)):
                trouble = f"a live game runs in the reader's browser, whose Python has no '{top}'"
                mend = "use the standard library, or import it inside answer or trace"
                raise ContentError(path, line, "live-import", f"{trouble}; {mend}")
            if top not in sys.stdlib_module_names:
                needed += (file for file in _files_of(name, solver) if file not in needed)
    return needed


def _is_importable(module: str, folder: Path) -> bool:
    if module in sys.stdlib_module_names:
        return module not in LACKING
    return (folder / f"{module}.py").is_file() or (folder / module).is_dir()


def _files_of(name: str, solver: Path) -> list[Path]:
    """Lists the files beside the solver that importing a dotted name would run."""
    stems = accumulate(filter(None, name.split(".")), "{}/{}".format)
    files = (stem + ending for stem in stems for ending in (".py", "/__init__.py"))
    return [solver.parent / file for file in files if (located(solver).parent / file).is_file()]


def _imports(
    node: ast.AST, skipped: Collection[str], is_optional: bool = False
) -> Iterator[tuple[str, int, bool]]:
    """Yields each import that a page may reach: its module, its line, and whether it may fail."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.FunctionDef(name=name) if name in skipped:
            return
        case ast.If(test=test) if ast.unparse(test) in NEVER_TRUE:
            children = [*node.orelse]
        case ast.Try(handlers=handlers) if any(map(_catches_import_error, handlers)):
            yield from (found for part in node.body for found in _imports(part, skipped, True))
            children = [child for child in children if child not in node.body]
        case ast.Import(names=aliases):
            yield from ((alias.name, alias.lineno, is_optional) for alias in aliases)
        case ast.ImportFrom(module=module, names=aliases, level=level):
            for alias in aliases:  # each may be a module itself
                name = "." * level + ".".join(filter(None, (module, alias.name)))
                yield name, node.lineno, is_optional
        case ast.Call(args=[ast.Constant(value=str(module)), *_]):
            if ast.unparse(node.func).endswith(LOADERS) and module[:1].isidentifier():
                yield module, node.lineno, is_optional
    for child in children:
        yield from _imports(child, skipped, is_optional)


def _catches_import_error(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else ""
    return "ImportError" in caught or "ModuleNotFoundError" in caught
